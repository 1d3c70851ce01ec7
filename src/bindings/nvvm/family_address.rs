// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.getctarank`, which becomes `getctarank.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.getctarank", "getctarank.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn getctarank(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.getctarank", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.getctarank.shared.cluster`, which becomes `getctarank.shared::cluster.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.getctarank.shared.cluster", "getctarank.shared::cluster.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn getctarank_shared_cluster(a0: SharedPtr) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("getctarank.shared::cluster.u64 {0}, {1};", out(reg32) r0, in(reg64) a0.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.isspacep.const`, which becomes `isspacep.const`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_const`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.const", "isspacep.const", "__nvvm_isspacep_const"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_const(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.const", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.global`, which becomes `isspacep.global`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_global`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.global", "isspacep.global", "__nvvm_isspacep_global"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_global(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.global", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.local`, which becomes `isspacep.local`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_local`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.local", "isspacep.local", "__nvvm_isspacep_local"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_local(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.local", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.shared`, which becomes `isspacep.shared`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_shared`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.shared", "isspacep.shared", "__nvvm_isspacep_shared"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_shared(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.shared", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.shared.cluster`, which becomes `isspacep.shared::cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx78`, `sm_90`
/// - In C: `__nvvm_isspacep_shared_cluster`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.shared.cluster", "isspacep.shared::cluster", "__nvvm_isspacep_shared_cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn isspacep_shared_cluster(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.shared.cluster", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.mapa`, which becomes `mapa.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.mapa", "mapa.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn mapa(a0: *const u8, a1: i32) -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mapa", fn(*const u8, i32) -> *const u8);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mapa.shared.cluster`, which becomes `mapa.shared::cluster.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.mapa.shared.cluster", "mapa.shared::cluster.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn mapa_shared_cluster(a0: SharedPtr, a1: i32) -> ClusterPtr {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mapa.shared::cluster.u64 {0}, {1}, {2};", out(reg64) r0, in(reg64) a0.0, in(reg32) a1, options(pure, nomem, nostack));
        ClusterPtr(r0)
    }
}

/// `llvm.nvvm.ptr.constant.to.gen`, which becomes `cvta.const.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.constant.to.gen", "cvta.const.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_constant_to_gen(a0: ConstantPtr) -> *const u8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.const.u64 {0}, {1};", out(reg64) r0, in(reg64) a0.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.ptr.gen.to.constant`, which becomes `cvta.to.const.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.gen.to.constant", "cvta.to.const.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_gen_to_constant(a0: *const u8) -> ConstantPtr {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.to.const.u64 {0}, {1};", out(reg64) r0, in(reg64) a0, options(pure, nomem, nostack));
        ConstantPtr(r0)
    }
}

/// `llvm.nvvm.ptr.gen.to.global`, which becomes `cvta.to.global.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.gen.to.global", "cvta.to.global.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_gen_to_global(a0: *const u8) -> GlobalPtr {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.to.global.u64 {0}, {1};", out(reg64) r0, in(reg64) a0, options(pure, nomem, nostack));
        GlobalPtr(r0)
    }
}

/// `llvm.nvvm.ptr.gen.to.local`, which becomes `cvta.to.local.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.gen.to.local", "cvta.to.local.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_gen_to_local(a0: *const u8) -> LocalPtr {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.to.local.u64 {0}, {1};", out(reg64) r0, in(reg64) a0, options(pure, nomem, nostack));
        LocalPtr(r0)
    }
}

/// `llvm.nvvm.ptr.gen.to.param`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.gen.to.param"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_gen_to_param(a0: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ptr.gen.to.param", fn(*mut u8) -> *mut u8);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ptr.gen.to.shared`, which becomes `cvta.to.shared.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.gen.to.shared", "cvta.to.shared.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_gen_to_shared(a0: *const u8) -> SharedPtr {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.to.shared.u64 {0}, {1};", out(reg64) r0, in(reg64) a0, options(pure, nomem, nostack));
        SharedPtr(r0)
    }
}

/// `llvm.nvvm.ptr.global.to.gen`, which becomes `cvta.global.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.global.to.gen", "cvta.global.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_global_to_gen(a0: GlobalPtr) -> *const u8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.global.u64 {0}, {1};", out(reg64) r0, in(reg64) a0.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.ptr.local.to.gen`, which becomes `cvta.local.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.local.to.gen", "cvta.local.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_local_to_gen(a0: LocalPtr) -> *const u8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.local.u64 {0}, {1};", out(reg64) r0, in(reg64) a0.0, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.ptr.shared.to.gen`, which becomes `cvta.shared.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ptr.shared.to.gen", "cvta.shared.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ptr_shared_to_gen(a0: SharedPtr) -> *const u8 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvta.shared.u64 {0}, {1};", out(reg64) r0, in(reg64) a0.0, options(pure, nomem, nostack));
        r0
    }
}
