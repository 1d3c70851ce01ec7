// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.arm.cdp`, which becomes `cdp`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - In C: `__builtin_arm_cdp`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cdp", "__builtin_arm_cdp"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn cdp<const IMM0: i32, const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::cdp: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::cdp: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::cdp: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cdp: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cdp: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::cdp: IMM5 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cdp p{I0}, #{I1}, c{I2}, c{I3}, c{I4}, #{I5}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cdp", fn(i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(IMM0, IMM1, IMM2, IMM3, IMM4, IMM5)
    }
}

/// `llvm.arm.cdp2`, which becomes `cdp2`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - In C: `__builtin_arm_cdp2`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.cdp2", "__builtin_arm_cdp2"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn cdp2<const IMM0: i32, const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::cdp2: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::cdp2: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::cdp2: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::cdp2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::cdp2: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::cdp2: IMM5 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cdp2 p{I0}, #{I1}, c{I2}, c{I3}, c{I4}, #{I5}", I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cdp2", fn(i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(IMM0, IMM1, IMM2, IMM3, IMM4, IMM5)
    }
}

/// `llvm.arm.clrex`, which becomes `clrex`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.clrex"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn clrex() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clrex", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.clrex", fn() -> ());
        intrinsic()
    }
}

/// `llvm.arm.cmse.tt`, which becomes `tt`. Needs `nightly`.
///
/// - The build must be for: `8msecext`
/// - Only on: thumbv8m
/// - In C: `__builtin_arm_cmse_TT`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.cmse.tt", "tt", "__builtin_arm_cmse_TT"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "8msecext")))]
#[inline]
pub unsafe fn cmse_tt(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cmse.tt", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.cmse.tta`, which becomes `tta`. Needs `nightly`.
///
/// - The build must be for: `8msecext`
/// - Only on: thumbv8m
/// - In C: `__builtin_arm_cmse_TTA`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.cmse.tta", "tta", "__builtin_arm_cmse_TTA"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "8msecext")))]
#[inline]
pub unsafe fn cmse_tta(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cmse.tta", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.cmse.ttat`, which becomes `ttat`. Needs `nightly`.
///
/// - The build must be for: `8msecext`
/// - Only on: thumbv8m
/// - In C: `__builtin_arm_cmse_TTAT`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.cmse.ttat", "ttat", "__builtin_arm_cmse_TTAT"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "8msecext")))]
#[inline]
pub unsafe fn cmse_ttat(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cmse.ttat", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.cmse.ttt`, which becomes `ttt`. Needs `nightly`.
///
/// - The build must be for: `8msecext`
/// - Only on: thumbv8m
/// - In C: `__builtin_arm_cmse_TTT`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.cmse.ttt", "ttt", "__builtin_arm_cmse_TTT"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "8msecext")))]
#[inline]
pub unsafe fn cmse_ttt(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.cmse.ttt", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.dbg`, which becomes `dbg`.
///
/// - `IMM0`: 0 to 15
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.dbg"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn dbg<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::dbg: IMM0 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dbg #{I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.dbg", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.arm.dmb`, which becomes `dmb`.
///
/// - `IMM0`: 0 to 15
/// - In C: `__builtin_arm_dmb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.dmb", "__builtin_arm_dmb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn dmb<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::dmb: IMM0 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I0} == 0\ndmb #0x0\n.elseif {I0} == 1\ndmb #0x1\n.elseif {I0} == 2\ndmb oshst\n.elseif {I0} == 3\ndmb osh\n.elseif {I0} == 4\ndmb #0x4\n.elseif {I0} == 5\ndmb #0x5\n.elseif {I0} == 6\ndmb nshst\n.elseif {I0} == 7\ndmb nsh\n.elseif {I0} == 8\ndmb #0x8\n.elseif {I0} == 9\ndmb #0x9\n.elseif {I0} == 10\ndmb ishst\n.elseif {I0} == 11\ndmb ish\n.elseif {I0} == 12\ndmb #0xc\n.elseif {I0} == 13\ndmb #0xd\n.elseif {I0} == 14\ndmb st\n.elseif {I0} == 15\ndmb sy\n.endif", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.dmb", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.arm.dsb`, which becomes `dsb`.
///
/// - `IMM0`: 0 to 15
/// - In C: `__builtin_arm_dsb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.dsb", "__builtin_arm_dsb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn dsb<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::dsb: IMM0 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I0} == 0\nssbb\n.elseif {I0} == 1\ndsb #0x1\n.elseif {I0} == 2\ndsb oshst\n.elseif {I0} == 3\ndsb osh\n.elseif {I0} == 4\npssbb\n.elseif {I0} == 5\ndsb #0x5\n.elseif {I0} == 6\ndsb nshst\n.elseif {I0} == 7\ndsb nsh\n.elseif {I0} == 8\ndsb #0x8\n.elseif {I0} == 9\ndsb #0x9\n.elseif {I0} == 10\ndsb ishst\n.elseif {I0} == 11\ndsb ish\n.elseif {I0} == 12\ndsb #0xc\n.elseif {I0} == 13\ndsb #0xd\n.elseif {I0} == 14\ndsb st\n.elseif {I0} == 15\ndsb sy\n.endif", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.dsb", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.arm.get.fpscr`, which becomes `vmrs`.
///
/// - Only on: armv7, thumbv8m
/// - In C: `__builtin_arm_get_fpscr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.get.fpscr", "vmrs", "__builtin_arm_get_fpscr"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m")))]
#[inline]
pub unsafe fn get_fpscr() -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmrs {0}, fpscr", lateout(reg) r0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.get.fpscr", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.arm.hint`, which becomes `yield`.
///
/// - `IMM0`: 0 to 239
/// - Needs `nightly` on: thumbv8m, thumbv7em
/// - In `core::arch`: `__sev`, `__sevl`, `__wfe`, `__wfi`, `__yield`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.hint", "yield", "__sev", "__sevl", "__wfe", "__wfi", "__yield"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r"), any(feature = "nightly", any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))))]
#[inline]
pub unsafe fn hint<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 239, "arm::hint: IMM0 must be 0 to 239") };
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("hint #{I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.hint", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.arm.isb`, which becomes `isb`.
///
/// - `IMM0`: 0 to 15
/// - In C: `__builtin_arm_isb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.isb", "__builtin_arm_isb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn isb<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::isb: IMM0 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I0} == 0\nisb #0x0\n.elseif {I0} == 1\nisb #0x1\n.elseif {I0} == 2\nisb #0x2\n.elseif {I0} == 3\nisb #0x3\n.elseif {I0} == 4\nisb #0x4\n.elseif {I0} == 5\nisb #0x5\n.elseif {I0} == 6\nisb #0x6\n.elseif {I0} == 7\nisb #0x7\n.elseif {I0} == 8\nisb #0x8\n.elseif {I0} == 9\nisb #0x9\n.elseif {I0} == 10\nisb #0xa\n.elseif {I0} == 11\nisb #0xb\n.elseif {I0} == 12\nisb #0xc\n.elseif {I0} == 13\nisb #0xd\n.elseif {I0} == 14\nisb #0xe\n.elseif {I0} == 15\nisb sy\n.endif", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.isb", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.arm.ldaex.p0`, which becomes `ldaex`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.ldaex.p0", "llvm.arm.ldaex"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn ldaex(a0: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\nldaex {0}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.arm.ldaex.p0`, which becomes `ldaexb`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.ldaex.p0", "llvm.arm.ldaex", "ldaexb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn ldaex_b(a0: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\nldaexb {0}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.arm.ldaex.p0`, which becomes `ldaexh`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.ldaex.p0", "llvm.arm.ldaex", "ldaexh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn ldaex_h(a0: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\nldaexh {0}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.arm.ldaexd`, which becomes `ldaexd`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.ldaexd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn ldaexd(a0: *mut u8) -> (i32, i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "v8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!(".arch armv8-a\nldaexd r2, r3, [{0}]", in(reg) a0, lateout("r2") r0, lateout("r3") r1, options(nostack));
        (r0, r1)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "v8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.ldaexd", fn(*mut u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.arm.ldc`, which becomes `ldc`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_ldc`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.ldc", "__builtin_arm_ldc"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ldc<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::ldc: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::ldc: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ldc p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.ldc", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.ldc2`, which becomes `ldc2`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_ldc2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.ldc2", "__builtin_arm_ldc2"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ldc2<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::ldc2: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::ldc2: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ldc2 p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.ldc2", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.ldc2l`, which becomes `ldc2l`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_ldc2l`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.ldc2l", "__builtin_arm_ldc2l"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ldc2l<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::ldc2l: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::ldc2l: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ldc2l p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.ldc2l", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.ldcl`, which becomes `ldcl`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_ldcl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.ldcl", "__builtin_arm_ldcl"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ldcl<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::ldcl: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::ldcl: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ldcl p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.ldcl", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.ldrex.p0`, which becomes `ldrex`.
///
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.ldrex.p0", "llvm.arm.ldrex"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ldrex(a0: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldrex {0}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.arm.ldrex.p0`, which becomes `ldrexb`.
///
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.ldrex.p0", "llvm.arm.ldrex", "ldrexb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ldrex_b(a0: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldrexb {0}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.arm.ldrex.p0`, which becomes `ldrexh`.
///
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.ldrex.p0", "llvm.arm.ldrex", "ldrexh"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ldrex_h(a0: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldrexh {0}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.arm.ldrexd`, which becomes `ldrexd`.
///
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.ldrexd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn ldrexd(a0: *mut u8) -> (i32, i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ldrexd r2, r3, [{0}]", in(reg) a0, lateout("r2") r0, lateout("r3") r1, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.ldrexd", fn(*mut u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.arm.mcr`, which becomes `mcr`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 7
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - In C: `__builtin_arm_mcr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mcr", "__builtin_arm_mcr"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mcr<const IMM0: i32, const IMM1: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32>(a2: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mcr: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mcr: IMM1 must be 0 to 7") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::mcr: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::mcr: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::mcr: IMM5 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mcr p{I0}, #{I1}, {0}, c{I3}, c{I4}, #{I5}", in(reg) a2, I0 = const IMM0, I1 = const IMM1, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mcr", fn(i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(IMM0, IMM1, a2, IMM3, IMM4, IMM5)
    }
}

/// `llvm.arm.mcr2`, which becomes `mcr2`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 7
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - In C: `__builtin_arm_mcr2`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mcr2", "__builtin_arm_mcr2"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mcr2<const IMM0: i32, const IMM1: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32>(a2: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mcr2: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mcr2: IMM1 must be 0 to 7") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::mcr2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::mcr2: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::mcr2: IMM5 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mcr2 p{I0}, #{I1}, {0}, c{I3}, c{I4}, #{I5}", in(reg) a2, I0 = const IMM0, I1 = const IMM1, I3 = const IMM3, I4 = const IMM4, I5 = const IMM5, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mcr2", fn(i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(IMM0, IMM1, a2, IMM3, IMM4, IMM5)
    }
}

/// `llvm.arm.mcrr`, which becomes `mcrr`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - `IMM4`: 0 to 15
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mcrr"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mcrr<const IMM0: i32, const IMM1: i32, const IMM4: i32>(a2: i32, a3: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mcrr: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mcrr: IMM1 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::mcrr: IMM4 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mcrr p{I0}, #{I1}, {0}, {1}, c{I4}", in(reg) a2, in(reg) a3, I0 = const IMM0, I1 = const IMM1, I4 = const IMM4, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mcrr", fn(i32, i32, i32, i32, i32) -> ());
        intrinsic(IMM0, IMM1, a2, a3, IMM4)
    }
}

/// `llvm.arm.mcrr2`, which becomes `mcrr2`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - `IMM4`: 0 to 15
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mcrr2"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mcrr2<const IMM0: i32, const IMM1: i32, const IMM4: i32>(a2: i32, a3: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mcrr2: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mcrr2: IMM1 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "arm::mcrr2: IMM4 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mcrr2 p{I0}, #{I1}, {0}, {1}, c{I4}", in(reg) a2, in(reg) a3, I0 = const IMM0, I1 = const IMM1, I4 = const IMM4, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mcrr2", fn(i32, i32, i32, i32, i32) -> ());
        intrinsic(IMM0, IMM1, a2, a3, IMM4)
    }
}

/// `llvm.arm.mrc`, which becomes `mrc`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 7
/// - In C: `__builtin_arm_mrc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mrc", "__builtin_arm_mrc"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mrc<const IMM0: i32, const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mrc: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mrc: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::mrc: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::mrc: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::mrc: IMM4 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mrc p{I0}, #{I1}, {0}, c{I2}, c{I3}, #{I4}", lateout(reg) r0, I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mrc", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, IMM1, IMM2, IMM3, IMM4)
    }
}

/// `llvm.arm.mrc2`, which becomes `mrc2`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 7
/// - In C: `__builtin_arm_mrc2`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mrc2", "__builtin_arm_mrc2"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mrc2<const IMM0: i32, const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mrc2: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::mrc2: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::mrc2: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "arm::mrc2: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::mrc2: IMM4 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mrc2 p{I0}, #{I1}, {0}, c{I2}, c{I3}, #{I4}", lateout(reg) r0, I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, I3 = const IMM3, I4 = const IMM4, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.mrc2", fn(i32, i32, i32, i32, i32) -> i32);
        intrinsic(IMM0, IMM1, IMM2, IMM3, IMM4)
    }
}

/// `llvm.arm.mrrc`, which becomes `mrrc`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 15
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mrrc"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mrrc<const IMM0: i32, const IMM1: i32, const IMM2: i32>() -> (i32, i32) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mrrc: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mrrc: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::mrrc: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("mrrc p{I0}, #{I1}, {0}, {1}, c{I2}", lateout(reg) r0, lateout(reg) r1, I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mrrc", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.mrrc2`, which becomes `mrrc2`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 15
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.mrrc2"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn mrrc2<const IMM0: i32, const IMM1: i32, const IMM2: i32>() -> (i32, i32) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::mrrc2: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::mrrc2: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "arm::mrrc2: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("mrrc2 p{I0}, #{I1}, {0}, {1}, c{I2}", lateout(reg) r0, lateout(reg) r1, I0 = const IMM0, I1 = const IMM1, I2 = const IMM2, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.arm.mrrc2", fn(i32, i32, i32) -> Results);
        let r = intrinsic(IMM0, IMM1, IMM2);
        (r.0, r.1)
    }
}

/// `llvm.arm.set.fpscr`, which becomes `vmsr`.
///
/// - Only on: armv7, thumbv8m
/// - In C: `__builtin_arm_set_fpscr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.set.fpscr", "vmsr", "__builtin_arm_set_fpscr"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m")))]
#[inline]
pub unsafe fn set_fpscr(a0: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmsr fpscr, {0}", in(reg) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.set.fpscr", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.arm.stc`, which becomes `stc`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_stc`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.stc", "__builtin_arm_stc"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn stc<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::stc: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::stc: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stc p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.stc", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.stc2`, which becomes `stc2`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_stc2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.stc2", "__builtin_arm_stc2"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn stc2<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::stc2: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::stc2: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stc2 p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.stc2", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.stc2l`, which becomes `stc2l`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_stc2l`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.stc2l", "__builtin_arm_stc2l"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn stc2l<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::stc2l: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::stc2l: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stc2l p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.stc2l", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.stcl`, which becomes `stcl`.
///
/// - `IMM0`: 0 to 15
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_arm_stcl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.stcl", "__builtin_arm_stcl"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn stcl<const IMM0: i32, const IMM1: i32>(a2: *mut u8) {
    const { check(IMM0 >= 0 && IMM0 <= 15, "arm::stcl: IMM0 must be 0 to 15") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::stcl: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stcl p{I0}, c{I1}, [{0}]", in(reg) a2, I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.stcl", fn(i32, i32, *mut u8) -> ());
        intrinsic(IMM0, IMM1, a2)
    }
}

/// `llvm.arm.stlex.p0`, which becomes `stlex`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.stlex.p0", "llvm.arm.stlex"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn stlex(a0: i32, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\nstlex {0}, {1}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.arm.stlex.p0`, which becomes `stlexb`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.stlex.p0", "llvm.arm.stlex", "stlexb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn stlex_b(a0: i32, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\nstlexb {0}, {1}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.arm.stlex.p0`, which becomes `stlexh`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.stlex.p0", "llvm.arm.stlex", "stlexh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn stlex_h(a0: i32, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\nstlexh {0}, {1}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.arm.stlexd`, which becomes `stlexd`.
///
/// - The CPU must also have: `v8`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.stlexd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn stlexd(a0: i32, a1: i32, a2: *mut u8) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "v8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\nstlexd {0}, r2, r3, [{1}]", out(reg) r0, in(reg) a2, in("r2") a0, in("r3") a1, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "v8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.stlexd", fn(i32, i32, *mut u8) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.strex.p0`, which becomes `strex`.
///
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.strex.p0", "llvm.arm.strex"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn strex(a0: i32, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("strex {0}, {1}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.arm.strex.p0`, which becomes `strexb`.
///
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.strex.p0", "llvm.arm.strex", "strexb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn strex_b(a0: i32, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("strexb {0}, {1}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.arm.strex.p0`, which becomes `strexh`.
///
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.strex.p0", "llvm.arm.strex", "strexh"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn strex_h(a0: i32, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("strexh {0}, {1}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.arm.strexd`, which becomes `strexd`.
///
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.strexd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn strexd(a0: i32, a1: i32, a2: *mut u8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("strexd {0}, r2, r3, [{1}]", out(reg) r0, in(reg) a2, in("r2") a0, in("r3") a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.strexd", fn(i32, i32, *mut u8) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.thread.pointer`, which becomes `pop`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.arm.thread.pointer", "pop"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r"))))]
#[inline]
pub unsafe fn thread_pointer() -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.thread.pointer", fn() -> *const u8);
        intrinsic()
    }
}

/// `llvm.arm.undefined`, which becomes `udf`.
///
/// - `IMM0`: 0 to 65535
/// - Needs `nightly` on: thumbv8m, thumbv7em
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.arm.undefined", "udf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r"), any(feature = "nightly", any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))))]
#[inline]
pub unsafe fn undefined<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "arm::undefined: IMM0 must be 0 to 65535") };
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("udf #{I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.undefined", fn(i32) -> ());
        intrinsic(IMM0)
    }
}
