// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.cls`, which becomes `cls`.
#[doc(alias("llvm.aarch64.cls"))]
#[inline]
pub fn cls(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("cls {0:w}, {1:w}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.cls", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.cls64`, which becomes `cls`.
#[doc(alias("llvm.aarch64.cls64", "cls"))]
#[inline]
pub fn cls64(a0: i64) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("cls {0:x}, {1:x}", lateout(reg) r0, in(reg) a0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.cls64", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.crc32b`, which becomes `crc32b`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32b`
#[doc(alias("llvm.aarch64.crc32b", "__crc32b"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32b(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32b {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32b", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.crc32cb`, which becomes `crc32cb`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32cb`
#[doc(alias("llvm.aarch64.crc32cb", "__crc32cb"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32cb(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32cb {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32cb", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.crc32ch`, which becomes `crc32ch`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32ch`
#[doc(alias("llvm.aarch64.crc32ch", "__crc32ch"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32ch(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32ch {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32ch", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.crc32cw`, which becomes `crc32cw`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32cd`, `__crc32cw`
#[doc(alias("llvm.aarch64.crc32cw", "__crc32cd", "__crc32cw"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32cw(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::__crc32cw(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32cw {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32cw", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.crc32cx`, which becomes `crc32cx`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32cd`
#[doc(alias("llvm.aarch64.crc32cx", "__crc32cd"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32cx(a0: i32, a1: i64) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::__crc32cd(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32cx {0:w}, {1:w}, {2:x}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32cx", fn(i32, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.crc32h`, which becomes `crc32h`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32h`
#[doc(alias("llvm.aarch64.crc32h", "__crc32h"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32h(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32h {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32h", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.crc32w`, which becomes `crc32w`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32d`, `__crc32w`
#[doc(alias("llvm.aarch64.crc32w", "__crc32d", "__crc32w"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32w(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::__crc32w(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32w {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.crc32x`, which becomes `crc32x`.
///
/// - Features: `crc`
/// - In `core::arch`: `__crc32d`
#[doc(alias("llvm.aarch64.crc32x", "__crc32d"))]
#[inline]
#[target_feature(enable = "crc")]
pub fn crc32x(a0: i32, a1: i64) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::__crc32d(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("crc32x {0:w}, {1:w}, {2:x}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crc32x", fn(i32, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.fjcvtzs`, which becomes `fjcvtzs`.
///
/// - Features: `jsconv`, `neon`
/// - In `core::arch`: `__jcvt`
#[doc(alias("llvm.aarch64.fjcvtzs", "__jcvt"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "jsconv,neon")]
pub fn fjcvtzs(a0: f64) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fjcvtzs {0:w}, {1:d}", lateout(reg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.fjcvtzs", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint32x.f32`, which becomes `frint32x`.
///
/// - Features: `frintts`, `neon`
#[doc(alias("llvm.aarch64.frint32x.f32", "llvm.aarch64.frint32x", "frint32x"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint32x_f32(a0: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint32x {0:s}, {1:s}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint32x.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint32x.f64`, which becomes `frint32x`.
///
/// - Features: `frintts`, `neon`
/// - In `core::arch`: `vrnd32x_f64`
#[doc(alias("llvm.aarch64.frint32x.f64", "llvm.aarch64.frint32x", "frint32x", "vrnd32x_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint32x_f64(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint32x {0:d}, {1:d}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint32x.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint32z.f32`, which becomes `frint32z`.
///
/// - Features: `frintts`, `neon`
#[doc(alias("llvm.aarch64.frint32z.f32", "llvm.aarch64.frint32z", "frint32z"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint32z_f32(a0: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint32z {0:s}, {1:s}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint32z.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint32z.f64`, which becomes `frint32z`.
///
/// - Features: `frintts`, `neon`
/// - In `core::arch`: `vrnd32z_f64`
#[doc(alias("llvm.aarch64.frint32z.f64", "llvm.aarch64.frint32z", "frint32z", "vrnd32z_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint32z_f64(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint32z {0:d}, {1:d}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint32z.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint64x.f32`, which becomes `frint64x`.
///
/// - Features: `frintts`, `neon`
#[doc(alias("llvm.aarch64.frint64x.f32", "llvm.aarch64.frint64x", "frint64x"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint64x_f32(a0: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint64x {0:s}, {1:s}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint64x.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint64x.f64`, which becomes `frint64x`.
///
/// - Features: `frintts`, `neon`
/// - In `core::arch`: `vrnd64x_f64`
#[doc(alias("llvm.aarch64.frint64x.f64", "llvm.aarch64.frint64x", "frint64x", "vrnd64x_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint64x_f64(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint64x {0:d}, {1:d}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint64x.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint64z.f32`, which becomes `frint64z`.
///
/// - Features: `frintts`, `neon`
#[doc(alias("llvm.aarch64.frint64z.f32", "llvm.aarch64.frint64z", "frint64z"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint64z_f32(a0: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint64z {0:s}, {1:s}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint64z.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.frint64z.f64`, which becomes `frint64z`.
///
/// - Features: `frintts`, `neon`
/// - In `core::arch`: `vrnd64z_f64`
#[doc(alias("llvm.aarch64.frint64z.f64", "llvm.aarch64.frint64z", "frint64z", "vrnd64z_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "frintts,neon")]
pub fn frint64z_f64(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("frint64z {0:d}, {1:d}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.frint64z.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sdiv.i32`, which becomes `sdiv`.
#[doc(alias("llvm.aarch64.sdiv.i32", "llvm.aarch64.sdiv", "sdiv"))]
#[inline]
pub fn sdiv_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sdiv {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sdiv.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sdiv.i64`, which becomes `sdiv`.
#[doc(alias("llvm.aarch64.sdiv.i64", "llvm.aarch64.sdiv", "sdiv"))]
#[inline]
pub fn sdiv_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sdiv {0:x}, {1:x}, {2:x}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sdiv.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sisd.fabd.f16`, which becomes `fabd`.
///
/// - Features: `fp16`, `neon`
#[doc(alias("llvm.aarch64.sisd.fabd.f16", "llvm.aarch64.sisd.fabd", "fabd"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "fp16,neon")]
pub fn sisd_fabd_f16(a0: F16, a1: F16) -> F16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("fabd {0:h}, {1:h}, {2:h}", lateout(vreg) r0, in(vreg) a0.to_bits() as i32, in(vreg) a1.to_bits() as i32, options(pure, nomem, nostack));
        F16::from_bits(r0 as u16)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sisd.fabd.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.sisd.fabd.f32`, which becomes `fabd`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.sisd.fabd.f32", "llvm.aarch64.sisd.fabd", "fabd"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "neon")]
pub fn sisd_fabd_f32(a0: f32, a1: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fabd {0:s}, {1:s}, {2:s}", lateout(vreg) r0, in(vreg) a0, in(vreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sisd.fabd.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sisd.fabd.f64`, which becomes `fabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabdd_f64`
#[doc(alias("llvm.aarch64.sisd.fabd.f64", "llvm.aarch64.sisd.fabd", "fabd", "vabdd_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "neon")]
pub fn sisd_fabd_f64(a0: f64, a1: f64) -> f64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vabdd_f64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fabd {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0, in(vreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sisd.fabd.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sisd.fabd.v1f64`, which becomes `fabd`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.sisd.fabd.v1f64", "llvm.aarch64.sisd.fabd", "fabd"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "neon")]
pub fn sisd_fabd_v1f64(a0: f64x1, a1: f64x1) -> f64x1 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fabd {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sisd.fabd.v1f64", fn(Simd<f64, 1>, Simd<f64, 1>) -> Simd<f64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.sisd.fcvtxn`, which becomes `fcvtxn`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.sisd.fcvtxn", "fcvtxn"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
#[target_feature(enable = "neon")]
pub fn sisd_fcvtxn(a0: f64) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fcvtxn {0:s}, {1:d}", lateout(vreg) r0, in(vreg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sisd.fcvtxn", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.udiv.i32`, which becomes `udiv`.
#[doc(alias("llvm.aarch64.udiv.i32", "llvm.aarch64.udiv", "udiv"))]
#[inline]
pub fn udiv_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("udiv {0:w}, {1:w}, {2:w}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.udiv.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.udiv.i64`, which becomes `udiv`.
#[doc(alias("llvm.aarch64.udiv.i64", "llvm.aarch64.udiv", "udiv"))]
#[inline]
pub fn udiv_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("udiv {0:x}, {1:x}, {2:x}", lateout(reg) r0, in(reg) a0, in(reg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.udiv.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}
