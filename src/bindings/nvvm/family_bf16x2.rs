// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rp`, which becomes `cvt.rp.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rp", "cvt.rp.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn bf16x2_to_ue8m0x2_rp(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvt.rp.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite`, which becomes `cvt.rp.satfinite.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rp_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite", "cvt.rp.satfinite.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rp_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn bf16x2_to_ue8m0x2_rp_satfinite(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvt.rp.satfinite.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rz`, which becomes `cvt.rz.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rz", "cvt.rz.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn bf16x2_to_ue8m0x2_rz(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvt.rz.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite`, which becomes `cvt.rz.satfinite.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rz_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite", "cvt.rz.satfinite.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn bf16x2_to_ue8m0x2_rz_satfinite(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cvt.rz.satfinite.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}
