// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.addg`, which becomes `addg`.
///
/// - `IMM1`: 0 to 15
/// - Features: `mte`
/// - In `core::arch`: `__arm_mte_increment_tag`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.addg", "__arm_mte_increment_tag"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn addg<const IMM1: i64>(a0: *const u8) -> *const u8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::addg: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("addg {0}, {1}, #0, #{I1}", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.addg", fn(*const u8, i64) -> *const u8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.break`, which becomes `brk`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.break", "brk"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn break_<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "aarch64::break_: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.break", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.chkfeat`, which becomes `chkfeat`.
///
/// - In C: `__builtin_arm_chkfeat`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.chkfeat", "__builtin_arm_chkfeat"))]
#[inline]
pub unsafe fn chkfeat(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("hint #40", inlateout("x16") a0 => r0, options(nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.chkfeat", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.clrex`, which becomes `clrex`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.clrex"))]
#[inline]
pub unsafe fn clrex() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clrex", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.clrex", fn() -> ());
        intrinsic()
    }
}

/// `llvm.aarch64.dmb`, which becomes `dmb`.
///
/// - `IMM0`: 0 to 15
/// - In C: `__builtin_arm_dmb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.dmb", "__builtin_arm_dmb"))]
#[inline]
pub unsafe fn dmb<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "aarch64::dmb: IMM0 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I0} == 0\ndmb #0\n.elseif {I0} == 1\ndmb oshld\n.elseif {I0} == 2\ndmb oshst\n.elseif {I0} == 3\ndmb osh\n.elseif {I0} == 4\ndmb #4\n.elseif {I0} == 5\ndmb nshld\n.elseif {I0} == 6\ndmb nshst\n.elseif {I0} == 7\ndmb nsh\n.elseif {I0} == 8\ndmb #8\n.elseif {I0} == 9\ndmb ishld\n.elseif {I0} == 10\ndmb ishst\n.elseif {I0} == 11\ndmb ish\n.elseif {I0} == 12\ndmb #12\n.elseif {I0} == 13\ndmb ld\n.elseif {I0} == 14\ndmb st\n.elseif {I0} == 15\ndmb sy\n.endif", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.dmb", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.dsb`, which becomes `dsb`.
///
/// - `IMM0`: 0 to 15
/// - In C: `__builtin_arm_dsb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.dsb", "__builtin_arm_dsb"))]
#[inline]
pub unsafe fn dsb<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "aarch64::dsb: IMM0 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I0} == 0\nssbb\n.elseif {I0} == 1\ndsb oshld\n.elseif {I0} == 2\ndsb oshst\n.elseif {I0} == 3\ndsb osh\n.elseif {I0} == 4\npssbb\n.elseif {I0} == 5\ndsb nshld\n.elseif {I0} == 6\ndsb nshst\n.elseif {I0} == 7\ndsb nsh\n.elseif {I0} == 8\ndsb #8\n.elseif {I0} == 9\ndsb ishld\n.elseif {I0} == 10\ndsb ishst\n.elseif {I0} == 11\ndsb ish\n.elseif {I0} == 12\ndsb #12\n.elseif {I0} == 13\ndsb ld\n.elseif {I0} == 14\ndsb st\n.elseif {I0} == 15\ndsb sy\n.endif", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.dsb", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.gcspopm`, which becomes `gcspopm`.
///
/// - The CPU must also have: `gcs`
/// - In C: `__builtin_arm_gcspopm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.gcspopm", "__builtin_arm_gcspopm"))]
#[inline]
pub unsafe fn gcspopm(a0: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "gcs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension gcs\ngcspopm {0:x}", inlateout(reg) a0 => r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "gcs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.gcspopm", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.gcsss`, which becomes `gcsss1`.
///
/// - The CPU must also have: `gcs`
/// - In C: `__builtin_arm_gcsss`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.gcsss", "gcsss1", "__builtin_arm_gcsss"))]
#[inline]
pub unsafe fn gcsss(a0: *mut u8) -> *mut u8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "gcs"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension gcs\nmov {0}, xzr\ngcsss1 {1}\ngcsss2 {0}", out(reg) r0, in(reg) a0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "gcs")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.gcsss", fn(*mut u8) -> *mut u8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.get.fpcr`, which becomes `mrs`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.get.fpcr", "mrs"))]
#[inline]
pub unsafe fn get_fpcr() -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mrs {0:x}, FPCR", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.get.fpcr", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.aarch64.get.fpsr`, which becomes `mrs`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.get.fpsr", "mrs"))]
#[inline]
pub unsafe fn get_fpsr() -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mrs {0:x}, FPSR", lateout(reg) r0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.get.fpsr", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.aarch64.gmi`, which becomes `gmi`.
///
/// - Features: `mte`
/// - In `core::arch`: `__arm_mte_exclude_tag`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.gmi", "__arm_mte_exclude_tag"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn gmi(a0: *const u8, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("gmi {0:x}, {1}, {2:x}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.gmi", fn(*const u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.hint`, which becomes `yield`.
///
/// - `IMM0`: 0 to 127
/// - In `core::arch`: `__sev`, `__sevl`, `__wfe`, `__wfi`, `__yield`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.hint", "yield", "__sev", "__sevl", "__wfe", "__wfi", "__yield"))]
#[inline]
pub unsafe fn hint<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 127, "aarch64::hint: IMM0 must be 0 to 127") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("hint #{I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.hint", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.hlt`, which becomes `hlt`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.hlt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn hlt<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "aarch64::hlt: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.hlt", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.irg`, which becomes `irg`.
///
/// - Features: `mte`
/// - In `core::arch`: `__arm_mte_create_random_tag`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.irg", "__arm_mte_create_random_tag"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn irg(a0: *mut u8, a1: i64) -> *mut u8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("irg {0}, {1}, {2:x}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.irg", fn(*mut u8, i64) -> *mut u8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.isb`, which becomes `isb`.
///
/// - `IMM0`: 0 to 15
/// - In C: `__builtin_arm_isb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.isb", "__builtin_arm_isb"))]
#[inline]
pub unsafe fn isb<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 15, "aarch64::isb: IMM0 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I0} == 0\nisb #0\n.elseif {I0} == 1\nisb #1\n.elseif {I0} == 2\nisb #2\n.elseif {I0} == 3\nisb #3\n.elseif {I0} == 4\nisb #4\n.elseif {I0} == 5\nisb #5\n.elseif {I0} == 6\nisb #6\n.elseif {I0} == 7\nisb #7\n.elseif {I0} == 8\nisb #8\n.elseif {I0} == 9\nisb #9\n.elseif {I0} == 10\nisb #10\n.elseif {I0} == 11\nisb #11\n.elseif {I0} == 12\nisb #12\n.elseif {I0} == 13\nisb #13\n.elseif {I0} == 14\nisb #14\n.elseif {I0} == 15\nisb\n.endif", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.isb", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.ld64b`, which becomes `ld64b`.
///
/// - The CPU must also have: `ls64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.ld64b"))]
#[inline]
pub unsafe fn ld64b(a0: *mut u8) -> (i64, i64, i64, i64, i64, i64, i64, i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        let r4;
        let r5;
        let r6;
        let r7;
        asm!(".arch_extension ls64\nld64b x0, [{0}]", in(reg) a0, lateout("x0") r0, lateout("x1") r1, lateout("x2") r2, lateout("x3") r3, lateout("x4") r4, lateout("x5") r5, lateout("x6") r6, lateout("x7") r7, options(nostack));
        (r0, r1, r2, r3, r4, r5, r6, r7)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64, i64, i64, i64, i64, i64, i64);
        link!("llvm.aarch64.ld64b", fn(*mut u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.aarch64.ldaxp`, which becomes `ldaxp`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldaxp"))]
#[inline]
pub unsafe fn ldaxp(a0: *mut u8) -> (i64, i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ldaxp {0:x}, {1:x}, [{2}]", lateout(reg) r0, lateout(reg) r1, in(reg) a0, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.aarch64.ldaxp", fn(*mut u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.aarch64.ldaxr.p0`, which becomes `ldaxr`.
///
/// - Note: It accesses 64 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldaxr.p0", "llvm.aarch64.ldaxr"))]
#[inline]
pub unsafe fn ldaxr(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldaxr {0:x}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.ldaxr.p0`, which becomes `ldaxrb`.
///
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldaxr.p0", "llvm.aarch64.ldaxr", "ldaxrb"))]
#[inline]
pub unsafe fn ldaxr_b(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldaxrb {0:w}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.ldaxr.p0`, which becomes `ldaxrh`.
///
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldaxr.p0", "llvm.aarch64.ldaxr", "ldaxrh"))]
#[inline]
pub unsafe fn ldaxr_h(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldaxrh {0:w}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.ldaxr.p0`, which becomes `ldaxr`.
///
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldaxr.p0", "llvm.aarch64.ldaxr", "ldaxr"))]
#[inline]
pub unsafe fn ldaxr_w(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldaxr {0:w}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.ldg`, which becomes `ldg`.
///
/// - Features: `mte`
/// - In `core::arch`: `__arm_mte_get_tag`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldg", "__arm_mte_get_tag"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn ldg(a0: *const u8, a1: *const u8) -> *const u8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldg {0}, [{1}]", inlateout(reg) a0 => r0, in(reg) a1, options(pure, readonly, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.ldg", fn(*const u8, *const u8) -> *const u8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.ldxp`, which becomes `ldxp`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldxp"))]
#[inline]
pub unsafe fn ldxp(a0: *mut u8) -> (i64, i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ldxp {0:x}, {1:x}, [{2}]", lateout(reg) r0, lateout(reg) r1, in(reg) a0, options(nostack));
        (r0, r1)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.aarch64.ldxp", fn(*mut u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.aarch64.ldxr.p0`, which becomes `ldxr`.
///
/// - Note: It accesses 64 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldxr.p0", "llvm.aarch64.ldxr"))]
#[inline]
pub unsafe fn ldxr(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldxr {0:x}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.ldxr.p0`, which becomes `ldxrb`.
///
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldxr.p0", "llvm.aarch64.ldxr", "ldxrb"))]
#[inline]
pub unsafe fn ldxr_b(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldxrb {0:w}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.ldxr.p0`, which becomes `ldxrh`.
///
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldxr.p0", "llvm.aarch64.ldxr", "ldxrh"))]
#[inline]
pub unsafe fn ldxr_h(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldxrh {0:w}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.ldxr.p0`, which becomes `ldxr`.
///
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.ldxr.p0", "llvm.aarch64.ldxr", "ldxr"))]
#[inline]
pub unsafe fn ldxr_w(a0: *mut u8) -> i64 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldxr {0:w}, [{1}]", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
}

/// `llvm.aarch64.mops.memset.tag`, which becomes `setgp`.
///
/// - Features: `mte`
/// - The CPU must also have: `mops`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.mops.memset.tag", "setgp"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn mops_memset_tag(a0: *mut u8, a1: i8, a2: i64) -> *mut u8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "mops"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension mops\nsetgp [{0}]!, {2:x}!, {1:x}\nsetgm [{0}]!, {2:x}!, {1:x}\nsetge [{0}]!, {2:x}!, {1:x}", inout(reg) a0 => r0, in(reg) a1 as i32, inout(reg) a2 => _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "mops")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.mops.memset.tag", fn(*mut u8, i8, i64) -> *mut u8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.prefetch`, which becomes `prfm`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 3
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1
/// - In C: `__builtin_arm_prefetch`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.prefetch", "prfm", "__builtin_arm_prefetch"))]
#[inline]
pub unsafe fn prefetch<const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: i32>(a0: *mut u8) {
    const { check(IMM1 >= 0 && IMM1 <= 1, "aarch64::prefetch: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::prefetch: IMM2 must be 0 to 3") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::prefetch: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1, "aarch64::prefetch: IMM4 must be 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I1} == 0 && {I2} == 0 && {I3} == 0\nprfm pldl1keep, [{0}]\n.elseif {I1} == 0 && {I2} == 0 && {I3} == 1\nprfm pldl1strm, [{0}]\n.elseif {I1} == 0 && {I2} == 1 && {I3} == 0\nprfm pldl2keep, [{0}]\n.elseif {I1} == 0 && {I2} == 1 && {I3} == 1\nprfm pldl2strm, [{0}]\n.elseif {I1} == 0 && {I2} == 2 && {I3} == 0\nprfm pldl3keep, [{0}]\n.elseif {I1} == 0 && {I2} == 2 && {I3} == 1\nprfm pldl3strm, [{0}]\n.elseif {I1} == 0 && {I2} == 3 && {I3} == 0\nprfm #6, [{0}]\n.elseif {I1} == 0 && {I2} == 3 && {I3} == 1\nprfm #7, [{0}]\n.elseif {I1} == 1 && {I2} == 0 && {I3} == 0\nprfm pstl1keep, [{0}]\n.elseif {I1} == 1 && {I2} == 0 && {I3} == 1\nprfm pstl1strm, [{0}]\n.elseif {I1} == 1 && {I2} == 1 && {I3} == 0\nprfm pstl2keep, [{0}]\n.elseif {I1} == 1 && {I2} == 1 && {I3} == 1\nprfm pstl2strm, [{0}]\n.elseif {I1} == 1 && {I2} == 2 && {I3} == 0\nprfm pstl3keep, [{0}]\n.elseif {I1} == 1 && {I2} == 2 && {I3} == 1\nprfm pstl3strm, [{0}]\n.elseif {I1} == 1 && {I2} == 3 && {I3} == 0\nprfm #22, [{0}]\n.elseif {I1} == 1 && {I2} == 3 && {I3} == 1\nprfm #23, [{0}]\n.endif", in(reg) a0, I1 = const IMM1, I2 = const IMM2, I3 = const IMM3, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.prefetch", fn(*mut u8, i32, i32, i32, i32) -> ());
        intrinsic(a0, IMM1, IMM2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.range.prefetch`, which becomes `rprfm`.
///
/// - `IMM1`: 0 to 1
/// - `IMM2`: 0 to 1
/// - In C: `__builtin_arm_range_prefetch`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.range.prefetch", "rprfm", "__builtin_arm_range_prefetch"))]
#[inline]
pub unsafe fn range_prefetch<const IMM1: i32, const IMM2: i32>(a0: *mut u8, a3: i64) {
    const { check(IMM1 >= 0 && IMM1 <= 1, "aarch64::range_prefetch: IMM1 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::range_prefetch: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I1} == 0 && {I2} == 0\nrprfm pldkeep, {1:x}, [{0}]\n.elseif {I1} == 0 && {I2} == 1\nrprfm pldstrm, {1:x}, [{0}]\n.elseif {I1} == 1 && {I2} == 0\nrprfm pstkeep, {1:x}, [{0}]\n.elseif {I1} == 1 && {I2} == 1\nrprfm pststrm, {1:x}, [{0}]\n.endif", in(reg) a0, in(reg) a3, I1 = const IMM1, I2 = const IMM2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.range.prefetch", fn(*mut u8, i32, i32, i64) -> ());
        intrinsic(a0, IMM1, IMM2, a3)
    }
}

/// `llvm.aarch64.rndr`, which becomes `mrs`.
///
/// - Features: `rand`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.rndr", "mrs"))]
#[inline]
#[target_feature(enable = "rand")]
pub unsafe fn rndr() -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1: i32;
        asm!("mrs {0:x}, RNDR\ncset {1:w}, eq", out(reg) r0, out(reg) r1, options(nostack));
        (r0, r1 != 0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.rndr", fn() -> (i64, bool));
        intrinsic()
    }
}

/// `llvm.aarch64.rndrrs`, which becomes `mrs`.
///
/// - Features: `rand`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.rndrrs", "mrs"))]
#[inline]
#[target_feature(enable = "rand")]
pub unsafe fn rndrrs() -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1: i32;
        asm!("mrs {0:x}, RNDRRS\ncset {1:w}, eq", out(reg) r0, out(reg) r1, options(nostack));
        (r0, r1 != 0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.rndrrs", fn() -> (i64, bool));
        intrinsic()
    }
}

/// `llvm.aarch64.set.fpcr`, which becomes `msr`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.set.fpcr", "msr"))]
#[inline]
pub unsafe fn set_fpcr(a0: i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("msr FPCR, {0:x}", in(reg) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.set.fpcr", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.aarch64.set.fpmr`, which becomes `msr`.
///
/// - Features: `bf16`
/// - The CPU must also have: `fp8`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.set.fpmr", "msr"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "bf16")]
pub unsafe fn set_fpmr(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fp8"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".arch_extension fp8\nmsr FPMR, {0:x}", in(reg) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fp8")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.set.fpmr", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.aarch64.set.fpsr`, which becomes `msr`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.set.fpsr", "msr"))]
#[inline]
pub unsafe fn set_fpsr(a0: i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("msr FPSR, {0:x}", in(reg) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.set.fpsr", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.aarch64.settag`, which becomes `stg`. Needs `nightly`.
///
/// - `IMM1`: 16 to 256 in steps of 16
/// - Features: `mte`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.settag", "stg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn settag<const IMM1: i64>(a0: *mut u8) {
    const { check(IMM1 >= 16 && IMM1 <= 256 && IMM1.rem_euclid(16) == 0, "aarch64::settag: IMM1 must be 16 to 256 in steps of 16") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.settag", fn(*mut u8, i64) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.settag.zero`, which becomes `stzg`. Needs `nightly`.
///
/// - `IMM1`: 16 to 256 in steps of 16
/// - Features: `mte`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.settag.zero", "stzg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn settag_zero<const IMM1: i64>(a0: *mut u8) {
    const { check(IMM1 >= 16 && IMM1 <= 256 && IMM1.rem_euclid(16) == 0, "aarch64::settag_zero: IMM1 must be 16 to 256 in steps of 16") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.settag.zero", fn(*mut u8, i64) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.st64b`, which becomes `st64b`.
///
/// - The CPU must also have: `ls64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.st64b"))]
#[inline]
pub unsafe fn st64b(a0: *mut u8, a1: i64, a2: i64, a3: i64, a4: i64, a5: i64, a6: i64, a7: i64, a8: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".arch_extension ls64\nst64b x0, [{0}]", in(reg) a0, in("x0") a1, in("x1") a2, in("x2") a3, in("x3") a4, in("x4") a5, in("x5") a6, in("x6") a7, in("x7") a8, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.st64b", fn(*mut u8, i64, i64, i64, i64, i64, i64, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.aarch64.st64bv`, which becomes `st64bv`.
///
/// - The CPU must also have: `ls64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.st64bv"))]
#[inline]
pub unsafe fn st64bv(a0: *mut u8, a1: i64, a2: i64, a3: i64, a4: i64, a5: i64, a6: i64, a7: i64, a8: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension ls64\nst64bv {0:x}, x0, [{1}]", lateout(reg) r0, in(reg) a0, in("x0") a1, in("x1") a2, in("x2") a3, in("x3") a4, in("x4") a5, in("x5") a6, in("x6") a7, in("x7") a8, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.st64bv", fn(*mut u8, i64, i64, i64, i64, i64, i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.aarch64.st64bv0`, which becomes `st64bv0`.
///
/// - The CPU must also have: `ls64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.st64bv0"))]
#[inline]
pub unsafe fn st64bv0(a0: *mut u8, a1: i64, a2: i64, a3: i64, a4: i64, a5: i64, a6: i64, a7: i64, a8: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension ls64\nst64bv0 {0:x}, x0, [{1}]", lateout(reg) r0, in(reg) a0, in("x0") a1, in("x1") a2, in("x2") a3, in("x3") a4, in("x4") a5, in("x5") a6, in("x6") a7, in("x7") a8, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "ls64")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.st64bv0", fn(*mut u8, i64, i64, i64, i64, i64, i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.aarch64.stg`, which becomes `stg`.
///
/// - Features: `mte`
/// - In `core::arch`: `__arm_mte_set_tag`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stg", "__arm_mte_set_tag"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn stg(a0: *mut u8, a1: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stg {0}, [{1}]", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.stg", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.stgp`, which becomes `stgp`.
///
/// - Features: `mte`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stgp"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn stgp(a0: *mut u8, a1: i64, a2: i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stgp {1:x}, {2:x}, [{0}]", in(reg) a0, in(reg) a1, in(reg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.stgp", fn(*mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.stlxp`, which becomes `stlxp`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stlxp"))]
#[inline]
pub unsafe fn stlxp(a0: i64, a1: i64, a2: *mut u8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stlxp {0:w}, {1:x}, {2:x}, [{3}]", out(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.stlxp", fn(i64, i64, *mut u8) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.stlxr.p0`, which becomes `stlxr`.
///
/// - Note: It accesses 64 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stlxr.p0", "llvm.aarch64.stlxr"))]
#[inline]
pub unsafe fn stlxr(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stlxr {0:w}, {1:x}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.stlxr.p0`, which becomes `stlxrb`.
///
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stlxr.p0", "llvm.aarch64.stlxr", "stlxrb"))]
#[inline]
pub unsafe fn stlxr_b(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stlxrb {0:w}, {1:w}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.stlxr.p0`, which becomes `stlxrh`.
///
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stlxr.p0", "llvm.aarch64.stlxr", "stlxrh"))]
#[inline]
pub unsafe fn stlxr_h(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stlxrh {0:w}, {1:w}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.stlxr.p0`, which becomes `stlxr`.
///
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stlxr.p0", "llvm.aarch64.stlxr", "stlxr"))]
#[inline]
pub unsafe fn stlxr_w(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stlxr {0:w}, {1:w}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.stxp`, which becomes `stxp`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stxp"))]
#[inline]
pub unsafe fn stxp(a0: i64, a1: i64, a2: *mut u8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stxp {0:w}, {1:x}, {2:x}, [{3}]", out(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.stxp", fn(i64, i64, *mut u8) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.stxr.p0`, which becomes `stxr`.
///
/// - Note: It accesses 64 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stxr.p0", "llvm.aarch64.stxr"))]
#[inline]
pub unsafe fn stxr(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stxr {0:w}, {1:x}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.stxr.p0`, which becomes `stxrb`.
///
/// - Note: It accesses 8 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stxr.p0", "llvm.aarch64.stxr", "stxrb"))]
#[inline]
pub unsafe fn stxr_b(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stxrb {0:w}, {1:w}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.stxr.p0`, which becomes `stxrh`.
///
/// - Note: It accesses 16 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stxr.p0", "llvm.aarch64.stxr", "stxrh"))]
#[inline]
pub unsafe fn stxr_h(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stxrh {0:w}, {1:w}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.stxr.p0`, which becomes `stxr`.
///
/// - Note: It accesses 32 bits.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.stxr.p0", "llvm.aarch64.stxr", "stxr"))]
#[inline]
pub unsafe fn stxr_w(a0: i64, a1: *mut u8) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stxr {0:w}, {1:w}, [{2}]", out(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
}

/// `llvm.aarch64.subp`, which becomes `subp`.
///
/// - Features: `mte`
/// - In `core::arch`: `__arm_mte_ptrdiff`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.subp", "__arm_mte_ptrdiff"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn subp(a0: *const u8, a1: *const u8) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("subp {0:x}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.subp", fn(*const u8, *const u8) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.tagp.p0`, which becomes `addg`.
///
/// - `IMM2`: 0 to 15
/// - Features: `mte`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.tagp.p0", "llvm.aarch64.tagp", "addg"))]
#[inline]
#[target_feature(enable = "mte")]
pub unsafe fn tagp<const IMM2: i64>(a0: *const u8, a1: *const u8) -> *const u8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::tagp: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("subp {0}, {1}, {2}\nadd {0}, {0}, {2}\naddg {0}, {0}, #0, #{I2}", out(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.tagp.p0", fn(*const u8, *const u8, i64) -> *const u8);
        intrinsic(a0, a1, IMM2)
    }
}
