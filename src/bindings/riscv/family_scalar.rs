// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.aes32dsi`, which becomes `aes32dsi`.
///
/// - `IMM2`: 0 to 3
/// - Features: `zknd`
/// - Only on: riscv32
/// - In `core::arch`: `aes32dsi`
/// - In C: `__builtin_riscv_aes32dsi`
#[doc(alias("llvm.riscv.aes32dsi", "__builtin_riscv_aes32dsi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknd")]
pub fn aes32dsi<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "riscv::aes32dsi: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes32dsi {0}, {1}, {2}, {I2}", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes32dsi", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.aes32dsmi`, which becomes `aes32dsmi`.
///
/// - `IMM2`: 0 to 3
/// - Features: `zknd`
/// - Only on: riscv32
/// - In `core::arch`: `aes32dsmi`
/// - In C: `__builtin_riscv_aes32dsmi`
#[doc(alias("llvm.riscv.aes32dsmi", "__builtin_riscv_aes32dsmi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknd")]
pub fn aes32dsmi<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "riscv::aes32dsmi: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes32dsmi {0}, {1}, {2}, {I2}", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes32dsmi", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.aes32esi`, which becomes `aes32esi`.
///
/// - `IMM2`: 0 to 3
/// - Features: `zkne`
/// - Only on: riscv32
/// - In `core::arch`: `aes32esi`
/// - In C: `__builtin_riscv_aes32esi`
#[doc(alias("llvm.riscv.aes32esi", "__builtin_riscv_aes32esi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zkne")]
pub fn aes32esi<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "riscv::aes32esi: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes32esi {0}, {1}, {2}, {I2}", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes32esi", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.aes32esmi`, which becomes `aes32esmi`.
///
/// - `IMM2`: 0 to 3
/// - Features: `zkne`
/// - Only on: riscv32
/// - In `core::arch`: `aes32esmi`
/// - In C: `__builtin_riscv_aes32esmi`
#[doc(alias("llvm.riscv.aes32esmi", "__builtin_riscv_aes32esmi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zkne")]
pub fn aes32esmi<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "riscv::aes32esmi: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes32esmi {0}, {1}, {2}, {I2}", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes32esmi", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.aes64ds`, which becomes `aes64ds`.
///
/// - Features: `zknd`
/// - Only on: riscv64
/// - In `core::arch`: `aes64ds`
/// - In C: `__builtin_riscv_aes64ds`
#[doc(alias("llvm.riscv.aes64ds", "__builtin_riscv_aes64ds"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknd")]
pub fn aes64ds(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes64ds {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes64ds", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.aes64dsm`, which becomes `aes64dsm`.
///
/// - Features: `zknd`
/// - Only on: riscv64
/// - In `core::arch`: `aes64dsm`
/// - In C: `__builtin_riscv_aes64dsm`
#[doc(alias("llvm.riscv.aes64dsm", "__builtin_riscv_aes64dsm"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknd")]
pub fn aes64dsm(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes64dsm {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes64dsm", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.aes64es`, which becomes `aes64es`.
///
/// - Features: `zkne`
/// - Only on: riscv64
/// - In `core::arch`: `aes64es`
/// - In C: `__builtin_riscv_aes64es`
#[doc(alias("llvm.riscv.aes64es", "__builtin_riscv_aes64es"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zkne")]
pub fn aes64es(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes64es {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes64es", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.aes64esm`, which becomes `aes64esm`.
///
/// - Features: `zkne`
/// - Only on: riscv64
/// - In `core::arch`: `aes64esm`
/// - In C: `__builtin_riscv_aes64esm`
#[doc(alias("llvm.riscv.aes64esm", "__builtin_riscv_aes64esm"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zkne")]
pub fn aes64esm(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes64esm {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes64esm", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.aes64im`, which becomes `aes64im`.
///
/// - Features: `zknd`
/// - Only on: riscv64
/// - In `core::arch`: `aes64im`
/// - In C: `__builtin_riscv_aes64im`
#[doc(alias("llvm.riscv.aes64im", "__builtin_riscv_aes64im"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknd")]
pub fn aes64im(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes64im {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes64im", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.aes64ks1i`, which becomes `aes64ks1i`.
///
/// - `IMM1`: 0 to 10
/// - Features: `zknd`
/// - Only on: riscv64
/// - In C: `__builtin_riscv_aes64ks1i`
#[doc(alias("llvm.riscv.aes64ks1i", "__builtin_riscv_aes64ks1i"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknd")]
pub fn aes64ks1i<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 10, "riscv::aes64ks1i: IMM1 must be 0 to 10") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes64ks1i {0}, {1}, {I1}", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes64ks1i", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.riscv.aes64ks2`, which becomes `aes64ks2`.
///
/// - Features: `zknd`
/// - Only on: riscv64
/// - In C: `__builtin_riscv_aes64ks2`
#[doc(alias("llvm.riscv.aes64ks2", "__builtin_riscv_aes64ks2"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknd")]
pub fn aes64ks2(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aes64ks2 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.aes64ks2", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.brev8.i32`, which becomes `brev8`.
///
/// - Features: `zbkb`
#[doc(alias("llvm.riscv.brev8.i32", "llvm.riscv.brev8", "brev8"))]
#[inline]
#[target_feature(enable = "zbkb")]
pub fn brev8_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("brev8 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.brev8.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.brev8.i64`, which becomes `brev8`.
///
/// - Features: `zbkb`
/// - Only on: riscv64
#[doc(alias("llvm.riscv.brev8.i64", "llvm.riscv.brev8", "brev8"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zbkb")]
pub fn brev8_i64(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("brev8 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.brev8.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.clmul.i32`, which becomes `clmul`.
///
/// - Features: `zbkc`
#[doc(alias("llvm.riscv.clmul.i32", "llvm.riscv.clmul", "clmul"))]
#[inline]
#[target_feature(enable = "zbkc")]
pub fn clmul_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("clmul {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.clmul.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.clmul.i64`, which becomes `clmul`.
///
/// - Features: `zbkc`
/// - Only on: riscv64
#[doc(alias("llvm.riscv.clmul.i64", "llvm.riscv.clmul", "clmul"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zbkc")]
pub fn clmul_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("clmul {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.clmul.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.clmulh.i32`, which becomes `clmulh`.
///
/// - Features: `zbkc`
#[doc(alias("llvm.riscv.clmulh.i32", "llvm.riscv.clmulh", "clmulh"))]
#[inline]
#[target_feature(enable = "zbkc")]
pub fn clmulh_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_arch = "riscv64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("slli {0}, {2}, 32\nslli {3}, {1}, 32\nclmulh {0}, {3}, {0}\nsrli {0}, {0}, 32", out(reg) r0, in(reg) a0, in(reg) a1, out(reg) _, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "riscv32"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("clmulh {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.clmulh.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.clmulh.i64`, which becomes `clmulh`.
///
/// - Features: `zbkc`
/// - Only on: riscv64
#[doc(alias("llvm.riscv.clmulh.i64", "llvm.riscv.clmulh", "clmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zbkc")]
pub fn clmulh_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("clmulh {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.clmulh.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.clmulr.i32`, which becomes `clmulr`.
///
/// - Features: `zbc`
#[doc(alias("llvm.riscv.clmulr.i32", "llvm.riscv.clmulr", "clmulr"))]
#[inline]
#[target_feature(enable = "zbc")]
pub fn clmulr_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_arch = "riscv64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("slli {0}, {2}, 32\nslli {3}, {1}, 32\nclmulr {0}, {3}, {0}\nsrli {0}, {0}, 32", out(reg) r0, in(reg) a0, in(reg) a1, out(reg) _, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "riscv32"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("clmulr {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.clmulr.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.clmulr.i64`, which becomes `clmulr`.
///
/// - Features: `zbc`
/// - Only on: riscv64
#[doc(alias("llvm.riscv.clmulr.i64", "llvm.riscv.clmulr", "clmulr"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zbc")]
pub fn clmulr_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("clmulr {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.clmulr.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.mips.ehb`, which becomes `mips.ehb`.
///
/// - The CPU must also have: `xmipsexectl`
/// - In C: `__builtin_riscv_mips_ehb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.mips.ehb", "mips.ehb", "__builtin_riscv_mips_ehb"))]
#[inline]
pub unsafe fn mips_ehb() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xmipsexectl"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".option push\n.option arch, +xmipsexectl\nmips.ehb\n.option pop", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xmipsexectl")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.mips.ehb", fn() -> ());
        intrinsic()
    }
}

/// `llvm.riscv.mips.ihb`, which becomes `mips.ihb`.
///
/// - The CPU must also have: `xmipsexectl`
/// - In C: `__builtin_riscv_mips_ihb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.mips.ihb", "mips.ihb", "__builtin_riscv_mips_ihb"))]
#[inline]
pub unsafe fn mips_ihb() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xmipsexectl"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".option push\n.option arch, +xmipsexectl\nmips.ihb\n.option pop", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xmipsexectl")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.mips.ihb", fn() -> ());
        intrinsic()
    }
}

/// `llvm.riscv.mips.pause`, which becomes `mips.pause`.
///
/// - The CPU must also have: `xmipsexectl`
/// - In C: `__builtin_riscv_mips_pause`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.mips.pause", "mips.pause", "__builtin_riscv_mips_pause"))]
#[inline]
pub unsafe fn mips_pause() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xmipsexectl"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".option push\n.option arch, +xmipsexectl\nmips.pause\n.option pop", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xmipsexectl")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.mips.pause", fn() -> ());
        intrinsic()
    }
}

/// `llvm.riscv.mopr.i32`, which becomes `mop.r.1`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `zimop`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.mopr.i32", "llvm.riscv.mopr", "mop.r.1"))]
#[inline]
pub unsafe fn mopr_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::mopr_i32: IMM1 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +zimop\nmop.r.{I1} {0}, {1}\n.option pop", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.mopr.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.riscv.mopr.i64`, which becomes `mop.r.1`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `zimop`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.mopr.i64", "llvm.riscv.mopr", "mop.r.1"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
pub unsafe fn mopr_i64<const IMM1: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "riscv::mopr_i64: IMM1 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +zimop\nmop.r.{I1} {0}, {1}\n.option pop", lateout(reg) r0, in(reg) a0, I1 = const IMM1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.mopr.i64", fn(i64, i64) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.riscv.moprr.i32`, which becomes `mop.rr.1`.
///
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `zimop`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.moprr.i32", "llvm.riscv.moprr", "mop.rr.1"))]
#[inline]
pub unsafe fn moprr_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "riscv::moprr_i32: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +zimop\nmop.rr.{I2} {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.moprr.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.moprr.i64`, which becomes `mop.rr.1`.
///
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `zimop`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.moprr.i64", "llvm.riscv.moprr", "mop.rr.1"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
pub unsafe fn moprr_i64<const IMM2: i64>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "riscv::moprr_i64: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".option push\n.option arch, +zimop\nmop.rr.{I2} {0}, {1}, {2}\n.option pop", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zimop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.moprr.i64", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.orc.b.i32`, which becomes `orc.b`.
///
/// - Features: `zbb`
#[doc(alias("llvm.riscv.orc.b.i32", "llvm.riscv.orc.b", "orc.b"))]
#[inline]
#[target_feature(enable = "zbb")]
pub fn orc_b_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("orc.b {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.orc.b.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.orc.b.i64`, which becomes `orc.b`.
///
/// - Features: `zbb`
/// - Only on: riscv64
#[doc(alias("llvm.riscv.orc.b.i64", "llvm.riscv.orc.b", "orc.b"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zbb")]
pub fn orc_b_i64(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("orc.b {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.orc.b.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.pause`, which becomes `pause`.
///
/// - The CPU must also have: `zihintpause`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.riscv.pause"))]
#[inline]
pub unsafe fn pause() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zihintpause"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".option push\n.option arch, +zihintpause\npause\n.option pop", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "zihintpause")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.pause", fn() -> ());
        intrinsic()
    }
}

/// `llvm.riscv.sha256sig0`, which becomes `sha256sig0`.
///
/// - Features: `zknh`
/// - In `core::arch`: `sha256sig0`
#[doc(alias("llvm.riscv.sha256sig0"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha256sig0(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha256sig0 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha256sig0", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha256sig1`, which becomes `sha256sig1`.
///
/// - Features: `zknh`
/// - In `core::arch`: `sha256sig1`
#[doc(alias("llvm.riscv.sha256sig1"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha256sig1(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha256sig1 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha256sig1", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha256sum0`, which becomes `sha256sum0`.
///
/// - Features: `zknh`
/// - In `core::arch`: `sha256sum0`
#[doc(alias("llvm.riscv.sha256sum0"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha256sum0(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha256sum0 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha256sum0", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha256sum1`, which becomes `sha256sum1`.
///
/// - Features: `zknh`
/// - In `core::arch`: `sha256sum1`
#[doc(alias("llvm.riscv.sha256sum1"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha256sum1(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha256sum1 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha256sum1", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha512sig0`, which becomes `sha512sig0`.
///
/// - Features: `zknh`
/// - Only on: riscv64
/// - In `core::arch`: `sha512sig0`
/// - In C: `__builtin_riscv_sha512sig0`
#[doc(alias("llvm.riscv.sha512sig0", "__builtin_riscv_sha512sig0"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sig0(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sig0 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sig0", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha512sig0h`, which becomes `sha512sig0h`.
///
/// - Features: `zknh`
/// - Only on: riscv32
/// - In `core::arch`: `sha512sig0h`
/// - In C: `__builtin_riscv_sha512sig0h`
#[doc(alias("llvm.riscv.sha512sig0h", "__builtin_riscv_sha512sig0h"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sig0h(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sig0h {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sig0h", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sha512sig0l`, which becomes `sha512sig0l`.
///
/// - Features: `zknh`
/// - Only on: riscv32
/// - In `core::arch`: `sha512sig0l`
/// - In C: `__builtin_riscv_sha512sig0l`
#[doc(alias("llvm.riscv.sha512sig0l", "__builtin_riscv_sha512sig0l"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sig0l(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sig0l {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sig0l", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sha512sig1`, which becomes `sha512sig1`.
///
/// - Features: `zknh`
/// - Only on: riscv64
/// - In `core::arch`: `sha512sig1`
/// - In C: `__builtin_riscv_sha512sig1`
#[doc(alias("llvm.riscv.sha512sig1", "__builtin_riscv_sha512sig1"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sig1(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sig1 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sig1", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha512sig1h`, which becomes `sha512sig1h`.
///
/// - Features: `zknh`
/// - Only on: riscv32
/// - In `core::arch`: `sha512sig1h`
/// - In C: `__builtin_riscv_sha512sig1h`
#[doc(alias("llvm.riscv.sha512sig1h", "__builtin_riscv_sha512sig1h"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sig1h(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sig1h {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sig1h", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sha512sig1l`, which becomes `sha512sig1l`.
///
/// - Features: `zknh`
/// - Only on: riscv32
/// - In `core::arch`: `sha512sig1l`
/// - In C: `__builtin_riscv_sha512sig1l`
#[doc(alias("llvm.riscv.sha512sig1l", "__builtin_riscv_sha512sig1l"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sig1l(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sig1l {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sig1l", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sha512sum0`, which becomes `sha512sum0`.
///
/// - Features: `zknh`
/// - Only on: riscv64
/// - In `core::arch`: `sha512sum0`
/// - In C: `__builtin_riscv_sha512sum0`
#[doc(alias("llvm.riscv.sha512sum0", "__builtin_riscv_sha512sum0"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sum0(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sum0 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sum0", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha512sum0r`, which becomes `sha512sum0r`.
///
/// - Features: `zknh`
/// - Only on: riscv32
/// - In `core::arch`: `sha512sum0r`
/// - In C: `__builtin_riscv_sha512sum0r`
#[doc(alias("llvm.riscv.sha512sum0r", "__builtin_riscv_sha512sum0r"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sum0r(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sum0r {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sum0r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sha512sum1`, which becomes `sha512sum1`.
///
/// - Features: `zknh`
/// - Only on: riscv64
/// - In `core::arch`: `sha512sum1`
/// - In C: `__builtin_riscv_sha512sum1`
#[doc(alias("llvm.riscv.sha512sum1", "__builtin_riscv_sha512sum1"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sum1(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sum1 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sum1", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sha512sum1r`, which becomes `sha512sum1r`.
///
/// - Features: `zknh`
/// - Only on: riscv32
/// - In `core::arch`: `sha512sum1r`
/// - In C: `__builtin_riscv_sha512sum1r`
#[doc(alias("llvm.riscv.sha512sum1r", "__builtin_riscv_sha512sum1r"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zknh")]
pub fn sha512sum1r(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sha512sum1r {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sha512sum1r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.sm3p0`, which becomes `sm3p0`.
///
/// - Features: `zksh`
/// - In `core::arch`: `sm3p0`
#[doc(alias("llvm.riscv.sm3p0"))]
#[inline]
#[target_feature(enable = "zksh")]
pub fn sm3p0(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3p0 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sm3p0", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sm3p1`, which becomes `sm3p1`.
///
/// - Features: `zksh`
/// - In `core::arch`: `sm3p1`
#[doc(alias("llvm.riscv.sm3p1"))]
#[inline]
#[target_feature(enable = "zksh")]
pub fn sm3p1(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3p1 {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sm3p1", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.sm4ed`, which becomes `sm4ed`.
///
/// - `IMM2`: 0 to 3
/// - Features: `zksed`
/// - In `core::arch`: `sm4ed`
#[doc(alias("llvm.riscv.sm4ed"))]
#[inline]
#[target_feature(enable = "zksed")]
pub fn sm4ed<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "riscv::sm4ed: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm4ed {0}, {1}, {2}, {I2}", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sm4ed", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.sm4ks`, which becomes `sm4ks`.
///
/// - `IMM2`: 0 to 3
/// - Features: `zksed`
/// - In `core::arch`: `sm4ks`
#[doc(alias("llvm.riscv.sm4ks"))]
#[inline]
#[target_feature(enable = "zksed")]
pub fn sm4ks<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "riscv::sm4ks: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm4ks {0}, {1}, {2}, {I2}", lateout(reg) r0, in(reg) a0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.sm4ks", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.riscv.unzip.i32`, which becomes `unzip`.
///
/// - Features: `zbkb`
/// - Only on: riscv32
/// - In `core::arch`: `unzip`
#[doc(alias("llvm.riscv.unzip.i32", "llvm.riscv.unzip", "unzip"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zbkb")]
pub fn unzip_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("unzip {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.unzip.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.xperm4.i32`, which becomes `xperm4`.
///
/// - Features: `zbkx`
/// - Only on: riscv32
#[doc(alias("llvm.riscv.xperm4.i32", "llvm.riscv.xperm4", "xperm4"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zbkx")]
pub fn xperm4_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xperm4 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.xperm4.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.xperm4.i64`, which becomes `xperm4`.
///
/// - Features: `zbkx`
/// - Only on: riscv64
#[doc(alias("llvm.riscv.xperm4.i64", "llvm.riscv.xperm4", "xperm4"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zbkx")]
pub fn xperm4_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xperm4 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.xperm4.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.xperm8.i32`, which becomes `xperm8`.
///
/// - Features: `zbkx`
/// - Only on: riscv32
#[doc(alias("llvm.riscv.xperm8.i32", "llvm.riscv.xperm8", "xperm8"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zbkx")]
pub fn xperm8_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xperm8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.xperm8.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.xperm8.i64`, which becomes `xperm8`.
///
/// - Features: `zbkx`
/// - Only on: riscv64
#[doc(alias("llvm.riscv.xperm8.i64", "llvm.riscv.xperm8", "xperm8"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv64"))]
#[inline]
#[target_feature(enable = "zbkx")]
pub fn xperm8_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xperm8 {0}, {1}, {2}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.xperm8.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.zip.i32`, which becomes `zip`.
///
/// - Features: `zbkb`
/// - Only on: riscv32
/// - In `core::arch`: `zip`
#[doc(alias("llvm.riscv.zip.i32", "llvm.riscv.zip", "zip"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "riscv32"))]
#[inline]
#[target_feature(enable = "zbkb")]
pub fn zip_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("zip {0}, {1}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.riscv.zip.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}
