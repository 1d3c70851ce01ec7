// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.arm.cls`, which becomes `clz`.
#[doc(alias("llvm.arm.cls", "clz"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn cls(a0: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("eor {0}, {1}, {1}, asr #31\nmov {2}, #1\norr {0}, {2}, {0}, lsl #1\nclz {0}, {0}", out(reg) r0, in(reg) a0, out(reg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("eor.w {0}, {1}, {1}, asr #31\nlsls {0}, {0}, #1\nadds {0}, #1\nclz {0}, {0}", out(reg) r0, in(reg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.cls", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.cls64`, which becomes `clz`.
#[doc(alias("llvm.arm.cls64", "clz"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn cls64(a0: i64) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::cls64(a0) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.cls64", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.crc32b`, which becomes `crc32b`.
///
/// - The CPU must also have: `crc`
/// - Only on: armv7
/// - In `core::arch`: `__crc32b`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.crc32b", "__crc32b"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn crc32b(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\n.arch_extension crc\ncrc32b {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.crc32b", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.crc32cb`, which becomes `crc32cb`.
///
/// - The CPU must also have: `crc`
/// - Only on: armv7
/// - In `core::arch`: `__crc32cb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.crc32cb", "__crc32cb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn crc32cb(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\n.arch_extension crc\ncrc32cb {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.crc32cb", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.crc32ch`, which becomes `crc32ch`.
///
/// - The CPU must also have: `crc`
/// - Only on: armv7
/// - In `core::arch`: `__crc32ch`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.crc32ch", "__crc32ch"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn crc32ch(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\n.arch_extension crc\ncrc32ch {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.crc32ch", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.crc32cw`, which becomes `crc32cw`.
///
/// - The CPU must also have: `crc`
/// - Only on: armv7
/// - In `core::arch`: `__crc32cd`, `__crc32cw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.crc32cw", "__crc32cd", "__crc32cw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn crc32cw(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\n.arch_extension crc\ncrc32cw {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.crc32cw", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.crc32h`, which becomes `crc32h`.
///
/// - The CPU must also have: `crc`
/// - Only on: armv7
/// - In `core::arch`: `__crc32h`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.crc32h", "__crc32h"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn crc32h(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\n.arch_extension crc\ncrc32h {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.crc32h", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.crc32w`, which becomes `crc32w`.
///
/// - The CPU must also have: `crc`
/// - Only on: armv7
/// - In `core::arch`: `__crc32d`, `__crc32w`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.arm.crc32w", "__crc32d", "__crc32w"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_has = "armv7"))]
#[inline]
pub unsafe fn crc32w(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch armv8-a\n.arch_extension crc\ncrc32w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "crc")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.crc32w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qadd`, which becomes `qadd`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__qadd`, `__qdbl`
/// - In C: `__builtin_arm_qadd`
#[doc(alias("llvm.arm.qadd", "__qadd", "__qdbl", "__builtin_arm_qadd"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qadd(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qadd {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qadd", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qadd16`, which becomes `qadd16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_qadd16`
#[doc(alias("llvm.arm.qadd16", "__builtin_arm_qadd16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qadd16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qadd16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qadd16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qadd8`, which becomes `qadd8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_qadd8`
#[doc(alias("llvm.arm.qadd8", "__builtin_arm_qadd8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qadd8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qadd8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qadd8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qasx`, which becomes `qasx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_qasx`
#[doc(alias("llvm.arm.qasx", "__builtin_arm_qasx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qasx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qasx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qasx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qsax`, which becomes `qsax`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_qsax`
#[doc(alias("llvm.arm.qsax", "__builtin_arm_qsax"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qsax(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qsax {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qsax", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qsub`, which becomes `qsub`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__qsub`
/// - In C: `__builtin_arm_qsub`
#[doc(alias("llvm.arm.qsub", "__qsub", "__builtin_arm_qsub"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qsub(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qsub {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qsub", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qsub16`, which becomes `qsub16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_qsub16`
#[doc(alias("llvm.arm.qsub16", "__builtin_arm_qsub16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qsub16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qsub16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qsub16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.qsub8`, which becomes `qsub8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_qsub8`
#[doc(alias("llvm.arm.qsub8", "__builtin_arm_qsub8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn qsub8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("qsub8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.qsub8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.rbit`, which becomes `rbit`.
#[doc(alias("llvm.arm.rbit"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn rbit(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rbit {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.rbit", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.sadd16`, which becomes `sadd16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_sadd16`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.sadd16", "__builtin_arm_sadd16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn sadd16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("sadd16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.sadd16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.sadd8`, which becomes `sadd8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_sadd8`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.sadd8", "__builtin_arm_sadd8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn sadd8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("sadd8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.sadd8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.sasx`, which becomes `sasx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_sasx`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.sasx", "__builtin_arm_sasx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn sasx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("sasx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.sasx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.sel`, which becomes `sel`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_sel`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.sel", "__builtin_arm_sel"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn sel(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("sel {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, readonly, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.sel", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.shadd16`, which becomes `shadd16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_shadd16`
#[doc(alias("llvm.arm.shadd16", "__builtin_arm_shadd16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn shadd16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shadd16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.shadd16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.shadd8`, which becomes `shadd8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_shadd8`
#[doc(alias("llvm.arm.shadd8", "__builtin_arm_shadd8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn shadd8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shadd8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.shadd8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.shasx`, which becomes `shasx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_shasx`
#[doc(alias("llvm.arm.shasx", "__builtin_arm_shasx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn shasx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shasx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.shasx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.shsax`, which becomes `shsax`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_shsax`
#[doc(alias("llvm.arm.shsax", "__builtin_arm_shsax"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn shsax(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shsax {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.shsax", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.shsub16`, which becomes `shsub16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_shsub16`
#[doc(alias("llvm.arm.shsub16", "__builtin_arm_shsub16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn shsub16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shsub16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.shsub16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.shsub8`, which becomes `shsub8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_shsub8`
#[doc(alias("llvm.arm.shsub8", "__builtin_arm_shsub8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn shsub8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shsub8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.shsub8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smlabb`, which becomes `smlabb`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlabb`
/// - In C: `__builtin_arm_smlabb`
#[doc(alias("llvm.arm.smlabb", "__smlabb", "__builtin_arm_smlabb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlabb(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlabb {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlabb", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlabt`, which becomes `smlabt`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlabt`
/// - In C: `__builtin_arm_smlabt`
#[doc(alias("llvm.arm.smlabt", "__smlabt", "__builtin_arm_smlabt"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlabt(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlabt {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlabt", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlad`, which becomes `smlad`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlad`
/// - In C: `__builtin_arm_smlad`
#[doc(alias("llvm.arm.smlad", "__smlad", "__builtin_arm_smlad"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlad(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlad {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlad", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smladx`, which becomes `smladx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_smladx`
#[doc(alias("llvm.arm.smladx", "__builtin_arm_smladx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smladx(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smladx {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smladx", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlald`, which becomes `smlald`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_smlald`
#[doc(alias("llvm.arm.smlald", "__builtin_arm_smlald"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlald(a0: i32, a1: i32, a2: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlald {0}, {1}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(all(not(feature = "nightly"), llvm_intrinsics_has = "armebv7r"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlald {1}, {0}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlald", fn(i32, i32, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlaldx`, which becomes `smlaldx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_smlaldx`
#[doc(alias("llvm.arm.smlaldx", "__builtin_arm_smlaldx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlaldx(a0: i32, a1: i32, a2: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlaldx {0}, {1}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(all(not(feature = "nightly"), llvm_intrinsics_has = "armebv7r"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlaldx {1}, {0}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlaldx", fn(i32, i32, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlatb`, which becomes `smlatb`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlatb`
/// - In C: `__builtin_arm_smlatb`
#[doc(alias("llvm.arm.smlatb", "__smlatb", "__builtin_arm_smlatb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlatb(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlatb {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlatb", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlatt`, which becomes `smlatt`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlatt`
/// - In C: `__builtin_arm_smlatt`
#[doc(alias("llvm.arm.smlatt", "__smlatt", "__builtin_arm_smlatt"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlatt(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlatt {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlatt", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlawb`, which becomes `smlawb`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlawb`
/// - In C: `__builtin_arm_smlawb`
#[doc(alias("llvm.arm.smlawb", "__smlawb", "__builtin_arm_smlawb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlawb(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlawb {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlawb", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlawt`, which becomes `smlawt`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlawt`
/// - In C: `__builtin_arm_smlawt`
#[doc(alias("llvm.arm.smlawt", "__smlawt", "__builtin_arm_smlawt"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlawt(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlawt {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlawt", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlsd`, which becomes `smlsd`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smlsd`
/// - In C: `__builtin_arm_smlsd`
#[doc(alias("llvm.arm.smlsd", "__smlsd", "__builtin_arm_smlsd"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlsd(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlsd {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlsd", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlsdx`, which becomes `smlsdx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_smlsdx`
#[doc(alias("llvm.arm.smlsdx", "__builtin_arm_smlsdx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlsdx(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smlsdx {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlsdx", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlsld`, which becomes `smlsld`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_smlsld`
#[doc(alias("llvm.arm.smlsld", "__builtin_arm_smlsld"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlsld(a0: i32, a1: i32, a2: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlsld {0}, {1}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(all(not(feature = "nightly"), llvm_intrinsics_has = "armebv7r"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlsld {1}, {0}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlsld", fn(i32, i32, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smlsldx`, which becomes `smlsldx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_smlsldx`
#[doc(alias("llvm.arm.smlsldx", "__builtin_arm_smlsldx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smlsldx(a0: i32, a1: i32, a2: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlsldx {0}, {1}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(all(not(feature = "nightly"), llvm_intrinsics_has = "armebv7r"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("smlsldx {1}, {0}, {2}, {3}", inlateout(reg) transmute::<_, [i32; 2]>(a2)[0] => r0_0, inlateout(reg) transmute::<_, [i32; 2]>(a2)[1] => r0_1, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smlsldx", fn(i32, i32, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.smuad`, which becomes `smuad`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smuad`
/// - In C: `__builtin_arm_smuad`
#[doc(alias("llvm.arm.smuad", "__smuad", "__builtin_arm_smuad"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smuad(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smuad {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smuad", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smuadx`, which becomes `smuadx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smuadx`
/// - In C: `__builtin_arm_smuadx`
#[doc(alias("llvm.arm.smuadx", "__smuadx", "__builtin_arm_smuadx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smuadx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smuadx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smuadx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smulbb`, which becomes `smulbb`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smulbb`
/// - In C: `__builtin_arm_smulbb`
#[doc(alias("llvm.arm.smulbb", "__smulbb", "__builtin_arm_smulbb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smulbb(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smulbb {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smulbb", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smulbt`, which becomes `smulbt`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smulbt`
/// - In C: `__builtin_arm_smulbt`
#[doc(alias("llvm.arm.smulbt", "__smulbt", "__builtin_arm_smulbt"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smulbt(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smulbt {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smulbt", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smultb`, which becomes `smultb`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smultb`
/// - In C: `__builtin_arm_smultb`
#[doc(alias("llvm.arm.smultb", "__smultb", "__builtin_arm_smultb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smultb(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smultb {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smultb", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smultt`, which becomes `smultt`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smultt`
/// - In C: `__builtin_arm_smultt`
#[doc(alias("llvm.arm.smultt", "__smultt", "__builtin_arm_smultt"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smultt(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smultt {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smultt", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smulwb`, which becomes `smulwb`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smulwb`
/// - In C: `__builtin_arm_smulwb`
#[doc(alias("llvm.arm.smulwb", "__smulwb", "__builtin_arm_smulwb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smulwb(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smulwb {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smulwb", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smulwt`, which becomes `smulwt`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smulwt`
/// - In C: `__builtin_arm_smulwt`
#[doc(alias("llvm.arm.smulwt", "__smulwt", "__builtin_arm_smulwt"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smulwt(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smulwt {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smulwt", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smusd`, which becomes `smusd`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smusd`
/// - In C: `__builtin_arm_smusd`
#[doc(alias("llvm.arm.smusd", "__smusd", "__builtin_arm_smusd"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smusd(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smusd {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smusd", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.smusdx`, which becomes `smusdx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__smusdx`
/// - In C: `__builtin_arm_smusdx`
#[doc(alias("llvm.arm.smusdx", "__smusdx", "__builtin_arm_smusdx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn smusdx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smusdx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.smusdx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.ssat`, which becomes `ssat`.
///
/// - `IMM1`: 1 to 32
/// - In `core::arch`: `__ssat`
/// - In C: `__builtin_arm_ssat`
#[doc(alias("llvm.arm.ssat", "__ssat", "__builtin_arm_ssat"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn ssat<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::ssat: IMM1 must be 1 to 32") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("ssat {0}, #{I1}, {1}", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.ssat", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.ssat16`, which becomes `ssat16`.
///
/// - `IMM1`: 1 to 16
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_ssat16`
#[doc(alias("llvm.arm.ssat16", "__builtin_arm_ssat16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn ssat16<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::ssat16: IMM1 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("ssat16 {0}, #{I1}, {1}", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.ssat16", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.ssax`, which becomes `ssax`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_ssax`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.ssax", "__builtin_arm_ssax"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ssax(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ssax {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.ssax", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.ssub16`, which becomes `ssub16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_ssub16`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.ssub16", "__builtin_arm_ssub16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ssub16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ssub16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.ssub16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.ssub8`, which becomes `ssub8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_ssub8`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.ssub8", "__builtin_arm_ssub8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn ssub8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ssub8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.ssub8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.sxtab16`, which becomes `sxtab16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_sxtab16`
#[doc(alias("llvm.arm.sxtab16", "__builtin_arm_sxtab16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn sxtab16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sxtab16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.sxtab16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.sxtb16`, which becomes `sxtb16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_sxtb16`
#[doc(alias("llvm.arm.sxtb16", "__builtin_arm_sxtb16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn sxtb16(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sxtb16 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.sxtb16", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.uadd16`, which becomes `uadd16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uadd16`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.uadd16", "__builtin_arm_uadd16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn uadd16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("uadd16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.uadd16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uadd8`, which becomes `uadd8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uadd8`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.uadd8", "__builtin_arm_uadd8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn uadd8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("uadd8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.uadd8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uasx`, which becomes `uasx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uasx`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.uasx", "__builtin_arm_uasx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn uasx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("uasx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.uasx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uhadd16`, which becomes `uhadd16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uhadd16`
#[doc(alias("llvm.arm.uhadd16", "__builtin_arm_uhadd16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uhadd16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhadd16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uhadd16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uhadd8`, which becomes `uhadd8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uhadd8`
#[doc(alias("llvm.arm.uhadd8", "__builtin_arm_uhadd8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uhadd8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhadd8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uhadd8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uhasx`, which becomes `uhasx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uhasx`
#[doc(alias("llvm.arm.uhasx", "__builtin_arm_uhasx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uhasx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhasx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uhasx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uhsax`, which becomes `uhsax`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uhsax`
#[doc(alias("llvm.arm.uhsax", "__builtin_arm_uhsax"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uhsax(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhsax {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uhsax", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uhsub16`, which becomes `uhsub16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uhsub16`
#[doc(alias("llvm.arm.uhsub16", "__builtin_arm_uhsub16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uhsub16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhsub16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uhsub16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uhsub8`, which becomes `uhsub8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uhsub8`
#[doc(alias("llvm.arm.uhsub8", "__builtin_arm_uhsub8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uhsub8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhsub8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uhsub8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uqadd16`, which becomes `uqadd16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uqadd16`
#[doc(alias("llvm.arm.uqadd16", "__builtin_arm_uqadd16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uqadd16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqadd16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uqadd16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uqadd8`, which becomes `uqadd8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uqadd8`
#[doc(alias("llvm.arm.uqadd8", "__builtin_arm_uqadd8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uqadd8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqadd8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uqadd8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uqasx`, which becomes `uqasx`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uqasx`
#[doc(alias("llvm.arm.uqasx", "__builtin_arm_uqasx"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uqasx(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqasx {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uqasx", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uqsax`, which becomes `uqsax`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uqsax`
#[doc(alias("llvm.arm.uqsax", "__builtin_arm_uqsax"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uqsax(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqsax {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uqsax", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uqsub16`, which becomes `uqsub16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uqsub16`
#[doc(alias("llvm.arm.uqsub16", "__builtin_arm_uqsub16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uqsub16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqsub16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uqsub16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uqsub8`, which becomes `uqsub8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uqsub8`
#[doc(alias("llvm.arm.uqsub8", "__builtin_arm_uqsub8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uqsub8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqsub8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uqsub8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.usad8`, which becomes `usad8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In `core::arch`: `__usad8`
/// - In C: `__builtin_arm_usad8`
#[doc(alias("llvm.arm.usad8", "__usad8", "__builtin_arm_usad8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn usad8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usad8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.usad8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.usada8`, which becomes `usada8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_usada8`
#[doc(alias("llvm.arm.usada8", "__builtin_arm_usada8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn usada8(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usada8 {0}, {1}, {2}, {3}", lateout(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.usada8", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.arm.usat`, which becomes `usat`.
///
/// - `IMM1`: 0 to 31
/// - In `core::arch`: `__usat`
/// - In C: `__builtin_arm_usat`
#[doc(alias("llvm.arm.usat", "__usat", "__builtin_arm_usat"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn usat<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::usat: IMM1 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usat {0}, #{I1}, {1}", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.usat", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.usat16`, which becomes `usat16`.
///
/// - `IMM1`: 0 to 15
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_usat16`
#[doc(alias("llvm.arm.usat16", "__builtin_arm_usat16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn usat16<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::usat16: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usat16 {0}, #{I1}, {1}", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.usat16", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.arm.usax`, which becomes `usax`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_usax`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.usax", "__builtin_arm_usax"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn usax(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("usax {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.usax", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.usub16`, which becomes `usub16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_usub16`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.usub16", "__builtin_arm_usub16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn usub16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("usub16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.usub16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.usub8`, which becomes `usub8`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_usub8`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.arm.usub8", "__builtin_arm_usub8"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub unsafe fn usub8(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("usub8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.usub8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uxtab16`, which becomes `uxtab16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uxtab16`
#[doc(alias("llvm.arm.uxtab16", "__builtin_arm_uxtab16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uxtab16(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uxtab16 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uxtab16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.arm.uxtb16`, which becomes `uxtb16`.
///
/// - Only on: armv7, thumbv7em, armv7r, armebv7r
/// - In C: `__builtin_arm_uxtb16`
#[doc(alias("llvm.arm.uxtb16", "__builtin_arm_uxtb16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv7em", llvm_intrinsics_has = "armv7r", llvm_intrinsics_has = "armebv7r")))]
#[inline]
pub fn uxtb16(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uxtb16 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.uxtb16", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.arm.vcvtr.f32`, which becomes `vcvtr.s32.f32`. Needs `nightly`.
///
/// - Only on: armv7, thumbv8m
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.arm.vcvtr.f32", "llvm.arm.vcvtr", "vcvtr.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m"))))]
#[inline]
pub unsafe fn vcvtr_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.vcvtr.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.arm.vcvtr.f64`, which becomes `vcvtr.s32.f64`. Needs `nightly`.
///
/// - Only on: armv7
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.arm.vcvtr.f64", "llvm.arm.vcvtr", "vcvtr.s32.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
pub unsafe fn vcvtr_f64(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.vcvtr.f64", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.arm.vcvtru.f32`, which becomes `vcvtr.u32.f32`. Needs `nightly`.
///
/// - Only on: armv7, thumbv8m
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.arm.vcvtru.f32", "llvm.arm.vcvtru", "vcvtr.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "thumbv8m"))))]
#[inline]
pub unsafe fn vcvtru_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.vcvtru.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.arm.vcvtru.f64`, which becomes `vcvtr.u32.f64`. Needs `nightly`.
///
/// - Only on: armv7
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.arm.vcvtru.f64", "llvm.arm.vcvtru", "vcvtr.u32.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
pub unsafe fn vcvtru_f64(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.vcvtru.f64", fn(f64) -> f32);
        intrinsic(a0)
    }
}
