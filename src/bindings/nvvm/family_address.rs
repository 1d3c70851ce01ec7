// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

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
