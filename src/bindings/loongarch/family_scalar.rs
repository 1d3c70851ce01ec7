// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.loongarch.asrtgt.d`, which becomes `asrtgt.d`.
///
/// - In `core::arch`: `asrtgt`
/// - In C: `__builtin_loongarch_asrtgt_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.asrtgt.d", "asrtgt.d", "asrtgt", "__builtin_loongarch_asrtgt_d"))]
#[inline]
pub unsafe fn asrtgt_d(a0: i64, a1: i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("asrtgt.d {0}, {1}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.asrtgt.d", fn(i64, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.asrtle.d`, which becomes `asrtle.d`.
///
/// - In `core::arch`: `asrtle`
/// - In C: `__builtin_loongarch_asrtle_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.asrtle.d", "asrtle.d", "asrtle", "__builtin_loongarch_asrtle_d"))]
#[inline]
pub unsafe fn asrtle_d(a0: i64, a1: i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("asrtle.d {0}, {1}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.asrtle.d", fn(i64, i64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.break`, which becomes `break`.
///
/// - `IMM0`: 0 to 32767
/// - In `core::arch`: `brk`
/// - In C: `__builtin_loongarch_break`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.break", "break", "brk", "__builtin_loongarch_break"))]
#[inline]
pub unsafe fn break_<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 32767, "loongarch::break_: IMM0 must be 0 to 32767") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("break {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.break", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.loongarch.cacop.d`, which becomes `cacop`.
///
/// - `IMM0`: 0 to 31
/// - `IMM2`: -2048 to 2047
/// - In `core::arch`: `cacop`
/// - In C: `__builtin_loongarch_cacop_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.cacop.d", "cacop", "__builtin_loongarch_cacop_d"))]
#[inline]
pub unsafe fn cacop_d<const IMM0: i64, const IMM2: i64>(a1: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 31, "loongarch::cacop_d: IMM0 must be 0 to 31") };
    const { check(IMM2 >= -2048 && IMM2 <= 2047, "loongarch::cacop_d: IMM2 must be -2048 to 2047") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("cacop {I0}, {0}, {I2}", in(reg) a1, I0 = const IMM0, I2 = const IMM2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.cacop.d", fn(i64, i64, i64) -> ());
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.loongarch.cpucfg`, which becomes `cpucfg`.
///
/// - In `core::arch`: `cpucfg`
/// - In C: `__builtin_loongarch_cpucfg`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.cpucfg", "__builtin_loongarch_cpucfg"))]
#[inline]
pub unsafe fn cpucfg(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cpucfg {0}, {1}", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.cpucfg", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.crc.w.b.w`, which becomes `crc.w.b.w`.
///
/// - In `core::arch`: `crc_w_b_w`
/// - In C: `__builtin_loongarch_crc_w_b_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crc.w.b.w", "crc.w.b.w", "__builtin_loongarch_crc_w_b_w"))]
#[inline]
pub unsafe fn crc_w_b_w(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crc.w.b.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crc.w.b.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.crc.w.d.w`, which becomes `crc.w.d.w`.
///
/// - In `core::arch`: `crc_w_d_w`
/// - In C: `__builtin_loongarch_crc_w_d_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crc.w.d.w", "crc.w.d.w", "__builtin_loongarch_crc_w_d_w"))]
#[inline]
pub unsafe fn crc_w_d_w(a0: i64, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crc.w.d.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crc.w.d.w", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.crc.w.h.w`, which becomes `crc.w.h.w`.
///
/// - In `core::arch`: `crc_w_h_w`
/// - In C: `__builtin_loongarch_crc_w_h_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crc.w.h.w", "crc.w.h.w", "__builtin_loongarch_crc_w_h_w"))]
#[inline]
pub unsafe fn crc_w_h_w(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crc.w.h.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crc.w.h.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.crc.w.w.w`, which becomes `crc.w.w.w`.
///
/// - In `core::arch`: `crc_w_w_w`
/// - In C: `__builtin_loongarch_crc_w_w_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crc.w.w.w", "crc.w.w.w", "__builtin_loongarch_crc_w_w_w"))]
#[inline]
pub unsafe fn crc_w_w_w(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crc.w.w.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crc.w.w.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.crcc.w.b.w`, which becomes `crcc.w.b.w`.
///
/// - In `core::arch`: `crcc_w_b_w`
/// - In C: `__builtin_loongarch_crcc_w_b_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crcc.w.b.w", "crcc.w.b.w", "__builtin_loongarch_crcc_w_b_w"))]
#[inline]
pub unsafe fn crcc_w_b_w(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crcc.w.b.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crcc.w.b.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.crcc.w.d.w`, which becomes `crcc.w.d.w`.
///
/// - In `core::arch`: `crcc_w_d_w`
/// - In C: `__builtin_loongarch_crcc_w_d_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crcc.w.d.w", "crcc.w.d.w", "__builtin_loongarch_crcc_w_d_w"))]
#[inline]
pub unsafe fn crcc_w_d_w(a0: i64, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crcc.w.d.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crcc.w.d.w", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.crcc.w.h.w`, which becomes `crcc.w.h.w`.
///
/// - In `core::arch`: `crcc_w_h_w`
/// - In C: `__builtin_loongarch_crcc_w_h_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crcc.w.h.w", "crcc.w.h.w", "__builtin_loongarch_crcc_w_h_w"))]
#[inline]
pub unsafe fn crcc_w_h_w(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crcc.w.h.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crcc.w.h.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.crcc.w.w.w`, which becomes `crcc.w.w.w`.
///
/// - In `core::arch`: `crcc_w_w_w`
/// - In C: `__builtin_loongarch_crcc_w_w_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.crcc.w.w.w", "crcc.w.w.w", "__builtin_loongarch_crcc_w_w_w"))]
#[inline]
pub unsafe fn crcc_w_w_w(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("crcc.w.w.w {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.crcc.w.w.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.csrrd.d`, which becomes `csrrd`.
///
/// - `IMM0`: 0 to 16383
/// - In `core::arch`: `csrrd`
/// - In C: `__builtin_loongarch_csrrd_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.csrrd.d", "csrrd", "__builtin_loongarch_csrrd_d"))]
#[inline]
pub unsafe fn csrrd_d<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 16383, "loongarch::csrrd_d: IMM0 must be 0 to 16383") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("csrrd {0}, {I0}", lateout(reg) r0, I0 = const IMM0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.csrrd.d", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.loongarch.csrrd.w`, which becomes `csrrd`.
///
/// - `IMM0`: 0 to 16383
/// - In C: `__builtin_loongarch_csrrd_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.csrrd.w", "csrrd", "__builtin_loongarch_csrrd_w"))]
#[inline]
pub unsafe fn csrrd_w<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 16383, "loongarch::csrrd_w: IMM0 must be 0 to 16383") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("csrrd {0}, {I0}", lateout(reg) r0, I0 = const IMM0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.csrrd.w", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.loongarch.csrwr.d`, which becomes `csrwr`.
///
/// - `IMM1`: 0 to 16383
/// - In `core::arch`: `csrwr`
/// - In C: `__builtin_loongarch_csrwr_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.csrwr.d", "csrwr", "__builtin_loongarch_csrwr_d"))]
#[inline]
pub unsafe fn csrwr_d<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 16383, "loongarch::csrwr_d: IMM1 must be 0 to 16383") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("csrwr {0}, {I1}", inlateout(reg) a0 => r0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.csrwr.d", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.loongarch.csrwr.w`, which becomes `csrwr`.
///
/// - `IMM1`: 0 to 16383
/// - In C: `__builtin_loongarch_csrwr_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.csrwr.w", "csrwr", "__builtin_loongarch_csrwr_w"))]
#[inline]
pub unsafe fn csrwr_w<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 16383, "loongarch::csrwr_w: IMM1 must be 0 to 16383") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("csrwr {0}, {I1}", inlateout(reg) a0 => r0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.csrwr.w", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.loongarch.csrxchg.d`, which becomes `csrxchg`.
///
/// - `IMM2`: 0 to 16383
/// - In `core::arch`: `csrxchg`
/// - In C: `__builtin_loongarch_csrxchg_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.csrxchg.d", "csrxchg", "__builtin_loongarch_csrxchg_d"))]
#[inline]
pub unsafe fn csrxchg_d<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 16383, "loongarch::csrxchg_d: IMM2 must be 0 to 16383") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("csrxchg {0}, {1}, {I2}", inlateout(reg) a0 => r0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.csrxchg.d", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.loongarch.csrxchg.w`, which becomes `csrxchg`.
///
/// - `IMM2`: 0 to 16383
/// - In C: `__builtin_loongarch_csrxchg_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.csrxchg.w", "csrxchg", "__builtin_loongarch_csrxchg_w"))]
#[inline]
pub unsafe fn csrxchg_w<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 16383, "loongarch::csrxchg_w: IMM2 must be 0 to 16383") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("csrxchg {0}, {1}, {I2}", inlateout(reg) a0 => r0, in(reg) a1, I2 = const IMM2, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.csrxchg.w", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.loongarch.dbar`, which becomes `dbar`.
///
/// - `IMM0`: 0 to 32767
/// - In `core::arch`: `dbar`
/// - In C: `__builtin_loongarch_dbar`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.dbar", "__builtin_loongarch_dbar"))]
#[inline]
pub unsafe fn dbar<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 32767, "loongarch::dbar: IMM0 must be 0 to 32767") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dbar {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.dbar", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.loongarch.frecipe.d`, which becomes `frecipe.d`.
///
/// - Features: `d`, `frecipe`
/// - In `core::arch`: `frecipe_d`
/// - In C: `__builtin_loongarch_frecipe_d`
#[doc(alias("llvm.loongarch.frecipe.d", "frecipe.d", "__builtin_loongarch_frecipe_d"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "d,frecipe")]
pub fn frecipe_d(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frecipe.d {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.frecipe.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.frecipe.s`, which becomes `frecipe.s`.
///
/// - Features: `f`, `frecipe`
/// - In `core::arch`: `frecipe_s`
/// - In C: `__builtin_loongarch_frecipe_s`
#[doc(alias("llvm.loongarch.frecipe.s", "frecipe.s", "__builtin_loongarch_frecipe_s"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "f,frecipe")]
pub fn frecipe_s(a0: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frecipe.s {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.frecipe.s", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.frsqrte.d`, which becomes `frsqrte.d`.
///
/// - Features: `d`, `frecipe`
/// - In `core::arch`: `frsqrte_d`
/// - In C: `__builtin_loongarch_frsqrte_d`
#[doc(alias("llvm.loongarch.frsqrte.d", "frsqrte.d", "__builtin_loongarch_frsqrte_d"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "d,frecipe")]
pub fn frsqrte_d(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frsqrte.d {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.frsqrte.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.frsqrte.s`, which becomes `frsqrte.s`.
///
/// - Features: `f`, `frecipe`
/// - In `core::arch`: `frsqrte_s`
/// - In C: `__builtin_loongarch_frsqrte_s`
#[doc(alias("llvm.loongarch.frsqrte.s", "frsqrte.s", "__builtin_loongarch_frsqrte_s"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "f,frecipe")]
pub fn frsqrte_s(a0: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frsqrte.s {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.frsqrte.s", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.ibar`, which becomes `ibar`.
///
/// - `IMM0`: 0 to 32767
/// - In `core::arch`: `ibar`
/// - In C: `__builtin_loongarch_ibar`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.ibar", "__builtin_loongarch_ibar"))]
#[inline]
pub unsafe fn ibar<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 32767, "loongarch::ibar: IMM0 must be 0 to 32767") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ibar {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.ibar", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.loongarch.iocsrrd.b`, which becomes `iocsrrd.b`.
///
/// - In `core::arch`: `iocsrrd_b`
/// - In C: `__builtin_loongarch_iocsrrd_b`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrrd.b", "iocsrrd.b", "__builtin_loongarch_iocsrrd_b"))]
#[inline]
pub unsafe fn iocsrrd_b(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("iocsrrd.b {0}, {1}", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrrd.b", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.iocsrrd.d`, which becomes `iocsrrd.d`.
///
/// - In `core::arch`: `iocsrrd_d`
/// - In C: `__builtin_loongarch_iocsrrd_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrrd.d", "iocsrrd.d", "__builtin_loongarch_iocsrrd_d"))]
#[inline]
pub unsafe fn iocsrrd_d(a0: i32) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("iocsrrd.d {0}, {1}", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrrd.d", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.iocsrrd.h`, which becomes `iocsrrd.h`.
///
/// - In `core::arch`: `iocsrrd_h`
/// - In C: `__builtin_loongarch_iocsrrd_h`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrrd.h", "iocsrrd.h", "__builtin_loongarch_iocsrrd_h"))]
#[inline]
pub unsafe fn iocsrrd_h(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("iocsrrd.h {0}, {1}", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrrd.h", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.iocsrrd.w`, which becomes `iocsrrd.w`.
///
/// - In `core::arch`: `iocsrrd_w`
/// - In C: `__builtin_loongarch_iocsrrd_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrrd.w", "iocsrrd.w", "__builtin_loongarch_iocsrrd_w"))]
#[inline]
pub unsafe fn iocsrrd_w(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("iocsrrd.w {0}, {1}", lateout(reg) r0, in(reg) a0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrrd.w", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.loongarch.iocsrwr.b`, which becomes `iocsrwr.b`.
///
/// - In `core::arch`: `iocsrwr_b`
/// - In C: `__builtin_loongarch_iocsrwr_b`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrwr.b", "iocsrwr.b", "__builtin_loongarch_iocsrwr_b"))]
#[inline]
pub unsafe fn iocsrwr_b(a0: i32, a1: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("iocsrwr.b {0}, {1}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrwr.b", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.iocsrwr.d`, which becomes `iocsrwr.d`.
///
/// - In `core::arch`: `iocsrwr_d`
/// - In C: `__builtin_loongarch_iocsrwr_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrwr.d", "iocsrwr.d", "__builtin_loongarch_iocsrwr_d"))]
#[inline]
pub unsafe fn iocsrwr_d(a0: i64, a1: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("iocsrwr.d {0}, {1}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrwr.d", fn(i64, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.iocsrwr.h`, which becomes `iocsrwr.h`.
///
/// - In `core::arch`: `iocsrwr_h`
/// - In C: `__builtin_loongarch_iocsrwr_h`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrwr.h", "iocsrwr.h", "__builtin_loongarch_iocsrwr_h"))]
#[inline]
pub unsafe fn iocsrwr_h(a0: i32, a1: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("iocsrwr.h {0}, {1}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrwr.h", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.iocsrwr.w`, which becomes `iocsrwr.w`.
///
/// - In `core::arch`: `iocsrwr_w`
/// - In C: `__builtin_loongarch_iocsrwr_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.iocsrwr.w", "iocsrwr.w", "__builtin_loongarch_iocsrwr_w"))]
#[inline]
pub unsafe fn iocsrwr_w(a0: i32, a1: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("iocsrwr.w {0}, {1}", in(reg) a0, in(reg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.iocsrwr.w", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.loongarch.lddir.d`, which becomes `lddir`.
///
/// - `IMM1`: 0 to 255
/// - In `core::arch`: `lddir`
/// - In C: `__builtin_loongarch_lddir_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.lddir.d", "lddir", "__builtin_loongarch_lddir_d"))]
#[inline]
pub unsafe fn lddir_d<const IMM1: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lddir_d: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lddir {0}, {1}, {I1}", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lddir.d", fn(i64, i64) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.loongarch.ldpte.d`, which becomes `ldpte`.
///
/// - `IMM1`: 0 to 255
/// - In `core::arch`: `ldpte`
/// - In C: `__builtin_loongarch_ldpte_d`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.ldpte.d", "ldpte", "__builtin_loongarch_ldpte_d"))]
#[inline]
pub unsafe fn ldpte_d<const IMM1: i64>(a0: i64) {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::ldpte_d: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ldpte {0}, {I1}", in(reg) a0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.ldpte.d", fn(i64, i64) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.loongarch.movfcsr2gr`, which becomes `movfcsr2gr`.
///
/// - `IMM0`: 0 to 3
/// - Features: `f`
/// - In `core::arch`: `movfcsr2gr`
/// - In C: `__builtin_loongarch_movfcsr2gr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.movfcsr2gr", "__builtin_loongarch_movfcsr2gr"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "f")]
pub unsafe fn movfcsr2gr<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "loongarch::movfcsr2gr: IMM0 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("movfcsr2gr {0}, $fcsr{I0}", lateout(reg) r0, I0 = const IMM0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.movfcsr2gr", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.loongarch.movgr2fcsr`, which becomes `movgr2fcsr`.
///
/// - `IMM0`: 0 to 3
/// - Features: `f`
/// - In `core::arch`: `movgr2fcsr`
/// - In C: `__builtin_loongarch_movgr2fcsr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.loongarch.movgr2fcsr", "__builtin_loongarch_movgr2fcsr"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "f")]
pub unsafe fn movgr2fcsr<const IMM0: i32>(a1: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 3, "loongarch::movgr2fcsr: IMM0 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("movgr2fcsr $fcsr{I0}, {0}", in(reg) a1, I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.movgr2fcsr", fn(i32, i32) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.loongarch.syscall`, which becomes `syscall`.
///
/// - `IMM0`: 0 to 32767
/// - In `core::arch`: `syscall`
/// - In C: `__builtin_loongarch_syscall`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.loongarch.syscall", "__builtin_loongarch_syscall"))]
#[inline]
pub unsafe fn syscall<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 32767, "loongarch::syscall: IMM0 must be 0 to 32767") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("syscall {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.syscall", fn(i32) -> ());
        intrinsic(IMM0)
    }
}
