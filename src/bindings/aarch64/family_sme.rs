// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sme.cntsd`, which becomes `rdsvl`. Needs `nightly`.
///
/// - Features: `sme`
#[doc(alias("llvm.aarch64.sme.cntsd", "rdsvl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sme")]
pub fn sme_cntsd() -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sme.cntsd", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.aarch64.sme.get.tpidr2`, which becomes `mrs`.
///
/// - Features: `bf16`
/// - The CPU must also have: `sme`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.sme.get.tpidr2", "mrs"))]
#[inline]
#[target_feature(enable = "bf16")]
pub unsafe fn sme_get_tpidr2() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension sme\nmrs {0:x}, TPIDR2_EL0", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.get.tpidr2", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.aarch64.sme.ldr`, which becomes `ldr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sme`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sme.ldr", "ldr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sme")]
pub unsafe fn sme_ldr<const IMM2: i32>(a0: i32, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::sme_ldr: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.ldr", fn(i32, *mut u8, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sme.ldr.zt`, which becomes `ldr`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Features: `sme2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sme.ldr.zt", "ldr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sme2")]
pub unsafe fn sme_ldr_zt<const IMM0: i32>(a1: *mut u8) {
    const { check(IMM0 == 0, "aarch64::sme_ldr_zt: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.ldr.zt", fn(i32, *mut u8) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.aarch64.sme.set.tpidr2`, which becomes `msr`.
///
/// - Features: `bf16`
/// - The CPU must also have: `sme`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.sme.set.tpidr2", "msr"))]
#[inline]
#[target_feature(enable = "bf16")]
pub unsafe fn sme_set_tpidr2(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".arch_extension sme\nmsr TPIDR2_EL0, {0:x}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.set.tpidr2", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sme.str`, which becomes `str`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sme`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sme.str", "str"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sme")]
pub unsafe fn sme_str<const IMM2: i32>(a0: i32, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::sme_str: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.str", fn(i32, *mut u8, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sme.str.zt`, which becomes `str`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Features: `sme2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sme.str.zt", "str"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sme2")]
pub unsafe fn sme_str_zt<const IMM0: i32>(a1: *mut u8) {
    const { check(IMM0 == 0, "aarch64::sme_str_zt: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.str.zt", fn(i32, *mut u8) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.aarch64.sme.za.disable`, which becomes `smstop`.
///
/// - Features: `bf16`
/// - The CPU must also have: `sme`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.sme.za.disable", "smstop"))]
#[inline]
#[target_feature(enable = "bf16")]
pub unsafe fn sme_za_disable() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".arch_extension sme\nsmstop za", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.za.disable", fn() -> ());
        intrinsic()
    }
}

/// `llvm.aarch64.sme.za.enable`, which becomes `smstart`.
///
/// - Features: `bf16`
/// - The CPU must also have: `sme`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.sme.za.enable", "smstart"))]
#[inline]
#[target_feature(enable = "bf16")]
pub unsafe fn sme_za_enable() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".arch_extension sme\nsmstart za", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "sme")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.za.enable", fn() -> ());
        intrinsic()
    }
}

/// `llvm.aarch64.sme.zero`, which becomes `zero`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - Features: `sme`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sme.zero", "zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sme")]
pub unsafe fn sme_zero<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 255, "aarch64::sme_zero: IMM0 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.zero", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.sme.zero.zt`, which becomes `zero`. Needs `nightly`.
///
/// - `IMM0`: 0
/// - Features: `sme2`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sme.zero.zt", "zero"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sme2")]
pub unsafe fn sme_zero_zt<const IMM0: i32>() {
    const { check(IMM0 == 0, "aarch64::sme_zero_zt: IMM0 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sme.zero.zt", fn(i32) -> ());
        intrinsic(IMM0)
    }
}
