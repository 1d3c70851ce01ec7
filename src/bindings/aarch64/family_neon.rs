// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.neon.abs.i64`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabsd_s64`
#[doc(alias("llvm.aarch64.neon.abs.i64", "llvm.aarch64.neon.abs", "abs", "vabsd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_i64(a0: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vabsd_s64(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nabs {2:d}, {2:d}\nfmov {0:x}, {2:d}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.abs.v16i8`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabsq_s8`
#[doc(alias("llvm.aarch64.neon.abs.v16i8", "llvm.aarch64.neon.abs", "abs", "vabsq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v16i8(a0: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabsq_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("abs {0:v}.16b, {1:v}.16b", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.abs.v1i64`, which becomes no instruction of its own.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.abs.v1i64", "llvm.aarch64.neon.abs"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v1i64(a0: i64x1) -> i64x1 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("abs {0:d}, {1:d}", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v1i64", fn(Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.abs.v2i32`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabs_s32`
#[doc(alias("llvm.aarch64.neon.abs.v2i32", "llvm.aarch64.neon.abs", "abs", "vabs_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v2i32(a0: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabs_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nabs {0:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.abs.v2i64`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabsq_s64`
#[doc(alias("llvm.aarch64.neon.abs.v2i64", "llvm.aarch64.neon.abs", "abs", "vabsq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v2i64(a0: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabsq_s64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nabs {0:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v2i64", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.abs.v4i16`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabs_s16`
#[doc(alias("llvm.aarch64.neon.abs.v4i16", "llvm.aarch64.neon.abs", "abs", "vabs_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v4i16(a0: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabs_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nabs {0:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.abs.v4i32`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabsq_s32`
#[doc(alias("llvm.aarch64.neon.abs.v4i32", "llvm.aarch64.neon.abs", "abs", "vabsq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v4i32(a0: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabsq_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nabs {0:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.abs.v8i16`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabsq_s16`
#[doc(alias("llvm.aarch64.neon.abs.v8i16", "llvm.aarch64.neon.abs", "abs", "vabsq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v8i16(a0: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabsq_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nabs {0:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.abs.v8i8`, which becomes `abs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabs_s8`
#[doc(alias("llvm.aarch64.neon.abs.v8i8", "llvm.aarch64.neon.abs", "abs", "vabs_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_abs_v8i8(a0: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabs_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\nabs {0:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.abs.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.addhn.v2i32`, which becomes `addhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddhn_s64`, `vaddhn_u64`
#[doc(alias("llvm.aarch64.neon.addhn.v2i32", "llvm.aarch64.neon.addhn", "addhn", "vaddhn_s64", "vaddhn_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addhn_v2i32(a0: i64x2, a1: i64x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addhn {0:v}.2s, {1:v}.2d, {2:v}.2d", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\naddhn {0:v}.2s, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addhn.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addhn.v4i16`, which becomes `addhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddhn_s32`, `vaddhn_u32`
#[doc(alias("llvm.aarch64.neon.addhn.v4i16", "llvm.aarch64.neon.addhn", "addhn", "vaddhn_s32", "vaddhn_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addhn_v4i16(a0: i32x4, a1: i32x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addhn {0:v}.4h, {1:v}.4s, {2:v}.4s", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\naddhn {0:v}.4h, {3:v}.4s, {0:v}.4s\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addhn.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addhn.v8i8`, which becomes `addhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddhn_s16`, `vaddhn_u16`
#[doc(alias("llvm.aarch64.neon.addhn.v8i8", "llvm.aarch64.neon.addhn", "addhn", "vaddhn_s16", "vaddhn_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addhn_v8i8(a0: i16x8, a1: i16x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addhn {0:v}.8b, {1:v}.8h, {2:v}.8h", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\naddhn {0:v}.8b, {3:v}.8h, {0:v}.8h\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addhn.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addp.v16i8`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddq_s8`, `vpaddq_u8`
#[doc(alias("llvm.aarch64.neon.addp.v16i8", "llvm.aarch64.neon.addp", "addp", "vpaddq_s8", "vpaddq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addp_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addp {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addp.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addp.v2i32`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpadd_s32`, `vpadd_u32`
#[doc(alias("llvm.aarch64.neon.addp.v2i32", "llvm.aarch64.neon.addp", "addp", "vpadd_s32", "vpadd_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addp_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addp {0:v}.2s, {1:v}.2s, {2:v}.2s", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\naddp {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addp.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addp.v2i64`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddq_s64`, `vpaddq_u64`
#[doc(alias("llvm.aarch64.neon.addp.v2i64", "llvm.aarch64.neon.addp", "addp", "vpaddq_s64", "vpaddq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addp_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addp {0:v}.2d, {1:v}.2d, {2:v}.2d", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\naddp {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addp.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addp.v4i16`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpadd_s16`, `vpadd_u16`
#[doc(alias("llvm.aarch64.neon.addp.v4i16", "llvm.aarch64.neon.addp", "addp", "vpadd_s16", "vpadd_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addp_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addp {0:v}.4h, {1:v}.4h, {2:v}.4h", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\naddp {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addp.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addp.v4i32`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddq_s32`, `vpaddq_u32`
#[doc(alias("llvm.aarch64.neon.addp.v4i32", "llvm.aarch64.neon.addp", "addp", "vpaddq_s32", "vpaddq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addp_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addp {0:v}.4s, {1:v}.4s, {2:v}.4s", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\naddp {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addp.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addp.v8i16`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddq_s16`, `vpaddq_u16`
#[doc(alias("llvm.aarch64.neon.addp.v8i16", "llvm.aarch64.neon.addp", "addp", "vpaddq_s16", "vpaddq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addp_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addp {0:v}.8h, {1:v}.8h, {2:v}.8h", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\naddp {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addp.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.addp.v8i8`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpadd_s8`, `vpadd_u8`
#[doc(alias("llvm.aarch64.neon.addp.v8i8", "llvm.aarch64.neon.addp", "addp", "vpadd_s8", "vpadd_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_addp_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addp {0:v}.8b, {1:v}.8b, {2:v}.8b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\naddp {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.addp.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.cls.v16i8`, which becomes `cls`.
///
/// - Features: `neon`
/// - In `core::arch`: `vclsq_s8`, `vclsq_u8`
#[doc(alias("llvm.aarch64.neon.cls.v16i8", "llvm.aarch64.neon.cls", "cls", "vclsq_s8", "vclsq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_cls_v16i8(a0: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vclsq_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("cls {0:v}.16b, {1:v}.16b", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.cls.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.cls.v2i32`, which becomes `cls`.
///
/// - Features: `neon`
/// - In `core::arch`: `vcls_s32`, `vcls_u32`
#[doc(alias("llvm.aarch64.neon.cls.v2i32", "llvm.aarch64.neon.cls", "cls", "vcls_s32", "vcls_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_cls_v2i32(a0: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vcls_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\ncls {0:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.cls.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.cls.v4i16`, which becomes `cls`.
///
/// - Features: `neon`
/// - In `core::arch`: `vcls_s16`, `vcls_u16`
#[doc(alias("llvm.aarch64.neon.cls.v4i16", "llvm.aarch64.neon.cls", "cls", "vcls_s16", "vcls_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_cls_v4i16(a0: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vcls_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\ncls {0:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.cls.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.cls.v4i32`, which becomes `cls`.
///
/// - Features: `neon`
/// - In `core::arch`: `vclsq_s32`, `vclsq_u32`
#[doc(alias("llvm.aarch64.neon.cls.v4i32", "llvm.aarch64.neon.cls", "cls", "vclsq_s32", "vclsq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_cls_v4i32(a0: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vclsq_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\ncls {0:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.cls.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.cls.v8i16`, which becomes `cls`.
///
/// - Features: `neon`
/// - In `core::arch`: `vclsq_s16`, `vclsq_u16`
#[doc(alias("llvm.aarch64.neon.cls.v8i16", "llvm.aarch64.neon.cls", "cls", "vclsq_s16", "vclsq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_cls_v8i16(a0: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vclsq_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\ncls {0:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.cls.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.cls.v8i8`, which becomes `cls`.
///
/// - Features: `neon`
/// - In `core::arch`: `vcls_s8`, `vcls_u8`
#[doc(alias("llvm.aarch64.neon.cls.v8i8", "llvm.aarch64.neon.cls", "cls", "vcls_s8", "vcls_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_cls_v8i8(a0: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vcls_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\ncls {0:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.cls.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.pmul.v16i8`, which becomes `pmul`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmulq_p8`
#[doc(alias("llvm.aarch64.neon.pmul.v16i8", "llvm.aarch64.neon.pmul", "pmul", "vmulq_p8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_pmul_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmulq_p8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("pmul {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.pmul.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.pmul.v8i8`, which becomes `pmul`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmul_p8`
#[doc(alias("llvm.aarch64.neon.pmul.v8i8", "llvm.aarch64.neon.pmul", "pmul", "vmul_p8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_pmul_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmul_p8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\npmul {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.pmul.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.pmull64`, which becomes `pmull`.
///
/// - Features: `aes`, `neon`
/// - In `core::arch`: `vmull_p64`
#[doc(alias("llvm.aarch64.neon.pmull64", "pmull", "vmull_p64"))]
#[inline]
#[target_feature(enable = "aes,neon")]
pub fn neon_pmull64(a0: i64, a1: i64) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {2:x}\nfmov {3:d}, {1:x}\npmull {0:v}.1q, {3:v}.1d, {0:v}.1d", out(vreg) r0, in(reg) a0, in(reg) a1, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.pmull64", fn(i64, i64) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.neon.pmull.v8i16`, which becomes `pmull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmull_p8`
#[doc(alias("llvm.aarch64.neon.pmull.v8i16", "llvm.aarch64.neon.pmull", "pmull", "vmull_p8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_pmull_v8i16(a0: i8x8, a1: i8x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmull_p8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\npmull {0:v}.8h, {3:v}.8b, {0:v}.8b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.pmull.v8i16", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.raddhn.v2i32`, which becomes `raddhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vraddhn_s64`, `vraddhn_u64`
#[doc(alias("llvm.aarch64.neon.raddhn.v2i32", "llvm.aarch64.neon.raddhn", "raddhn", "vraddhn_s64", "vraddhn_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_raddhn_v2i32(a0: i64x2, a1: i64x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vraddhn_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nraddhn {0:v}.2s, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.raddhn.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.raddhn.v4i16`, which becomes `raddhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vraddhn_s32`, `vraddhn_u32`
#[doc(alias("llvm.aarch64.neon.raddhn.v4i16", "llvm.aarch64.neon.raddhn", "raddhn", "vraddhn_s32", "vraddhn_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_raddhn_v4i16(a0: i32x4, a1: i32x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vraddhn_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nraddhn {0:v}.4h, {3:v}.4s, {0:v}.4s\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.raddhn.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.raddhn.v8i8`, which becomes `raddhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vraddhn_s16`, `vraddhn_u16`
#[doc(alias("llvm.aarch64.neon.raddhn.v8i8", "llvm.aarch64.neon.raddhn", "raddhn", "vraddhn_s16", "vraddhn_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_raddhn_v8i8(a0: i16x8, a1: i16x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vraddhn_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nraddhn {0:v}.8b, {3:v}.8h, {0:v}.8h\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.raddhn.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.rshrn.v2i32`, which becomes `rshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Needs `nightly` on: aarch64_be
/// - In `core::arch`: `vrshrn_n_s64`, `vrshrn_n_u64`
#[doc(alias("llvm.aarch64.neon.rshrn.v2i32", "llvm.aarch64.neon.rshrn", "rshrn", "vrshrn_n_s64", "vrshrn_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_endian = "little")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_rshrn_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_rshrn_v2i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshrn_n_s64::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.rshrn.v2i32", fn(Simd<i64, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.rshrn.v4i16`, which becomes `rshrn`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Needs `nightly` on: aarch64_be
/// - In `core::arch`: `vrshrn_n_s32`, `vrshrn_n_u32`
#[doc(alias("llvm.aarch64.neon.rshrn.v4i16", "llvm.aarch64.neon.rshrn", "rshrn", "vrshrn_n_s32", "vrshrn_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_endian = "little")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_rshrn_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::neon_rshrn_v4i16: IMM1 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshrn_n_s32::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.rshrn.v4i16", fn(Simd<i32, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.rshrn.v8i8`, which becomes `rshrn`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Needs `nightly` on: aarch64_be
/// - In `core::arch`: `vrshrn_n_s16`, `vrshrn_n_u16`
#[doc(alias("llvm.aarch64.neon.rshrn.v8i8", "llvm.aarch64.neon.rshrn", "rshrn", "vrshrn_n_s16", "vrshrn_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_endian = "little")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_rshrn_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::neon_rshrn_v8i8: IMM1 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshrn_n_s16::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.rshrn.v8i8", fn(Simd<i16, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.rsubhn.v2i32`, which becomes `rsubhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrsubhn_s64`, `vrsubhn_u64`
#[doc(alias("llvm.aarch64.neon.rsubhn.v2i32", "llvm.aarch64.neon.rsubhn", "rsubhn", "vrsubhn_s64", "vrsubhn_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_rsubhn_v2i32(a0: i64x2, a1: i64x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrsubhn_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nrsubhn {0:v}.2s, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.rsubhn.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.rsubhn.v4i16`, which becomes `rsubhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrsubhn_s32`, `vrsubhn_u32`
#[doc(alias("llvm.aarch64.neon.rsubhn.v4i16", "llvm.aarch64.neon.rsubhn", "rsubhn", "vrsubhn_s32", "vrsubhn_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_rsubhn_v4i16(a0: i32x4, a1: i32x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrsubhn_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nrsubhn {0:v}.4h, {3:v}.4s, {0:v}.4s\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.rsubhn.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.rsubhn.v8i8`, which becomes `rsubhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrsubhn_s16`, `vrsubhn_u16`
#[doc(alias("llvm.aarch64.neon.rsubhn.v8i8", "llvm.aarch64.neon.rsubhn", "rsubhn", "vrsubhn_s16", "vrsubhn_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_rsubhn_v8i8(a0: i16x8, a1: i16x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrsubhn_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nrsubhn {0:v}.8b, {3:v}.8h, {0:v}.8h\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.rsubhn.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sabd.v16i8`, which becomes `sabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabdq_s8`
#[doc(alias("llvm.aarch64.neon.sabd.v16i8", "llvm.aarch64.neon.sabd", "sabd", "vabdq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sabd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabdq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sabd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sabd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sabd.v2i32`, which becomes `sabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabd_s32`
#[doc(alias("llvm.aarch64.neon.sabd.v2i32", "llvm.aarch64.neon.sabd", "sabd", "vabd_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sabd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabd_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsabd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sabd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sabd.v4i16`, which becomes `sabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabd_s16`
#[doc(alias("llvm.aarch64.neon.sabd.v4i16", "llvm.aarch64.neon.sabd", "sabd", "vabd_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sabd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabd_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsabd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sabd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sabd.v4i32`, which becomes `sabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabdq_s32`
#[doc(alias("llvm.aarch64.neon.sabd.v4i32", "llvm.aarch64.neon.sabd", "sabd", "vabdq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sabd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabdq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsabd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sabd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sabd.v8i16`, which becomes `sabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabdq_s16`
#[doc(alias("llvm.aarch64.neon.sabd.v8i16", "llvm.aarch64.neon.sabd", "sabd", "vabdq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sabd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabdq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsabd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sabd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sabd.v8i8`, which becomes `sabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabd_s8`
#[doc(alias("llvm.aarch64.neon.sabd.v8i8", "llvm.aarch64.neon.sabd", "sabd", "vabd_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sabd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabd_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsabd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sabd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.saddlp.v1i64.v2i32`, which becomes `saddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddl_s32`
#[doc(alias("llvm.aarch64.neon.saddlp.v1i64.v2i32", "llvm.aarch64.neon.saddlp", "saddlp", "vpaddl_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlp_v1i64_v2i32(a0: i32x2) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddl_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nsaddlp {0:v}.1d, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.saddlp.v1i64.v2i32", fn(Simd<i32, 2>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.saddlp.v2i32.v4i16`, which becomes `saddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddl_s16`
#[doc(alias("llvm.aarch64.neon.saddlp.v2i32.v4i16", "llvm.aarch64.neon.saddlp", "saddlp", "vpaddl_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlp_v2i32_v4i16(a0: i16x4) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddl_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nsaddlp {0:v}.2s, {0:v}.4h\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.saddlp.v2i32.v4i16", fn(Simd<i16, 4>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.saddlp.v2i64.v4i32`, which becomes `saddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddlq_s32`
#[doc(alias("llvm.aarch64.neon.saddlp.v2i64.v4i32", "llvm.aarch64.neon.saddlp", "saddlp", "vpaddlq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlp_v2i64_v4i32(a0: i32x4) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddlq_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsaddlp {0:v}.2d, {0:v}.4s\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.saddlp.v2i64.v4i32", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.saddlp.v4i16.v8i8`, which becomes `saddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddl_s8`
#[doc(alias("llvm.aarch64.neon.saddlp.v4i16.v8i8", "llvm.aarch64.neon.saddlp", "saddlp", "vpaddl_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlp_v4i16_v8i8(a0: i8x8) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddl_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\nsaddlp {0:v}.4h, {0:v}.8b\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.saddlp.v4i16.v8i8", fn(Simd<i8, 8>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.saddlp.v4i32.v8i16`, which becomes `saddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddlq_s16`
#[doc(alias("llvm.aarch64.neon.saddlp.v4i32.v8i16", "llvm.aarch64.neon.saddlp", "saddlp", "vpaddlq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlp_v4i32_v8i16(a0: i16x8) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddlq_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsaddlp {0:v}.4s, {0:v}.8h\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.saddlp.v4i32.v8i16", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.saddlp.v8i16.v16i8`, which becomes `saddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddlq_s8`
#[doc(alias("llvm.aarch64.neon.saddlp.v8i16.v16i8", "llvm.aarch64.neon.saddlp", "saddlp", "vpaddlq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlp_v8i16_v16i8(a0: i8x16) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddlq_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("saddlp {0:v}.8h, {1:v}.16b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.saddlp.v8i16.v16i8", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.saddlv.i32.v16i8`, which becomes `saddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlvq_s8`
#[doc(alias("llvm.aarch64.neon.saddlv.i32.v16i8", "llvm.aarch64.neon.saddlv", "saddlv", "vaddlvq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlv_i32_v16i8(a0: i8x16) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlvq_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddlv.i32.v4i16`, which becomes `saddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlv_s16`
#[doc(alias("llvm.aarch64.neon.saddlv.i32.v4i16", "llvm.aarch64.neon.saddlv", "saddlv", "vaddlv_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlv_i32_v4i16(a0: i16x4) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlv_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddlv.i32.v8i16`, which becomes `saddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlvq_s16`
#[doc(alias("llvm.aarch64.neon.saddlv.i32.v8i16", "llvm.aarch64.neon.saddlv", "saddlv", "vaddlvq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlv_i32_v8i16(a0: i16x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlvq_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddlv.i32.v8i8`, which becomes `saddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlv_s8`
#[doc(alias("llvm.aarch64.neon.saddlv.i32.v8i8", "llvm.aarch64.neon.saddlv", "saddlv", "vaddlv_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlv_i32_v8i8(a0: i8x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlv_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddlv.i64.v2i32`, which becomes `saddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlv_s32`
#[doc(alias("llvm.aarch64.neon.saddlv.i64.v2i32", "llvm.aarch64.neon.saddlv", "saddlp", "vaddlv_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlv_i64_v2i32(a0: i32x2) -> i64 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlv_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\nsaddlp {2:v}.1d, {2:v}.2s\nfmov {0:x}, {2:d}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.saddlv.i64.v4i32`, which becomes `saddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlvq_s32`
#[doc(alias("llvm.aarch64.neon.saddlv.i64.v4i32", "llvm.aarch64.neon.saddlv", "saddlv", "vaddlvq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddlv_i64_v4i32(a0: i32x4) -> i64 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlvq_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\nsaddlv {2:d}, {2:v}.4s\nfmov {0:x}, {2:d}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.saddv.i32.v16i8`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddvq_s8`
#[doc(alias("llvm.aarch64.neon.saddv.i32.v16i8", "llvm.aarch64.neon.saddv", "addv", "vaddvq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddv_i32_v16i8(a0: i8x16) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddvq_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddv.i32.v2i32`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddv_s32`, `vaddv_u32`
#[doc(alias("llvm.aarch64.neon.saddv.i32.v2i32", "llvm.aarch64.neon.saddv", "addp", "vaddv_s32", "vaddv_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddv_i32_v2i32(a0: i32x2) -> i32 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddv_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\naddp {2:v}.2s, {2:v}.2s, {2:v}.2s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.saddv.i32.v4i16`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddv_s16`
#[doc(alias("llvm.aarch64.neon.saddv.i32.v4i16", "llvm.aarch64.neon.saddv", "addv", "vaddv_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddv_i32_v4i16(a0: i16x4) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddv_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddv.i32.v4i32`, which becomes `addv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddvq_s32`, `vaddvq_u32`
/// - In C: `vaddvq_s32`
#[doc(alias("llvm.aarch64.neon.saddv.i32.v4i32", "llvm.aarch64.neon.saddv", "addv", "vaddvq_s32", "vaddvq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddv_i32_v4i32(a0: i32x4) -> i32 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddvq_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\naddv {2:s}, {2:v}.4s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.saddv.i32.v8i16`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddvq_s16`
#[doc(alias("llvm.aarch64.neon.saddv.i32.v8i16", "llvm.aarch64.neon.saddv", "addv", "vaddvq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddv_i32_v8i16(a0: i16x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddvq_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddv.i32.v8i8`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddv_s8`
#[doc(alias("llvm.aarch64.neon.saddv.i32.v8i8", "llvm.aarch64.neon.saddv", "addv", "vaddv_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddv_i32_v8i8(a0: i8x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddv_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.saddv.i64.v2i64`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddvq_s64`, `vaddvq_u64`, `vpaddd_s64`, `vpaddd_u64`
#[doc(alias("llvm.aarch64.neon.saddv.i64.v2i64", "llvm.aarch64.neon.saddv", "addp", "vaddvq_s64", "vaddvq_u64", "vpaddd_s64", "vpaddd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_saddv_i64_v2i64(a0: i64x2) -> i64 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddvq_s64(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.16b, {1:v}.16b\naddp {2:d}, {2:v}.2d\nfmov {0:x}, {2:d}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.scalar.sqxtn.i32.i64`, which becomes `sqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovnd_s64`
#[doc(alias("llvm.aarch64.neon.scalar.sqxtn.i32.i64", "llvm.aarch64.neon.scalar.sqxtn", "sqxtn", "vqmovnd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_scalar_sqxtn_i32_i64(a0: i64) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqmovnd_s64(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqxtn {2:s}, {2:d}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.scalar.sqxtn.i32.i64", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.scalar.sqxtun.i32.i64`, which becomes `sqxtun`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.scalar.sqxtun.i32.i64", "llvm.aarch64.neon.scalar.sqxtun", "sqxtun"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_scalar_sqxtun_i32_i64(a0: i64) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqxtun {2:s}, {2:d}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.scalar.sqxtun.i32.i64", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.scalar.uqxtn.i32.i64`, which becomes `uqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovnd_u64`
#[doc(alias("llvm.aarch64.neon.scalar.uqxtn.i32.i64", "llvm.aarch64.neon.scalar.uqxtn", "uqxtn", "vqmovnd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_scalar_uqxtn_i32_i64(a0: i64) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqmovnd_u64(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nuqxtn {2:s}, {2:d}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.scalar.uqxtn.i32.i64", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.sdot.v2i32.v8i8`, which becomes `sdot`.
///
/// - Features: `dotprod`, `neon`
/// - In `core::arch`: `vdot_s32`
#[doc(alias("llvm.aarch64.neon.sdot.v2i32.v8i8", "llvm.aarch64.neon.sdot", "sdot", "vdot_s32"))]
#[inline]
#[target_feature(enable = "dotprod,neon")]
pub fn neon_sdot_v2i32_v8i8(a0: i32x2, a1: i8x8, a2: i8x8) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\nsdot {0:v}.2s, {2:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {3:v}.8b\nrev64 {4:v}.8b, {2:v}.8b\nrev64 {5:v}.2s, {1:v}.2s\nsdot {5:v}.2s, {4:v}.8b, {0:v}.8b\nrev64 {0:v}.2s, {5:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sdot.v2i32.v8i8", fn(Simd<i32, 2>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sdot.v4i32.v16i8`, which becomes `sdot`.
///
/// - Features: `dotprod`, `neon`
/// - In `core::arch`: `vdotq_s32`
#[doc(alias("llvm.aarch64.neon.sdot.v4i32.v16i8", "llvm.aarch64.neon.sdot", "sdot", "vdotq_s32"))]
#[inline]
#[target_feature(enable = "dotprod,neon")]
pub fn neon_sdot_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sdot {0:v}.4s, {1:v}.16b, {2:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsdot {0:v}.4s, {2:v}.16b, {3:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sdot.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.shadd.v16i8`, which becomes `shadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhaddq_s8`
#[doc(alias("llvm.aarch64.neon.shadd.v16i8", "llvm.aarch64.neon.shadd", "shadd", "vhaddq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhaddq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shadd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shadd.v2i32`, which becomes `shadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhadd_s32`
#[doc(alias("llvm.aarch64.neon.shadd.v2i32", "llvm.aarch64.neon.shadd", "shadd", "vhadd_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhadd_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nshadd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shadd.v4i16`, which becomes `shadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhadd_s16`
#[doc(alias("llvm.aarch64.neon.shadd.v4i16", "llvm.aarch64.neon.shadd", "shadd", "vhadd_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhadd_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nshadd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shadd.v4i32`, which becomes `shadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhaddq_s32`
#[doc(alias("llvm.aarch64.neon.shadd.v4i32", "llvm.aarch64.neon.shadd", "shadd", "vhaddq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhaddq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nshadd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shadd.v8i16`, which becomes `shadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhaddq_s16`
#[doc(alias("llvm.aarch64.neon.shadd.v8i16", "llvm.aarch64.neon.shadd", "shadd", "vhaddq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhaddq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nshadd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shadd.v8i8`, which becomes `shadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhadd_s8`
#[doc(alias("llvm.aarch64.neon.shadd.v8i8", "llvm.aarch64.neon.shadd", "shadd", "vhadd_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhadd_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nshadd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shsub.v16i8`, which becomes `shsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsubq_s8`
#[doc(alias("llvm.aarch64.neon.shsub.v16i8", "llvm.aarch64.neon.shsub", "shsub", "vhsubq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shsub_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsubq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("shsub {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shsub.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shsub.v2i32`, which becomes `shsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsub_s32`
#[doc(alias("llvm.aarch64.neon.shsub.v2i32", "llvm.aarch64.neon.shsub", "shsub", "vhsub_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shsub_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsub_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nshsub {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shsub.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shsub.v4i16`, which becomes `shsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsub_s16`
#[doc(alias("llvm.aarch64.neon.shsub.v4i16", "llvm.aarch64.neon.shsub", "shsub", "vhsub_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shsub_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsub_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nshsub {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shsub.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shsub.v4i32`, which becomes `shsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsubq_s32`
#[doc(alias("llvm.aarch64.neon.shsub.v4i32", "llvm.aarch64.neon.shsub", "shsub", "vhsubq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shsub_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsubq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nshsub {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shsub.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shsub.v8i16`, which becomes `shsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsubq_s16`
#[doc(alias("llvm.aarch64.neon.shsub.v8i16", "llvm.aarch64.neon.shsub", "shsub", "vhsubq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shsub_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsubq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nshsub {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shsub.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.shsub.v8i8`, which becomes `shsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsub_s8`
#[doc(alias("llvm.aarch64.neon.shsub.v8i8", "llvm.aarch64.neon.shsub", "shsub", "vhsub_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_shsub_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsub_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nshsub {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.shsub.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smax.v16i8`, which becomes `smax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxq_s8`
#[doc(alias("llvm.aarch64.neon.smax.v16i8", "llvm.aarch64.neon.smax", "smax", "vmaxq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smax_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmaxq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smax {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smax.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smax.v2i32`, which becomes `smax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmax_s32`
#[doc(alias("llvm.aarch64.neon.smax.v2i32", "llvm.aarch64.neon.smax", "smax", "vmax_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smax_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmax_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsmax {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smax.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smax.v4i16`, which becomes `smax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmax_s16`
#[doc(alias("llvm.aarch64.neon.smax.v4i16", "llvm.aarch64.neon.smax", "smax", "vmax_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smax_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmax_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsmax {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smax.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smax.v4i32`, which becomes `smax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxq_s32`
#[doc(alias("llvm.aarch64.neon.smax.v4i32", "llvm.aarch64.neon.smax", "smax", "vmaxq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smax_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmaxq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsmax {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smax.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smax.v8i16`, which becomes `smax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxq_s16`
#[doc(alias("llvm.aarch64.neon.smax.v8i16", "llvm.aarch64.neon.smax", "smax", "vmaxq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smax_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmaxq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsmax {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smax.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smax.v8i8`, which becomes `smax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmax_s8`
#[doc(alias("llvm.aarch64.neon.smax.v8i8", "llvm.aarch64.neon.smax", "smax", "vmax_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smax_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmax_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsmax {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smax.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smaxp.v16i8`, which becomes `smaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmaxq_s8`
#[doc(alias("llvm.aarch64.neon.smaxp.v16i8", "llvm.aarch64.neon.smaxp", "smaxp", "vpmaxq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxp_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmaxq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smaxp {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smaxp.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smaxp.v2i32`, which becomes `smaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmax_s32`
#[doc(alias("llvm.aarch64.neon.smaxp.v2i32", "llvm.aarch64.neon.smaxp", "smaxp", "vpmax_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxp_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmax_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsmaxp {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smaxp.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smaxp.v4i16`, which becomes `smaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmax_s16`
#[doc(alias("llvm.aarch64.neon.smaxp.v4i16", "llvm.aarch64.neon.smaxp", "smaxp", "vpmax_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxp_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmax_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsmaxp {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smaxp.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smaxp.v4i32`, which becomes `smaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmaxq_s32`
#[doc(alias("llvm.aarch64.neon.smaxp.v4i32", "llvm.aarch64.neon.smaxp", "smaxp", "vpmaxq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxp_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmaxq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsmaxp {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smaxp.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smaxp.v8i16`, which becomes `smaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmaxq_s16`
#[doc(alias("llvm.aarch64.neon.smaxp.v8i16", "llvm.aarch64.neon.smaxp", "smaxp", "vpmaxq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxp_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmaxq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsmaxp {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smaxp.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smaxp.v8i8`, which becomes `smaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmax_s8`
#[doc(alias("llvm.aarch64.neon.smaxp.v8i8", "llvm.aarch64.neon.smaxp", "smaxp", "vpmax_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxp_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmax_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsmaxp {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smaxp.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smaxv.i32.v16i8`, which becomes `smaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxvq_s8`
#[doc(alias("llvm.aarch64.neon.smaxv.i32.v16i8", "llvm.aarch64.neon.smaxv", "smaxv", "vmaxvq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxv_i32_v16i8(a0: i8x16) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxvq_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.smaxv.i32.v2i32`, which becomes `smaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxv_s32`
#[doc(alias("llvm.aarch64.neon.smaxv.i32.v2i32", "llvm.aarch64.neon.smaxv", "smaxp", "vmaxv_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxv_i32_v2i32(a0: i32x2) -> i32 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxv_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\nsmaxp {2:v}.2s, {2:v}.2s, {2:v}.2s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.smaxv.i32.v4i16`, which becomes `smaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxv_s16`
#[doc(alias("llvm.aarch64.neon.smaxv.i32.v4i16", "llvm.aarch64.neon.smaxv", "smaxv", "vmaxv_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxv_i32_v4i16(a0: i16x4) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxv_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.smaxv.i32.v4i32`, which becomes `smaxv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxvq_s32`
/// - In C: `vmaxvq_s32`
#[doc(alias("llvm.aarch64.neon.smaxv.i32.v4i32", "llvm.aarch64.neon.smaxv", "smaxv", "vmaxvq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxv_i32_v4i32(a0: i32x4) -> i32 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxvq_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\nsmaxv {2:s}, {2:v}.4s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.smaxv.i32.v8i16`, which becomes `smaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxvq_s16`
#[doc(alias("llvm.aarch64.neon.smaxv.i32.v8i16", "llvm.aarch64.neon.smaxv", "smaxv", "vmaxvq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxv_i32_v8i16(a0: i16x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxvq_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.smaxv.i32.v8i8`, which becomes `smaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxv_s8`
#[doc(alias("llvm.aarch64.neon.smaxv.i32.v8i8", "llvm.aarch64.neon.smaxv", "smaxv", "vmaxv_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smaxv_i32_v8i8(a0: i8x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxv_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.smin.v16i8`, which becomes `smin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminq_s8`
#[doc(alias("llvm.aarch64.neon.smin.v16i8", "llvm.aarch64.neon.smin", "smin", "vminq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smin_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vminq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smin {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smin.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smin.v2i32`, which becomes `smin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmin_s32`
#[doc(alias("llvm.aarch64.neon.smin.v2i32", "llvm.aarch64.neon.smin", "smin", "vmin_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smin_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmin_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsmin {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smin.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smin.v4i16`, which becomes `smin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmin_s16`
#[doc(alias("llvm.aarch64.neon.smin.v4i16", "llvm.aarch64.neon.smin", "smin", "vmin_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smin_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmin_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsmin {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smin.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smin.v4i32`, which becomes `smin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminq_s32`
#[doc(alias("llvm.aarch64.neon.smin.v4i32", "llvm.aarch64.neon.smin", "smin", "vminq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smin_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vminq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsmin {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smin.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smin.v8i16`, which becomes `smin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminq_s16`
#[doc(alias("llvm.aarch64.neon.smin.v8i16", "llvm.aarch64.neon.smin", "smin", "vminq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smin_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vminq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsmin {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smin.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smin.v8i8`, which becomes `smin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmin_s8`
#[doc(alias("llvm.aarch64.neon.smin.v8i8", "llvm.aarch64.neon.smin", "smin", "vmin_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smin_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmin_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsmin {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smin.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sminp.v16i8`, which becomes `sminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpminq_s8`
#[doc(alias("llvm.aarch64.neon.sminp.v16i8", "llvm.aarch64.neon.sminp", "sminp", "vpminq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminp_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpminq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sminp {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sminp.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sminp.v2i32`, which becomes `sminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmin_s32`
#[doc(alias("llvm.aarch64.neon.sminp.v2i32", "llvm.aarch64.neon.sminp", "sminp", "vpmin_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminp_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmin_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsminp {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sminp.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sminp.v4i16`, which becomes `sminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmin_s16`
#[doc(alias("llvm.aarch64.neon.sminp.v4i16", "llvm.aarch64.neon.sminp", "sminp", "vpmin_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminp_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmin_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsminp {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sminp.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sminp.v4i32`, which becomes `sminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpminq_s32`
#[doc(alias("llvm.aarch64.neon.sminp.v4i32", "llvm.aarch64.neon.sminp", "sminp", "vpminq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminp_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpminq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsminp {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sminp.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sminp.v8i16`, which becomes `sminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpminq_s16`
#[doc(alias("llvm.aarch64.neon.sminp.v8i16", "llvm.aarch64.neon.sminp", "sminp", "vpminq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminp_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpminq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsminp {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sminp.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sminp.v8i8`, which becomes `sminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmin_s8`
#[doc(alias("llvm.aarch64.neon.sminp.v8i8", "llvm.aarch64.neon.sminp", "sminp", "vpmin_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminp_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmin_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsminp {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sminp.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sminv.i32.v16i8`, which becomes `sminv`.
///
/// - Features: `neon`
/// - In C: `vminvq_s8`
#[doc(alias("llvm.aarch64.neon.sminv.i32.v16i8", "llvm.aarch64.neon.sminv", "sminv", "vminvq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminv_i32_v16i8(a0: i8x16) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminvq_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.sminv.i32.v2i32`, which becomes `sminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminv_s32`
#[doc(alias("llvm.aarch64.neon.sminv.i32.v2i32", "llvm.aarch64.neon.sminv", "sminp", "vminv_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminv_i32_v2i32(a0: i32x2) -> i32 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminv_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\nsminp {2:v}.2s, {2:v}.2s, {2:v}.2s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.sminv.i32.v4i16`, which becomes `sminv`.
///
/// - Features: `neon`
/// - In C: `vminv_s16`
#[doc(alias("llvm.aarch64.neon.sminv.i32.v4i16", "llvm.aarch64.neon.sminv", "sminv", "vminv_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminv_i32_v4i16(a0: i16x4) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminv_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.sminv.i32.v4i32`, which becomes `sminv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminvq_s32`
/// - In C: `vminvq_s32`
#[doc(alias("llvm.aarch64.neon.sminv.i32.v4i32", "llvm.aarch64.neon.sminv", "sminv", "vminvq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminv_i32_v4i32(a0: i32x4) -> i32 {
    #[cfg(target_endian = "little")]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminvq_s32(transmute(a0)) as _ }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\nsminv {2:s}, {2:v}.4s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.aarch64.neon.sminv.i32.v8i16`, which becomes `sminv`.
///
/// - Features: `neon`
/// - In C: `vminvq_s16`
#[doc(alias("llvm.aarch64.neon.sminv.i32.v8i16", "llvm.aarch64.neon.sminv", "sminv", "vminvq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminv_i32_v8i16(a0: i16x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminvq_s16(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.sminv.i32.v8i8`, which becomes `sminv`.
///
/// - Features: `neon`
/// - In C: `vminv_s8`
#[doc(alias("llvm.aarch64.neon.sminv.i32.v8i8", "llvm.aarch64.neon.sminv", "sminv", "vminv_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sminv_i32_v8i8(a0: i8x8) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminv_s8(transmute(a0)) as _ }
}

/// `llvm.aarch64.neon.smmla.v4i32.v16i8`, which becomes `smmla`.
///
/// - Features: `i8mm`, `neon`
/// - In `core::arch`: `vmmlaq_s32`
#[doc(alias("llvm.aarch64.neon.smmla.v4i32.v16i8", "llvm.aarch64.neon.smmla", "smmla", "vmmlaq_s32"))]
#[inline]
#[target_feature(enable = "i8mm,neon")]
pub fn neon_smmla_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smmla {0:v}.4s, {1:v}.16b, {2:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsmmla {0:v}.4s, {2:v}.16b, {3:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smmla.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.smull.v2i64`, which becomes `smull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmull_s32`
#[doc(alias("llvm.aarch64.neon.smull.v2i64", "llvm.aarch64.neon.smull", "smull", "vmull_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smull_v2i64(a0: i32x2, a1: i32x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smull {0:v}.2d, {1:v}.2s, {2:v}.2s", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsmull {0:v}.2d, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smull.v2i64", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smull.v4i32`, which becomes `smull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmull_s16`
#[doc(alias("llvm.aarch64.neon.smull.v4i32", "llvm.aarch64.neon.smull", "smull", "vmull_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smull_v4i32(a0: i16x4, a1: i16x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smull {0:v}.4s, {1:v}.4h, {2:v}.4h", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsmull {0:v}.4s, {3:v}.4h, {0:v}.4h\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smull.v4i32", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.smull.v8i16`, which becomes `smull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmull_s8`
#[doc(alias("llvm.aarch64.neon.smull.v8i16", "llvm.aarch64.neon.smull", "smull", "vmull_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_smull_v8i16(a0: i8x8, a1: i8x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("smull {0:v}.8h, {1:v}.8b, {2:v}.8b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsmull {0:v}.8h, {3:v}.8b, {0:v}.8b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.smull.v8i16", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqabs.i32`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabss_s32`
#[doc(alias("llvm.aarch64.neon.sqabs.i32", "llvm.aarch64.neon.sqabs", "sqabs", "vqabss_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_i32(a0: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqabss_s32(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:s}, {1:w}\nsqabs {2:s}, {2:s}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.sqabs.i64`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabsd_s64`
#[doc(alias("llvm.aarch64.neon.sqabs.i64", "llvm.aarch64.neon.sqabs", "sqabs", "vqabsd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_i64(a0: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqabsd_s64(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqabs {2:d}, {2:d}\nfmov {0:x}, {2:d}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.sqabs.v16i8`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabsq_s8`
#[doc(alias("llvm.aarch64.neon.sqabs.v16i8", "llvm.aarch64.neon.sqabs", "sqabs", "vqabsq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v16i8(a0: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabsq_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqabs {0:v}.16b, {1:v}.16b", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqabs.v1i64`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabs_s64`
#[doc(alias("llvm.aarch64.neon.sqabs.v1i64", "llvm.aarch64.neon.sqabs", "sqabs", "vqabs_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v1i64(a0: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabs_s64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqabs {0:d}, {1:d}", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v1i64", fn(Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqabs.v2i32`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabs_s32`
#[doc(alias("llvm.aarch64.neon.sqabs.v2i32", "llvm.aarch64.neon.sqabs", "sqabs", "vqabs_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v2i32(a0: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabs_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nsqabs {0:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqabs.v2i64`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabsq_s64`
#[doc(alias("llvm.aarch64.neon.sqabs.v2i64", "llvm.aarch64.neon.sqabs", "sqabs", "vqabsq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v2i64(a0: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabsq_s64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqabs {0:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v2i64", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqabs.v4i16`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabs_s16`
#[doc(alias("llvm.aarch64.neon.sqabs.v4i16", "llvm.aarch64.neon.sqabs", "sqabs", "vqabs_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v4i16(a0: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabs_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nsqabs {0:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqabs.v4i32`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabsq_s32`
#[doc(alias("llvm.aarch64.neon.sqabs.v4i32", "llvm.aarch64.neon.sqabs", "sqabs", "vqabsq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v4i32(a0: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabsq_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqabs {0:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqabs.v8i16`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabsq_s16`
#[doc(alias("llvm.aarch64.neon.sqabs.v8i16", "llvm.aarch64.neon.sqabs", "sqabs", "vqabsq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v8i16(a0: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabsq_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqabs {0:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqabs.v8i8`, which becomes `sqabs`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqabs_s8`
#[doc(alias("llvm.aarch64.neon.sqabs.v8i8", "llvm.aarch64.neon.sqabs", "sqabs", "vqabs_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqabs_v8i8(a0: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqabs_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\nsqabs {0:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqabs.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqadd.i32`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadds_s32`
#[doc(alias("llvm.aarch64.neon.sqadd.i32", "llvm.aarch64.neon.sqadd", "sqadd", "vqadds_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqadds_s32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nsqadd {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqadd.i64`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddd_s64`
#[doc(alias("llvm.aarch64.neon.sqadd.i64", "llvm.aarch64.neon.sqadd", "sqadd", "vqaddd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqaddd_s64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nsqadd {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqadd.v16i8`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_s8`
#[doc(alias("llvm.aarch64.neon.sqadd.v16i8", "llvm.aarch64.neon.sqadd", "sqadd", "vqaddq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqadd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqadd.v1i64`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_s64`
#[doc(alias("llvm.aarch64.neon.sqadd.v1i64", "llvm.aarch64.neon.sqadd", "sqadd", "vqadd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqadd {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqadd.v2i32`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_s32`
#[doc(alias("llvm.aarch64.neon.sqadd.v2i32", "llvm.aarch64.neon.sqadd", "sqadd", "vqadd_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsqadd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqadd.v2i64`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_s64`
#[doc(alias("llvm.aarch64.neon.sqadd.v2i64", "llvm.aarch64.neon.sqadd", "sqadd", "vqaddq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsqadd {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqadd.v4i16`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_s16`
#[doc(alias("llvm.aarch64.neon.sqadd.v4i16", "llvm.aarch64.neon.sqadd", "sqadd", "vqadd_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsqadd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqadd.v4i32`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_s32`
#[doc(alias("llvm.aarch64.neon.sqadd.v4i32", "llvm.aarch64.neon.sqadd", "sqadd", "vqaddq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqadd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqadd.v8i16`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_s16`
#[doc(alias("llvm.aarch64.neon.sqadd.v8i16", "llvm.aarch64.neon.sqadd", "sqadd", "vqaddq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsqadd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqadd.v8i8`, which becomes `sqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_s8`
#[doc(alias("llvm.aarch64.neon.sqadd.v8i8", "llvm.aarch64.neon.sqadd", "sqadd", "vqadd_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsqadd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqdmulh.i32`, which becomes `sqdmulh`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqdmulh.i32", "llvm.aarch64.neon.sqdmulh", "sqdmulh"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nsqdmulh {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqdmulh.lane.v2i32.v2i32`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vqdmulh_lane_s32`
#[doc(alias("llvm.aarch64.neon.sqdmulh.lane.v2i32.v2i32", "llvm.aarch64.neon.sqdmulh.lane", "sqdmulh", "vqdmulh_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_lane_v2i32_v2i32<const IMM2: i32>(a0: i32x2, a1: i32x2) -> i32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_sqdmulh_lane_v2i32_v2i32: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulh_lane_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nrev64 {3:v}.2s, {2:v}.2s\nsqdmulh {0:v}.2s, {0:v}.2s, {3:v}.s[{I2}]\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.lane.v2i32.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.lane.v4i16.v4i16`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqdmulh_lane_s16`
#[doc(alias("llvm.aarch64.neon.sqdmulh.lane.v4i16.v4i16", "llvm.aarch64.neon.sqdmulh.lane", "sqdmulh", "vqdmulh_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_lane_v4i16_v4i16<const IMM2: i32>(a0: i16x4, a1: i16x4) -> i16x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqdmulh_lane_v4i16_v4i16: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulh_lane_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nrev64 v3.4h, {2:v}.4h\nsqdmulh {0:v}.4h, {0:v}.4h, v3.h[{I2}]\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, out("v3") _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.lane.v4i16.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.lane.v4i32.v2i32`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vqdmulhq_lane_s32`
#[doc(alias("llvm.aarch64.neon.sqdmulh.lane.v4i32.v2i32", "llvm.aarch64.neon.sqdmulh.lane", "sqdmulh", "vqdmulhq_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_lane_v4i32_v2i32<const IMM2: i32>(a0: i32x4, a1: i32x2) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_sqdmulh_lane_v4i32_v2i32: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulhq_lane_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nrev64 {3:v}.2s, {2:v}.2s\nsqdmulh {0:v}.4s, {0:v}.4s, {3:v}.s[{I2}]\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.lane.v4i32.v2i32", fn(Simd<i32, 4>, Simd<i32, 2>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.lane.v8i16.v4i16`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqdmulhq_lane_s16`
#[doc(alias("llvm.aarch64.neon.sqdmulh.lane.v8i16.v4i16", "llvm.aarch64.neon.sqdmulh.lane", "sqdmulh", "vqdmulhq_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_lane_v8i16_v4i16<const IMM2: i32>(a0: i16x8, a1: i16x4) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqdmulh_lane_v8i16_v4i16: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulhq_lane_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nrev64 v3.4h, {2:v}.4h\nsqdmulh {0:v}.8h, {0:v}.8h, v3.h[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, out("v3") _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.lane.v8i16.v4i16", fn(Simd<i16, 8>, Simd<i16, 4>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.laneq.v2i32.v4i32`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqdmulh_laneq_s32`
#[doc(alias("llvm.aarch64.neon.sqdmulh.laneq.v2i32.v4i32", "llvm.aarch64.neon.sqdmulh.laneq", "sqdmulh", "vqdmulh_laneq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_laneq_v2i32_v4i32<const IMM2: i32>(a0: i32x2, a1: i32x4) -> i32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqdmulh_laneq_v2i32_v4i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulh_laneq_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.2s, {1:v}.2s\nsqdmulh {0:v}.2s, {3:v}.2s, {0:v}.s[{I2}]\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.laneq.v2i32.v4i32", fn(Simd<i32, 2>, Simd<i32, 4>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.laneq.v4i16.v8i16`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vqdmulh_laneq_s16`
#[doc(alias("llvm.aarch64.neon.sqdmulh.laneq.v4i16.v8i16", "llvm.aarch64.neon.sqdmulh.laneq", "sqdmulh", "vqdmulh_laneq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_laneq_v4i16_v8i16<const IMM2: i32>(a0: i16x4, a1: i16x8) -> i16x4 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_sqdmulh_laneq_v4i16_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulh_laneq_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 v2.16b, {1:v}.16b\nrev64 {2:v}.4h, {0:v}.4h\nsqdmulh v2.4h, {2:v}.4h, v2.h[{I2}]\nrev64 v2.4h, v2.4h", in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, out("v2") r0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.laneq.v4i16.v8i16", fn(Simd<i16, 4>, Simd<i16, 8>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.laneq.v4i32.v4i32`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqdmulhq_laneq_s32`
#[doc(alias("llvm.aarch64.neon.sqdmulh.laneq.v4i32.v4i32", "llvm.aarch64.neon.sqdmulh.laneq", "sqdmulh", "vqdmulhq_laneq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_laneq_v4i32_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqdmulh_laneq_v4i32_v4i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulhq_laneq_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqdmulh {0:v}.4s, {3:v}.4s, {0:v}.s[{I2}]\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.laneq.v4i32.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.laneq.v8i16.v8i16`, which becomes `sqdmulh`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vqdmulhq_laneq_s16`
#[doc(alias("llvm.aarch64.neon.sqdmulh.laneq.v8i16.v8i16", "llvm.aarch64.neon.sqdmulh.laneq", "sqdmulh", "vqdmulhq_laneq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_laneq_v8i16_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_sqdmulh_laneq_v8i16_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulhq_laneq_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 v2.16b, {1:v}.16b\nrev16 {2:v}.16b, {0:v}.16b\nsqdmulh v2.8h, {2:v}.8h, v2.h[{I2}]\nrev16 v2.16b, v2.16b", in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, out("v2") r0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.laneq.v8i16.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqdmulh.v2i32`, which becomes `sqdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqdmulh_s32`
#[doc(alias("llvm.aarch64.neon.sqdmulh.v2i32", "llvm.aarch64.neon.sqdmulh", "sqdmulh", "vqdmulh_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulh_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsqdmulh {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqdmulh.v4i16`, which becomes `sqdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqdmulh_s16`
#[doc(alias("llvm.aarch64.neon.sqdmulh.v4i16", "llvm.aarch64.neon.sqdmulh", "sqdmulh", "vqdmulh_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulh_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsqdmulh {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqdmulh.v4i32`, which becomes `sqdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqdmulhq_s32`
#[doc(alias("llvm.aarch64.neon.sqdmulh.v4i32", "llvm.aarch64.neon.sqdmulh", "sqdmulh", "vqdmulhq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulhq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqdmulh {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqdmulh.v8i16`, which becomes `sqdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqdmulhq_s16`
#[doc(alias("llvm.aarch64.neon.sqdmulh.v8i16", "llvm.aarch64.neon.sqdmulh", "sqdmulh", "vqdmulhq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulh_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmulhq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsqdmulh {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqdmull.v2i64`, which becomes `sqdmull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqdmull_s32`
#[doc(alias("llvm.aarch64.neon.sqdmull.v2i64", "llvm.aarch64.neon.sqdmull", "sqdmull", "vqdmull_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmull_v2i64(a0: i32x2, a1: i32x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmull_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsqdmull {0:v}.2d, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmull.v2i64", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqdmull.v4i32`, which becomes `sqdmull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqdmull_s16`
#[doc(alias("llvm.aarch64.neon.sqdmull.v4i32", "llvm.aarch64.neon.sqdmull", "sqdmull", "vqdmull_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmull_v4i32(a0: i16x4, a1: i16x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqdmull_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsqdmull {0:v}.4s, {3:v}.4h, {0:v}.4h\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmull.v4i32", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqdmulls.scalar`, which becomes `sqdmull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqdmulls_s32`
#[doc(alias("llvm.aarch64.neon.sqdmulls.scalar", "sqdmull", "vqdmulls_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqdmulls_scalar(a0: i32, a1: i32) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqdmulls_s32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nsqdmull {3:d}, {4:s}, {3:s}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqdmulls.scalar", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqneg.i32`, which becomes `sqneg`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqneg.i32", "llvm.aarch64.neon.sqneg", "sqneg"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:s}, {1:w}\nsqneg {2:s}, {2:s}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.sqneg.i64`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqnegd_s64`
#[doc(alias("llvm.aarch64.neon.sqneg.i64", "llvm.aarch64.neon.sqneg", "sqneg", "vqnegd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_i64(a0: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqnegd_s64(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqneg {2:d}, {2:d}\nfmov {0:x}, {2:d}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.neon.sqneg.v16i8`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqnegq_s8`
#[doc(alias("llvm.aarch64.neon.sqneg.v16i8", "llvm.aarch64.neon.sqneg", "sqneg", "vqnegq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v16i8(a0: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqnegq_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqneg {0:v}.16b, {1:v}.16b", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqneg.v1i64`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqneg_s64`
#[doc(alias("llvm.aarch64.neon.sqneg.v1i64", "llvm.aarch64.neon.sqneg", "sqneg", "vqneg_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v1i64(a0: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqneg_s64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqneg {0:d}, {1:d}", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v1i64", fn(Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqneg.v2i32`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqneg_s32`
#[doc(alias("llvm.aarch64.neon.sqneg.v2i32", "llvm.aarch64.neon.sqneg", "sqneg", "vqneg_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v2i32(a0: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqneg_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nsqneg {0:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqneg.v2i64`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqnegq_s64`
#[doc(alias("llvm.aarch64.neon.sqneg.v2i64", "llvm.aarch64.neon.sqneg", "sqneg", "vqnegq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v2i64(a0: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqnegq_s64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqneg {0:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v2i64", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqneg.v4i16`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqneg_s16`
#[doc(alias("llvm.aarch64.neon.sqneg.v4i16", "llvm.aarch64.neon.sqneg", "sqneg", "vqneg_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v4i16(a0: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqneg_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nsqneg {0:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqneg.v4i32`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqnegq_s32`
#[doc(alias("llvm.aarch64.neon.sqneg.v4i32", "llvm.aarch64.neon.sqneg", "sqneg", "vqnegq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v4i32(a0: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqnegq_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqneg {0:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqneg.v8i16`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqnegq_s16`
#[doc(alias("llvm.aarch64.neon.sqneg.v8i16", "llvm.aarch64.neon.sqneg", "sqneg", "vqnegq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v8i16(a0: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqnegq_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqneg {0:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqneg.v8i8`, which becomes `sqneg`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqneg_s8`
#[doc(alias("llvm.aarch64.neon.sqneg.v8i8", "llvm.aarch64.neon.sqneg", "sqneg", "vqneg_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqneg_v8i8(a0: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqneg_s8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\nsqneg {0:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqneg.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqrdmlah.i32`, which becomes `sqrdmlah`.
///
/// - Features: `neon`, `rdm`
#[doc(alias("llvm.aarch64.neon.sqrdmlah.i32", "llvm.aarch64.neon.sqrdmlah", "sqrdmlah"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlah_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {4:s}, {3:w}\nfmov {5:s}, {2:w}\nfmov {6:s}, {1:w}\nsqrdmlah {6:s}, {5:s}, {4:s}\nfmov {0:w}, {6:s}", out(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, out(vreg) _, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlah.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.neon.sqrdmlah.v2i32`, which becomes `sqrdmlah`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlah_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmlah.v2i32", "llvm.aarch64.neon.sqrdmlah", "sqrdmlah", "vqrdmlah_s32"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlah_v2i32(a0: i32x2, a1: i32x2, a2: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlah_s32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {3:v}.2s\nrev64 {4:v}.2s, {2:v}.2s\nrev64 {5:v}.2s, {1:v}.2s\nsqrdmlah {5:v}.2s, {4:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {5:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlah.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmlah.v4i16`, which becomes `sqrdmlah`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlah_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmlah.v4i16", "llvm.aarch64.neon.sqrdmlah", "sqrdmlah", "vqrdmlah_s16"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlah_v4i16(a0: i16x4, a1: i16x4, a2: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlah_s16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {3:v}.4h\nrev64 {4:v}.4h, {2:v}.4h\nrev64 {5:v}.4h, {1:v}.4h\nsqrdmlah {5:v}.4h, {4:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {5:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlah.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmlah.v4i32`, which becomes `sqrdmlah`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlahq_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmlah.v4i32", "llvm.aarch64.neon.sqrdmlah", "sqrdmlah", "vqrdmlahq_s32"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlah_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlahq_s32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsqrdmlah {5:v}.4s, {4:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlah.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmlah.v8i16`, which becomes `sqrdmlah`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlahq_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmlah.v8i16", "llvm.aarch64.neon.sqrdmlah", "sqrdmlah", "vqrdmlahq_s16"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlah_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlahq_s16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {3:v}.16b\nrev16 {4:v}.16b, {2:v}.16b\nrev16 {5:v}.16b, {1:v}.16b\nsqrdmlah {5:v}.8h, {4:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlah.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmlsh.i32`, which becomes `sqrdmlsh`.
///
/// - Features: `neon`, `rdm`
#[doc(alias("llvm.aarch64.neon.sqrdmlsh.i32", "llvm.aarch64.neon.sqrdmlsh", "sqrdmlsh"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlsh_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {4:s}, {3:w}\nfmov {5:s}, {2:w}\nfmov {6:s}, {1:w}\nsqrdmlsh {6:s}, {5:s}, {4:s}\nfmov {0:w}, {6:s}", out(reg) r0, in(reg) a0, in(reg) a1, in(reg) a2, out(vreg) _, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlsh.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.neon.sqrdmlsh.v2i32`, which becomes `sqrdmlsh`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlsh_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmlsh.v2i32", "llvm.aarch64.neon.sqrdmlsh", "sqrdmlsh", "vqrdmlsh_s32"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlsh_v2i32(a0: i32x2, a1: i32x2, a2: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlsh_s32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {3:v}.2s\nrev64 {4:v}.2s, {2:v}.2s\nrev64 {5:v}.2s, {1:v}.2s\nsqrdmlsh {5:v}.2s, {4:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {5:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlsh.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmlsh.v4i16`, which becomes `sqrdmlsh`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlsh_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmlsh.v4i16", "llvm.aarch64.neon.sqrdmlsh", "sqrdmlsh", "vqrdmlsh_s16"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlsh_v4i16(a0: i16x4, a1: i16x4, a2: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlsh_s16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {3:v}.4h\nrev64 {4:v}.4h, {2:v}.4h\nrev64 {5:v}.4h, {1:v}.4h\nsqrdmlsh {5:v}.4h, {4:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {5:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlsh.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmlsh.v4i32`, which becomes `sqrdmlsh`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlshq_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmlsh.v4i32", "llvm.aarch64.neon.sqrdmlsh", "sqrdmlsh", "vqrdmlshq_s32"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlsh_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlshq_s32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsqrdmlsh {5:v}.4s, {4:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlsh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmlsh.v8i16`, which becomes `sqrdmlsh`.
///
/// - Features: `neon`, `rdm`
/// - In `core::arch`: `vqrdmlshq_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmlsh.v8i16", "llvm.aarch64.neon.sqrdmlsh", "sqrdmlsh", "vqrdmlshq_s16"))]
#[inline]
#[target_feature(enable = "neon,rdm")]
pub fn neon_sqrdmlsh_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmlshq_s16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {3:v}.16b\nrev16 {4:v}.16b, {2:v}.16b\nrev16 {5:v}.16b, {1:v}.16b\nsqrdmlsh {5:v}.8h, {4:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmlsh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.i32`, which becomes `sqrdmulh`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.i32", "llvm.aarch64.neon.sqrdmulh", "sqrdmulh"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nsqrdmulh {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqrdmulh.lane.v2i32.v2i32`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulh_lane_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.lane.v2i32.v2i32", "llvm.aarch64.neon.sqrdmulh.lane", "sqrdmulh", "vqrdmulh_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_lane_v2i32_v2i32<const IMM2: i32>(a0: i32x2, a1: i32x2) -> i32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_sqrdmulh_lane_v2i32_v2i32: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulh_lane_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nrev64 {3:v}.2s, {2:v}.2s\nsqrdmulh {0:v}.2s, {0:v}.2s, {3:v}.s[{I2}]\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.lane.v2i32.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.lane.v4i16.v4i16`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulh_lane_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.lane.v4i16.v4i16", "llvm.aarch64.neon.sqrdmulh.lane", "sqrdmulh", "vqrdmulh_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_lane_v4i16_v4i16<const IMM2: i32>(a0: i16x4, a1: i16x4) -> i16x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqrdmulh_lane_v4i16_v4i16: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulh_lane_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nrev64 v3.4h, {2:v}.4h\nsqrdmulh {0:v}.4h, {0:v}.4h, v3.h[{I2}]\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, out("v3") _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.lane.v4i16.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.lane.v4i32.v2i32`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulhq_lane_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.lane.v4i32.v2i32", "llvm.aarch64.neon.sqrdmulh.lane", "sqrdmulh", "vqrdmulhq_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_lane_v4i32_v2i32<const IMM2: i32>(a0: i32x4, a1: i32x2) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_sqrdmulh_lane_v4i32_v2i32: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulhq_lane_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nrev64 {3:v}.2s, {2:v}.2s\nsqrdmulh {0:v}.4s, {0:v}.4s, {3:v}.s[{I2}]\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.lane.v4i32.v2i32", fn(Simd<i32, 4>, Simd<i32, 2>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.lane.v8i16.v4i16`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulhq_lane_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.lane.v8i16.v4i16", "llvm.aarch64.neon.sqrdmulh.lane", "sqrdmulh", "vqrdmulhq_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_lane_v8i16_v4i16<const IMM2: i32>(a0: i16x8, a1: i16x4) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqrdmulh_lane_v8i16_v4i16: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulhq_lane_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nrev64 v3.4h, {2:v}.4h\nsqrdmulh {0:v}.8h, {0:v}.8h, v3.h[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, out("v3") _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.lane.v8i16.v4i16", fn(Simd<i16, 8>, Simd<i16, 4>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.laneq.v2i32.v4i32`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulh_laneq_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.laneq.v2i32.v4i32", "llvm.aarch64.neon.sqrdmulh.laneq", "sqrdmulh", "vqrdmulh_laneq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_laneq_v2i32_v4i32<const IMM2: i32>(a0: i32x2, a1: i32x4) -> i32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqrdmulh_laneq_v2i32_v4i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulh_laneq_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.2s, {1:v}.2s\nsqrdmulh {0:v}.2s, {3:v}.2s, {0:v}.s[{I2}]\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.laneq.v2i32.v4i32", fn(Simd<i32, 2>, Simd<i32, 4>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.laneq.v4i16.v8i16`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulh_laneq_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.laneq.v4i16.v8i16", "llvm.aarch64.neon.sqrdmulh.laneq", "sqrdmulh", "vqrdmulh_laneq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_laneq_v4i16_v8i16<const IMM2: i32>(a0: i16x4, a1: i16x8) -> i16x4 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_sqrdmulh_laneq_v4i16_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulh_laneq_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 v2.16b, {1:v}.16b\nrev64 {2:v}.4h, {0:v}.4h\nsqrdmulh v2.4h, {2:v}.4h, v2.h[{I2}]\nrev64 v2.4h, v2.4h", in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, out("v2") r0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.laneq.v4i16.v8i16", fn(Simd<i16, 4>, Simd<i16, 8>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.laneq.v4i32.v4i32`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulhq_laneq_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.laneq.v4i32.v4i32", "llvm.aarch64.neon.sqrdmulh.laneq", "sqrdmulh", "vqrdmulhq_laneq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_laneq_v4i32_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_sqrdmulh_laneq_v4i32_v4i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulhq_laneq_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqrdmulh {0:v}.4s, {3:v}.4s, {0:v}.s[{I2}]\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.laneq.v4i32.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.laneq.v8i16.v8i16`, which becomes `sqrdmulh`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulhq_laneq_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.laneq.v8i16.v8i16", "llvm.aarch64.neon.sqrdmulh.laneq", "sqrdmulh", "vqrdmulhq_laneq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_laneq_v8i16_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_sqrdmulh_laneq_v8i16_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulhq_laneq_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 v2.16b, {1:v}.16b\nrev16 {2:v}.16b, {0:v}.16b\nsqrdmulh v2.8h, {2:v}.8h, v2.h[{I2}]\nrev16 v2.16b, v2.16b", in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, out("v2") r0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.laneq.v8i16.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.v2i32`, which becomes `sqrdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulh_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.v2i32", "llvm.aarch64.neon.sqrdmulh", "sqrdmulh", "vqrdmulh_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulh_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsqrdmulh {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.v4i16`, which becomes `sqrdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulh_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.v4i16", "llvm.aarch64.neon.sqrdmulh", "sqrdmulh", "vqrdmulh_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulh_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsqrdmulh {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.v4i32`, which becomes `sqrdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulhq_s32`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.v4i32", "llvm.aarch64.neon.sqrdmulh", "sqrdmulh", "vqrdmulhq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulhq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqrdmulh {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrdmulh.v8i16`, which becomes `sqrdmulh`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrdmulhq_s16`
#[doc(alias("llvm.aarch64.neon.sqrdmulh.v8i16", "llvm.aarch64.neon.sqrdmulh", "sqrdmulh", "vqrdmulhq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrdmulh_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrdmulhq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsqrdmulh {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrdmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.i32`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshls_s32`
#[doc(alias("llvm.aarch64.neon.sqrshl.i32", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshls_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqrshls_s32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nsqrshl {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqrshl.i64`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshld_s64`
#[doc(alias("llvm.aarch64.neon.sqrshl.i64", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshld_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqrshld_s64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nsqrshl {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqrshl.v16i8`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_s8`
#[doc(alias("llvm.aarch64.neon.sqrshl.v16i8", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshlq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqrshl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.v1i64`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_s64`
#[doc(alias("llvm.aarch64.neon.sqrshl.v1i64", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshl_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqrshl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.v2i32`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_s32`
#[doc(alias("llvm.aarch64.neon.sqrshl.v2i32", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshl_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsqrshl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.v2i64`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_s64`
#[doc(alias("llvm.aarch64.neon.sqrshl.v2i64", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshlq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsqrshl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.v4i16`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_s16`
#[doc(alias("llvm.aarch64.neon.sqrshl.v4i16", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshl_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsqrshl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.v4i32`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_s32`
#[doc(alias("llvm.aarch64.neon.sqrshl.v4i32", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshlq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqrshl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.v8i16`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_s16`
#[doc(alias("llvm.aarch64.neon.sqrshl.v8i16", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshlq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsqrshl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshl.v8i8`, which becomes `sqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_s8`
#[doc(alias("llvm.aarch64.neon.sqrshl.v8i8", "llvm.aarch64.neon.sqrshl", "sqrshl", "vqrshl_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsqrshl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqrshrn.i32`, which becomes `sqrshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqrshrn.i32", "llvm.aarch64.neon.sqrshrn", "sqrshrn"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrn_i32<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqrshrn_i32: IMM1 must be 1 to 32") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqrshrn {2:s}, {2:d}, #{I1}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrn.i32", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.sqrshrn.v2i32`, which becomes `sqrshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqrshrn_n_s64`
#[doc(alias("llvm.aarch64.neon.sqrshrn.v2i32", "llvm.aarch64.neon.sqrshrn", "sqrshrn", "vqrshrn_n_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrn_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqrshrn_v2i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrn_n_s64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqrshrn {0:v}.2s, {0:v}.2d, #{I1}\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrn.v2i32", fn(Simd<i64, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqrshrn.v4i16`, which becomes `sqrshrn`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - In `core::arch`: `vqrshrn_n_s32`
#[doc(alias("llvm.aarch64.neon.sqrshrn.v4i16", "llvm.aarch64.neon.sqrshrn", "sqrshrn", "vqrshrn_n_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrn_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::neon_sqrshrn_v4i16: IMM1 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrn_n_s32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqrshrn {0:v}.4h, {0:v}.4s, #{I1}\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrn.v4i16", fn(Simd<i32, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqrshrn.v8i8`, which becomes `sqrshrn`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - In `core::arch`: `vqrshrn_n_s16`
#[doc(alias("llvm.aarch64.neon.sqrshrn.v8i8", "llvm.aarch64.neon.sqrshrn", "sqrshrn", "vqrshrn_n_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrn_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::neon_sqrshrn_v8i8: IMM1 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrn_n_s16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqrshrn {0:v}.8b, {0:v}.8h, #{I1}\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrn.v8i8", fn(Simd<i16, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqrshrun.i32`, which becomes `sqrshrun`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqrshrun.i32", "llvm.aarch64.neon.sqrshrun", "sqrshrun"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrun_i32<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqrshrun_i32: IMM1 must be 1 to 32") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqrshrun {2:s}, {2:d}, #{I1}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrun.i32", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.sqrshrun.v2i32`, which becomes `sqrshrun`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqrshrun_n_s64`
#[doc(alias("llvm.aarch64.neon.sqrshrun.v2i32", "llvm.aarch64.neon.sqrshrun", "sqrshrun", "vqrshrun_n_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrun_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqrshrun_v2i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrun_n_s64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqrshrun {0:v}.2s, {0:v}.2d, #{I1}\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrun.v2i32", fn(Simd<i64, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqrshrun.v4i16`, which becomes `sqrshrun`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - In `core::arch`: `vqrshrun_n_s32`
#[doc(alias("llvm.aarch64.neon.sqrshrun.v4i16", "llvm.aarch64.neon.sqrshrun", "sqrshrun", "vqrshrun_n_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrun_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::neon_sqrshrun_v4i16: IMM1 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrun_n_s32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqrshrun {0:v}.4h, {0:v}.4s, #{I1}\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrun.v4i16", fn(Simd<i32, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqrshrun.v8i8`, which becomes `sqrshrun`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - In `core::arch`: `vqrshrun_n_s16`
#[doc(alias("llvm.aarch64.neon.sqrshrun.v8i8", "llvm.aarch64.neon.sqrshrun", "sqrshrun", "vqrshrun_n_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqrshrun_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::neon_sqrshrun_v8i8: IMM1 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrun_n_s16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqrshrun {0:v}.8b, {0:v}.8h, #{I1}\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqrshrun.v8i8", fn(Simd<i16, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqshl.i32`, which becomes `sqshl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqshl.i32", "llvm.aarch64.neon.sqshl", "sqshl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nsqshl {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqshl.i64`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshld_s64`
#[doc(alias("llvm.aarch64.neon.sqshl.i64", "llvm.aarch64.neon.sqshl", "sqshl", "vqshld_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqshld_s64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nsqshl {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqshl.v16i8`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_s8`
#[doc(alias("llvm.aarch64.neon.sqshl.v16i8", "llvm.aarch64.neon.sqshl", "sqshl", "vqshlq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqshl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshl.v1i64`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_s64`
#[doc(alias("llvm.aarch64.neon.sqshl.v1i64", "llvm.aarch64.neon.sqshl", "sqshl", "vqshl_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqshl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshl.v2i32`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_s32`
#[doc(alias("llvm.aarch64.neon.sqshl.v2i32", "llvm.aarch64.neon.sqshl", "sqshl", "vqshl_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsqshl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshl.v2i64`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_s64`
#[doc(alias("llvm.aarch64.neon.sqshl.v2i64", "llvm.aarch64.neon.sqshl", "sqshl", "vqshlq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsqshl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshl.v4i16`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_s16`
#[doc(alias("llvm.aarch64.neon.sqshl.v4i16", "llvm.aarch64.neon.sqshl", "sqshl", "vqshl_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsqshl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshl.v4i32`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_s32`
#[doc(alias("llvm.aarch64.neon.sqshl.v4i32", "llvm.aarch64.neon.sqshl", "sqshl", "vqshlq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqshl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshl.v8i16`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_s16`
#[doc(alias("llvm.aarch64.neon.sqshl.v8i16", "llvm.aarch64.neon.sqshl", "sqshl", "vqshlq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsqshl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshl.v8i8`, which becomes `sqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_s8`
#[doc(alias("llvm.aarch64.neon.sqshl.v8i8", "llvm.aarch64.neon.sqshl", "sqshl", "vqshl_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsqshl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqshlu.i32`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 31
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqshlu.i32", "llvm.aarch64.neon.sqshlu", "sqshlu"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "aarch64::neon_sqshlu_i32: IMM1 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:s}, {1:w}\nsqshlu {2:s}, {2:s}, #{I1}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.sqshlu.i64`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 63
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqshlu.i64", "llvm.aarch64.neon.sqshlu", "sqshlu"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_i64<const IMM1: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "aarch64::neon_sqshlu_i64: IMM1 must be 0 to 63") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqshlu {2:d}, {2:d}, #{I1}\nfmov {0:x}, {2:d}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.i64", fn(i64, i64) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.sqshlu.v16i8`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vqshluq_n_s8`
#[doc(alias("llvm.aarch64.neon.sqshlu.v16i8", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshluq_n_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v16i8<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::neon_sqshlu_v16i8: IMM1 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshluq_n_s8::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqshlu {0:v}.16b, {1:v}.16b, #{I1}", lateout(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i8; 16]) }))
    }
}

/// `llvm.aarch64.neon.sqshlu.v1i64`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 63
/// - Features: `neon`
/// - In `core::arch`: `vqshlu_n_s64`
#[doc(alias("llvm.aarch64.neon.sqshlu.v1i64", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshlu_n_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v1i64<const IMM1: i32>(a0: i64x1) -> i64x1 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "aarch64::neon_sqshlu_v1i64: IMM1 must be 0 to 63") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlu_n_s64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqshlu {0:d}, {1:d}, #{I1}", lateout(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 1]) }))
    }
}

/// `llvm.aarch64.neon.sqshlu.v2i32`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 31
/// - Features: `neon`
/// - In `core::arch`: `vqshlu_n_s32`
#[doc(alias("llvm.aarch64.neon.sqshlu.v2i32", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshlu_n_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v2i32<const IMM1: i32>(a0: i32x2) -> i32x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "aarch64::neon_sqshlu_v2i32: IMM1 must be 0 to 31") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlu_n_s32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nsqshlu {0:v}.2s, {0:v}.2s, #{I1}\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 2]) }))
    }
}

/// `llvm.aarch64.neon.sqshlu.v2i64`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 63
/// - Features: `neon`
/// - In `core::arch`: `vqshluq_n_s64`
#[doc(alias("llvm.aarch64.neon.sqshlu.v2i64", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshluq_n_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v2i64<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "aarch64::neon_sqshlu_v2i64: IMM1 must be 0 to 63") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshluq_n_s64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqshlu {0:v}.2d, {0:v}.2d, #{I1}\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.aarch64.neon.sqshlu.v4i16`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vqshlu_n_s16`
#[doc(alias("llvm.aarch64.neon.sqshlu.v4i16", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshlu_n_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v4i16<const IMM1: i32>(a0: i16x4) -> i16x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::neon_sqshlu_v4i16: IMM1 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlu_n_s16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nsqshlu {0:v}.4h, {0:v}.4h, #{I1}\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 4]) }))
    }
}

/// `llvm.aarch64.neon.sqshlu.v4i32`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 31
/// - Features: `neon`
/// - In `core::arch`: `vqshluq_n_s32`
#[doc(alias("llvm.aarch64.neon.sqshlu.v4i32", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshluq_n_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v4i32<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "aarch64::neon_sqshlu_v4i32: IMM1 must be 0 to 31") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshluq_n_s32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqshlu {0:v}.4s, {0:v}.4s, #{I1}\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.aarch64.neon.sqshlu.v8i16`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vqshluq_n_s16`
#[doc(alias("llvm.aarch64.neon.sqshlu.v8i16", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshluq_n_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v8i16<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::neon_sqshlu_v8i16: IMM1 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshluq_n_s16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqshlu {0:v}.8h, {0:v}.8h, #{I1}\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.aarch64.neon.sqshlu.v8i8`, which becomes `sqshlu`.
///
/// - `IMM1`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vqshlu_n_s8`
#[doc(alias("llvm.aarch64.neon.sqshlu.v8i8", "llvm.aarch64.neon.sqshlu", "sqshlu", "vqshlu_n_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshlu_v8i8<const IMM1: i32>(a0: i8x8) -> i8x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::neon_sqshlu_v8i8: IMM1 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlu_n_s8::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\nsqshlu {0:v}.8b, {0:v}.8b, #{I1}\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshlu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i8; 8]) }))
    }
}

/// `llvm.aarch64.neon.sqshrn.i32`, which becomes `sqshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqshrnd_n_s64`
#[doc(alias("llvm.aarch64.neon.sqshrn.i32", "llvm.aarch64.neon.sqshrn", "sqshrn", "vqshrnd_n_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrn_i32<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqshrn_i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqshrnd_n_s64::<IMM1>(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqshrn {2:s}, {2:d}, #{I1}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrn.i32", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.sqshrn.v2i32`, which becomes `sqshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqshrn_n_s64`
#[doc(alias("llvm.aarch64.neon.sqshrn.v2i32", "llvm.aarch64.neon.sqshrn", "sqshrn", "vqshrn_n_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrn_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqshrn_v2i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrn_n_s64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqshrn {0:v}.2s, {0:v}.2d, #{I1}\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrn.v2i32", fn(Simd<i64, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqshrn.v4i16`, which becomes `sqshrn`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - In `core::arch`: `vqshrn_n_s32`
#[doc(alias("llvm.aarch64.neon.sqshrn.v4i16", "llvm.aarch64.neon.sqshrn", "sqshrn", "vqshrn_n_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrn_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::neon_sqshrn_v4i16: IMM1 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrn_n_s32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqshrn {0:v}.4h, {0:v}.4s, #{I1}\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrn.v4i16", fn(Simd<i32, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqshrn.v8i8`, which becomes `sqshrn`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - In `core::arch`: `vqshrn_n_s16`
#[doc(alias("llvm.aarch64.neon.sqshrn.v8i8", "llvm.aarch64.neon.sqshrn", "sqshrn", "vqshrn_n_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrn_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::neon_sqshrn_v8i8: IMM1 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrn_n_s16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqshrn {0:v}.8b, {0:v}.8h, #{I1}\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrn.v8i8", fn(Simd<i16, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqshrun.i32`, which becomes `sqshrun`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.sqshrun.i32", "llvm.aarch64.neon.sqshrun", "sqshrun"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrun_i32<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqshrun_i32: IMM1 must be 1 to 32") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nsqshrun {2:s}, {2:d}, #{I1}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrun.i32", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.sqshrun.v2i32`, which becomes `sqshrun`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqshrun_n_s64`
#[doc(alias("llvm.aarch64.neon.sqshrun.v2i32", "llvm.aarch64.neon.sqshrun", "sqshrun", "vqshrun_n_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrun_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_sqshrun_v2i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrun_n_s64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqshrun {0:v}.2s, {0:v}.2d, #{I1}\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrun.v2i32", fn(Simd<i64, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqshrun.v4i16`, which becomes `sqshrun`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - In `core::arch`: `vqshrun_n_s32`
#[doc(alias("llvm.aarch64.neon.sqshrun.v4i16", "llvm.aarch64.neon.sqshrun", "sqshrun", "vqshrun_n_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrun_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::neon_sqshrun_v4i16: IMM1 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrun_n_s32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqshrun {0:v}.4h, {0:v}.4s, #{I1}\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrun.v4i16", fn(Simd<i32, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqshrun.v8i8`, which becomes `sqshrun`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - In `core::arch`: `vqshrun_n_s16`
#[doc(alias("llvm.aarch64.neon.sqshrun.v8i8", "llvm.aarch64.neon.sqshrun", "sqshrun", "vqshrun_n_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqshrun_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::neon_sqshrun_v8i8: IMM1 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrun_n_s16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqshrun {0:v}.8b, {0:v}.8h, #{I1}\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqshrun.v8i8", fn(Simd<i16, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.sqsub.i32`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubs_s32`
#[doc(alias("llvm.aarch64.neon.sqsub.i32", "llvm.aarch64.neon.sqsub", "sqsub", "vqsubs_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqsubs_s32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nsqsub {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqsub.i64`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubd_s64`
#[doc(alias("llvm.aarch64.neon.sqsub.i64", "llvm.aarch64.neon.sqsub", "sqsub", "vqsubd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqsubd_s64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nsqsub {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sqsub.v16i8`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_s8`
#[doc(alias("llvm.aarch64.neon.sqsub.v16i8", "llvm.aarch64.neon.sqsub", "sqsub", "vqsubq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqsub {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqsub.v1i64`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_s64`
#[doc(alias("llvm.aarch64.neon.sqsub.v1i64", "llvm.aarch64.neon.sqsub", "sqsub", "vqsub_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sqsub {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqsub.v2i32`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_s32`
#[doc(alias("llvm.aarch64.neon.sqsub.v2i32", "llvm.aarch64.neon.sqsub", "sqsub", "vqsub_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsqsub {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqsub.v2i64`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_s64`
#[doc(alias("llvm.aarch64.neon.sqsub.v2i64", "llvm.aarch64.neon.sqsub", "sqsub", "vqsubq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsqsub {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqsub.v4i16`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_s16`
#[doc(alias("llvm.aarch64.neon.sqsub.v4i16", "llvm.aarch64.neon.sqsub", "sqsub", "vqsub_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsqsub {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqsub.v4i32`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_s32`
#[doc(alias("llvm.aarch64.neon.sqsub.v4i32", "llvm.aarch64.neon.sqsub", "sqsub", "vqsubq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsqsub {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqsub.v8i16`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_s16`
#[doc(alias("llvm.aarch64.neon.sqsub.v8i16", "llvm.aarch64.neon.sqsub", "sqsub", "vqsubq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsqsub {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqsub.v8i8`, which becomes `sqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_s8`
#[doc(alias("llvm.aarch64.neon.sqsub.v8i8", "llvm.aarch64.neon.sqsub", "sqsub", "vqsub_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqsub_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsqsub {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqsub.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sqxtn.v2i32`, which becomes `sqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovn_s64`
#[doc(alias("llvm.aarch64.neon.sqxtn.v2i32", "llvm.aarch64.neon.sqxtn", "sqxtn", "vqmovn_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqxtn_v2i32(a0: i64x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovn_s64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqxtn {0:v}.2s, {0:v}.2d\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqxtn.v2i32", fn(Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqxtn.v4i16`, which becomes `sqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovn_s32`
#[doc(alias("llvm.aarch64.neon.sqxtn.v4i16", "llvm.aarch64.neon.sqxtn", "sqxtn", "vqmovn_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqxtn_v4i16(a0: i32x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovn_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqxtn {0:v}.4h, {0:v}.4s\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqxtn.v4i16", fn(Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqxtn.v8i8`, which becomes `sqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovn_s16`
#[doc(alias("llvm.aarch64.neon.sqxtn.v8i8", "llvm.aarch64.neon.sqxtn", "sqxtn", "vqmovn_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqxtn_v8i8(a0: i16x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovn_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqxtn {0:v}.8b, {0:v}.8h\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqxtn.v8i8", fn(Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqxtun.v2i32`, which becomes `sqxtun`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovun_s64`
#[doc(alias("llvm.aarch64.neon.sqxtun.v2i32", "llvm.aarch64.neon.sqxtun", "sqxtun", "vqmovun_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqxtun_v2i32(a0: i64x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovun_s64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nsqxtun {0:v}.2s, {0:v}.2d\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqxtun.v2i32", fn(Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqxtun.v4i16`, which becomes `sqxtun`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovun_s32`
#[doc(alias("llvm.aarch64.neon.sqxtun.v4i16", "llvm.aarch64.neon.sqxtun", "sqxtun", "vqmovun_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqxtun_v4i16(a0: i32x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovun_s32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nsqxtun {0:v}.4h, {0:v}.4s\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqxtun.v4i16", fn(Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.sqxtun.v8i8`, which becomes `sqxtun`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovun_s16`
#[doc(alias("llvm.aarch64.neon.sqxtun.v8i8", "llvm.aarch64.neon.sqxtun", "sqxtun", "vqmovun_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sqxtun_v8i8(a0: i16x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovun_s16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nsqxtun {0:v}.8b, {0:v}.8h\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sqxtun.v8i8", fn(Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.srhadd.v16i8`, which becomes `srhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhaddq_s8`
#[doc(alias("llvm.aarch64.neon.srhadd.v16i8", "llvm.aarch64.neon.srhadd", "srhadd", "vrhaddq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srhadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhaddq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("srhadd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srhadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srhadd.v2i32`, which becomes `srhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhadd_s32`
#[doc(alias("llvm.aarch64.neon.srhadd.v2i32", "llvm.aarch64.neon.srhadd", "srhadd", "vrhadd_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srhadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhadd_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsrhadd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srhadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srhadd.v4i16`, which becomes `srhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhadd_s16`
#[doc(alias("llvm.aarch64.neon.srhadd.v4i16", "llvm.aarch64.neon.srhadd", "srhadd", "vrhadd_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srhadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhadd_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsrhadd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srhadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srhadd.v4i32`, which becomes `srhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhaddq_s32`
#[doc(alias("llvm.aarch64.neon.srhadd.v4i32", "llvm.aarch64.neon.srhadd", "srhadd", "vrhaddq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srhadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhaddq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsrhadd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srhadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srhadd.v8i16`, which becomes `srhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhaddq_s16`
#[doc(alias("llvm.aarch64.neon.srhadd.v8i16", "llvm.aarch64.neon.srhadd", "srhadd", "vrhaddq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srhadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhaddq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsrhadd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srhadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srhadd.v8i8`, which becomes `srhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhadd_s8`
#[doc(alias("llvm.aarch64.neon.srhadd.v8i8", "llvm.aarch64.neon.srhadd", "srhadd", "vrhadd_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srhadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhadd_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsrhadd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srhadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.i64`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshld_s64`
#[doc(alias("llvm.aarch64.neon.srshl.i64", "llvm.aarch64.neon.srshl", "srshl", "vrshld_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vrshld_s64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {1:x}\nfmov {4:d}, {2:x}\nsrshl {3:d}, {3:d}, {4:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.srshl.v16i8`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_s8`
#[doc(alias("llvm.aarch64.neon.srshl.v16i8", "llvm.aarch64.neon.srshl", "srshl", "vrshlq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("srshl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.v1i64`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_s64`
#[doc(alias("llvm.aarch64.neon.srshl.v1i64", "llvm.aarch64.neon.srshl", "srshl", "vrshl_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("srshl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.v2i32`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_s32`
#[doc(alias("llvm.aarch64.neon.srshl.v2i32", "llvm.aarch64.neon.srshl", "srshl", "vrshl_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsrshl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.v2i64`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_s64`
#[doc(alias("llvm.aarch64.neon.srshl.v2i64", "llvm.aarch64.neon.srshl", "srshl", "vrshlq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsrshl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.v4i16`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_s16`
#[doc(alias("llvm.aarch64.neon.srshl.v4i16", "llvm.aarch64.neon.srshl", "srshl", "vrshl_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsrshl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.v4i32`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_s32`
#[doc(alias("llvm.aarch64.neon.srshl.v4i32", "llvm.aarch64.neon.srshl", "srshl", "vrshlq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsrshl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.v8i16`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_s16`
#[doc(alias("llvm.aarch64.neon.srshl.v8i16", "llvm.aarch64.neon.srshl", "srshl", "vrshlq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsrshl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.srshl.v8i8`, which becomes `srshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_s8`
#[doc(alias("llvm.aarch64.neon.srshl.v8i8", "llvm.aarch64.neon.srshl", "srshl", "vrshl_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_srshl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsrshl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.srshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.i64`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshld_s64`
#[doc(alias("llvm.aarch64.neon.sshl.i64", "llvm.aarch64.neon.sshl", "sshl", "vshld_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vshld_s64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {1:x}\nfmov {4:d}, {2:x}\nsshl {3:d}, {3:d}, {4:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.sshl.v16i8`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_s8`
#[doc(alias("llvm.aarch64.neon.sshl.v16i8", "llvm.aarch64.neon.sshl", "sshl", "vshlq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sshl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.v1i64`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_s64`
#[doc(alias("llvm.aarch64.neon.sshl.v1i64", "llvm.aarch64.neon.sshl", "sshl", "vshl_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sshl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.v2i32`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_s32`
#[doc(alias("llvm.aarch64.neon.sshl.v2i32", "llvm.aarch64.neon.sshl", "sshl", "vshl_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsshl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.v2i64`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_s64`
#[doc(alias("llvm.aarch64.neon.sshl.v2i64", "llvm.aarch64.neon.sshl", "sshl", "vshlq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsshl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.v4i16`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_s16`
#[doc(alias("llvm.aarch64.neon.sshl.v4i16", "llvm.aarch64.neon.sshl", "sshl", "vshl_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsshl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.v4i32`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_s32`
#[doc(alias("llvm.aarch64.neon.sshl.v4i32", "llvm.aarch64.neon.sshl", "sshl", "vshlq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsshl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.v8i16`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_s16`
#[doc(alias("llvm.aarch64.neon.sshl.v8i16", "llvm.aarch64.neon.sshl", "sshl", "vshlq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsshl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.sshl.v8i8`, which becomes `sshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_s8`
#[doc(alias("llvm.aarch64.neon.sshl.v8i8", "llvm.aarch64.neon.sshl", "sshl", "vshl_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_sshl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsshl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.sshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.subhn.v2i32`, which becomes `subhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsubhn_s64`, `vsubhn_u64`
#[doc(alias("llvm.aarch64.neon.subhn.v2i32", "llvm.aarch64.neon.subhn", "subhn", "vsubhn_s64", "vsubhn_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_subhn_v2i32(a0: i64x2, a1: i64x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsubhn_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsubhn {0:v}.2s, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.subhn.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.subhn.v4i16`, which becomes `subhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsubhn_s32`, `vsubhn_u32`
#[doc(alias("llvm.aarch64.neon.subhn.v4i16", "llvm.aarch64.neon.subhn", "subhn", "vsubhn_s32", "vsubhn_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_subhn_v4i16(a0: i32x4, a1: i32x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsubhn_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsubhn {0:v}.4h, {3:v}.4s, {0:v}.4s\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.subhn.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.subhn.v8i8`, which becomes `subhn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsubhn_s16`, `vsubhn_u16`
#[doc(alias("llvm.aarch64.neon.subhn.v8i8", "llvm.aarch64.neon.subhn", "subhn", "vsubhn_s16", "vsubhn_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_subhn_v8i8(a0: i16x8, a1: i16x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsubhn_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsubhn {0:v}.8b, {3:v}.8h, {0:v}.8h\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.subhn.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.i32`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqadds_s32`
#[doc(alias("llvm.aarch64.neon.suqadd.i32", "llvm.aarch64.neon.suqadd", "suqadd", "vuqadds_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vuqadds_s32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {1:w}\nfmov {4:s}, {2:w}\nsuqadd {3:s}, {4:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.suqadd.i64`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqaddd_s64`
#[doc(alias("llvm.aarch64.neon.suqadd.i64", "llvm.aarch64.neon.suqadd", "suqadd", "vuqaddd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vuqaddd_s64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {1:x}\nfmov {4:d}, {2:x}\nsuqadd {3:d}, {4:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.suqadd.v16i8`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqaddq_s8`
#[doc(alias("llvm.aarch64.neon.suqadd.v16i8", "llvm.aarch64.neon.suqadd", "suqadd", "vuqaddq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqaddq_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("suqadd {0:v}.16b, {1:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.v1i64`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqadd_s64`
#[doc(alias("llvm.aarch64.neon.suqadd.v1i64", "llvm.aarch64.neon.suqadd", "suqadd", "vuqadd_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqadd_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("suqadd {0:d}, {1:d}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.v2i32`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqadd_s32`
#[doc(alias("llvm.aarch64.neon.suqadd.v2i32", "llvm.aarch64.neon.suqadd", "suqadd", "vuqadd_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqadd_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsuqadd {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {3:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.v2i64`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqaddq_s64`
#[doc(alias("llvm.aarch64.neon.suqadd.v2i64", "llvm.aarch64.neon.suqadd", "suqadd", "vuqaddq_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqaddq_s64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsuqadd {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.v4i16`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqadd_s16`
#[doc(alias("llvm.aarch64.neon.suqadd.v4i16", "llvm.aarch64.neon.suqadd", "suqadd", "vuqadd_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqadd_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsuqadd {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {3:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.v4i32`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqaddq_s32`
#[doc(alias("llvm.aarch64.neon.suqadd.v4i32", "llvm.aarch64.neon.suqadd", "suqadd", "vuqaddq_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqaddq_s32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsuqadd {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.v8i16`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqaddq_s16`
#[doc(alias("llvm.aarch64.neon.suqadd.v8i16", "llvm.aarch64.neon.suqadd", "suqadd", "vuqaddq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqaddq_s16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsuqadd {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.suqadd.v8i8`, which becomes `suqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vuqadd_s8`
#[doc(alias("llvm.aarch64.neon.suqadd.v8i8", "llvm.aarch64.neon.suqadd", "suqadd", "vuqadd_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_suqadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vuqadd_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsuqadd {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.suqadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.tbl1.v16i8`, which becomes `tbl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqtbl1q_p8`, `vqtbl1q_s8`, `vqtbl1q_u8`
#[doc(alias("llvm.aarch64.neon.tbl1.v16i8", "llvm.aarch64.neon.tbl1", "tbl", "vqtbl1q_p8", "vqtbl1q_s8", "vqtbl1q_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl1_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqtbl1q_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbl {0:v}.16b, {{ {1:v}.16b }}, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl1.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.tbl1.v8i8`, which becomes `tbl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqtbl1_p8`, `vqtbl1_s8`, `vqtbl1_u8`
#[doc(alias("llvm.aarch64.neon.tbl1.v8i8", "llvm.aarch64.neon.tbl1", "tbl", "vqtbl1_p8", "vqtbl1_s8", "vqtbl1_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl1_v8i8(a0: i8x16, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqtbl1_s8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\ntbl {0:v}.8b, {{ {1:v}.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl1.v8i8", fn(Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.tbl2.v16i8`, which becomes `tbl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbl2.v16i8", "llvm.aarch64.neon.tbl2", "tbl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl2_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbl {0:v}.16b, {{ v1.16b, v2.16b }}, {1:v}.16b", lateout(vreg) r0, in(vreg) a2.0, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl2.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.tbl2.v8i8`, which becomes `tbl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbl2.v8i8", "llvm.aarch64.neon.tbl2", "tbl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl2_v8i8(a0: i8x16, a1: i8x16, a2: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbl {0:v}.8b, {{ v1.16b, v2.16b }}, {1:v}.8b", lateout(vreg) r0, in(vreg) a2.0, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\ntbl {0:v}.8b, {{ v1.16b, v2.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a2.0, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl2.v8i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.tbl3.v16i8`, which becomes `tbl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbl3.v16i8", "llvm.aarch64.neon.tbl3", "tbl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl3_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbl {0:v}.16b, {{ v1.16b, v2.16b, v3.16b }}, {1:v}.16b", lateout(vreg) r0, in(vreg) a3.0, in("v1") a0.0, in("v2") a1.0, in("v3") a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl3.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.aarch64.neon.tbl3.v8i8`, which becomes `tbl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbl3.v8i8", "llvm.aarch64.neon.tbl3", "tbl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl3_v8i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbl {0:v}.8b, {{ v1.16b, v2.16b, v3.16b }}, {1:v}.8b", lateout(vreg) r0, in(vreg) a3.0, in("v1") a0.0, in("v2") a1.0, in("v3") a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\ntbl {0:v}.8b, {{ v1.16b, v2.16b, v3.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a3.0, in("v1") a0.0, in("v2") a1.0, in("v3") a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl3.v8i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.aarch64.neon.tbl4.v16i8`, which becomes `tbl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbl4.v16i8", "llvm.aarch64.neon.tbl4", "tbl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl4_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbl {0:v}.16b, {{ v1.16b, v2.16b, v3.16b, v4.16b }}, {1:v}.16b", lateout(vreg) r0, in(vreg) a4.0, in("v1") a0.0, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl4.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4)))
    }
}

/// `llvm.aarch64.neon.tbl4.v8i8`, which becomes `tbl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbl4.v8i8", "llvm.aarch64.neon.tbl4", "tbl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbl4_v8i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbl {0:v}.8b, {{ v1.16b, v2.16b, v3.16b, v4.16b }}, {1:v}.8b", lateout(vreg) r0, in(vreg) a4.0, in("v1") a0.0, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\ntbl {0:v}.8b, {{ v1.16b, v2.16b, v3.16b, v4.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a4.0, in("v1") a0.0, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbl4.v8i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4)))
    }
}

/// `llvm.aarch64.neon.tbx1.v16i8`, which becomes `tbx`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqtbx1q_p8`, `vqtbx1q_s8`, `vqtbx1q_u8`
#[doc(alias("llvm.aarch64.neon.tbx1.v16i8", "llvm.aarch64.neon.tbx1", "tbx", "vqtbx1q_p8", "vqtbx1q_s8", "vqtbx1q_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx1_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqtbx1q_s8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbx {0:v}.16b, {{ {1:v}.16b }}, {2:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx1.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.tbx1.v8i8`, which becomes `tbx`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqtbx1_p8`, `vqtbx1_s8`, `vqtbx1_u8`
#[doc(alias("llvm.aarch64.neon.tbx1.v8i8", "llvm.aarch64.neon.tbx1", "tbx", "vqtbx1_p8", "vqtbx1_s8", "vqtbx1_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx1_v8i8(a0: i8x8, a1: i8x16, a2: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqtbx1_s8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {3:v}.8b\nrev64 {4:v}.8b, {1:v}.8b\ntbx {4:v}.8b, {{ {2:v}.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {4:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx1.v8i8", fn(Simd<i8, 8>, Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.tbx2.v16i8`, which becomes `tbx`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbx2.v16i8", "llvm.aarch64.neon.tbx2", "tbx"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx2_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbx {0:v}.16b, {{ v2.16b, v3.16b }}, {1:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a3.0, in("v2") a1.0, in("v3") a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx2.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.aarch64.neon.tbx2.v8i8`, which becomes `tbx`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbx2.v8i8", "llvm.aarch64.neon.tbx2", "tbx"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx2_v8i8(a0: i8x8, a1: i8x16, a2: i8x16, a3: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\ntbx {0:v}.8b, {{ v2.16b, v3.16b }}, {2:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a3.0, in("v2") a1.0, in("v3") a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\ntbx {3:v}.8b, {{ v2.16b, v3.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a3.0, out(vreg) _, in("v2") a1.0, in("v3") a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx2.v8i8", fn(Simd<i8, 8>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.aarch64.neon.tbx3.v16i8`, which becomes `tbx`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbx3.v16i8", "llvm.aarch64.neon.tbx3", "tbx"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx3_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbx {0:v}.16b, {{ v2.16b, v3.16b, v4.16b }}, {1:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a4.0, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx3.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4)))
    }
}

/// `llvm.aarch64.neon.tbx3.v8i8`, which becomes `tbx`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbx3.v8i8", "llvm.aarch64.neon.tbx3", "tbx"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx3_v8i8(a0: i8x8, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\ntbx {0:v}.8b, {{ v2.16b, v3.16b, v4.16b }}, {2:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a4.0, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\ntbx {3:v}.8b, {{ v2.16b, v3.16b, v4.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a4.0, out(vreg) _, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx3.v8i8", fn(Simd<i8, 8>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4)))
    }
}

/// `llvm.aarch64.neon.tbx4.v16i8`, which becomes `tbx`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbx4.v16i8", "llvm.aarch64.neon.tbx4", "tbx"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx4_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16, a5: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tbx {0:v}.16b, {{ v2.16b, v3.16b, v4.16b, v5.16b }}, {1:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a5.0, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, in("v5") a4.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx4.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5)))
    }
}

/// `llvm.aarch64.neon.tbx4.v8i8`, which becomes `tbx`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.tbx4.v8i8", "llvm.aarch64.neon.tbx4", "tbx"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_tbx4_v8i8(a0: i8x8, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16, a5: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\ntbx {0:v}.8b, {{ v2.16b, v3.16b, v4.16b, v5.16b }}, {2:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a5.0, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, in("v5") a4.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\ntbx {3:v}.8b, {{ v2.16b, v3.16b, v4.16b, v5.16b }}, {0:v}.8b\nrev64 {0:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a5.0, out(vreg) _, in("v2") a1.0, in("v3") a2.0, in("v4") a3.0, in("v5") a4.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.tbx4.v8i8", fn(Simd<i8, 8>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5)))
    }
}

/// `llvm.aarch64.neon.uabd.v16i8`, which becomes `uabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabdq_u8`
#[doc(alias("llvm.aarch64.neon.uabd.v16i8", "llvm.aarch64.neon.uabd", "uabd", "vabdq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uabd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabdq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uabd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uabd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uabd.v2i32`, which becomes `uabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabd_u32`
#[doc(alias("llvm.aarch64.neon.uabd.v2i32", "llvm.aarch64.neon.uabd", "uabd", "vabd_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uabd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabd_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nuabd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uabd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uabd.v4i16`, which becomes `uabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabd_u16`
#[doc(alias("llvm.aarch64.neon.uabd.v4i16", "llvm.aarch64.neon.uabd", "uabd", "vabd_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uabd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabd_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nuabd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uabd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uabd.v4i32`, which becomes `uabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabdq_u32`
#[doc(alias("llvm.aarch64.neon.uabd.v4i32", "llvm.aarch64.neon.uabd", "uabd", "vabdq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uabd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabdq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nuabd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uabd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uabd.v8i16`, which becomes `uabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabdq_u16`
#[doc(alias("llvm.aarch64.neon.uabd.v8i16", "llvm.aarch64.neon.uabd", "uabd", "vabdq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uabd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabdq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nuabd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uabd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uabd.v8i8`, which becomes `uabd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vabd_u8`
#[doc(alias("llvm.aarch64.neon.uabd.v8i8", "llvm.aarch64.neon.uabd", "uabd", "vabd_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uabd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vabd_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nuabd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uabd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uaddlp.v1i64.v2i32`, which becomes `uaddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddl_u32`
#[doc(alias("llvm.aarch64.neon.uaddlp.v1i64.v2i32", "llvm.aarch64.neon.uaddlp", "uaddlp", "vpaddl_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlp_v1i64_v2i32(a0: i32x2) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddl_u32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nuaddlp {0:v}.1d, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlp.v1i64.v2i32", fn(Simd<i32, 2>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uaddlp.v2i32.v4i16`, which becomes `uaddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddl_u16`
#[doc(alias("llvm.aarch64.neon.uaddlp.v2i32.v4i16", "llvm.aarch64.neon.uaddlp", "uaddlp", "vpaddl_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlp_v2i32_v4i16(a0: i16x4) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddl_u16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {1:v}.4h\nuaddlp {0:v}.2s, {0:v}.4h\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlp.v2i32.v4i16", fn(Simd<i16, 4>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uaddlp.v2i64.v4i32`, which becomes `uaddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddlq_u32`
#[doc(alias("llvm.aarch64.neon.uaddlp.v2i64.v4i32", "llvm.aarch64.neon.uaddlp", "uaddlp", "vpaddlq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlp_v2i64_v4i32(a0: i32x4) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddlq_u32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nuaddlp {0:v}.2d, {0:v}.4s\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlp.v2i64.v4i32", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uaddlp.v4i16.v8i8`, which becomes `uaddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddl_u8`
#[doc(alias("llvm.aarch64.neon.uaddlp.v4i16.v8i8", "llvm.aarch64.neon.uaddlp", "uaddlp", "vpaddl_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlp_v4i16_v8i8(a0: i8x8) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddl_u8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {1:v}.8b\nuaddlp {0:v}.4h, {0:v}.8b\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlp.v4i16.v8i8", fn(Simd<i8, 8>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uaddlp.v4i32.v8i16`, which becomes `uaddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddlq_u16`
#[doc(alias("llvm.aarch64.neon.uaddlp.v4i32.v8i16", "llvm.aarch64.neon.uaddlp", "uaddlp", "vpaddlq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlp_v4i32_v8i16(a0: i16x8) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddlq_u16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nuaddlp {0:v}.4s, {0:v}.8h\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlp.v4i32.v8i16", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uaddlp.v8i16.v16i8`, which becomes `uaddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpaddlq_u8`
#[doc(alias("llvm.aarch64.neon.uaddlp.v8i16.v16i8", "llvm.aarch64.neon.uaddlp", "uaddlp", "vpaddlq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlp_v8i16_v16i8(a0: i8x16) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpaddlq_u8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uaddlp {0:v}.8h, {1:v}.16b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlp.v8i16.v16i8", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uaddlv.i32.v16i8`, which becomes `uaddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlvq_u8`
#[doc(alias("llvm.aarch64.neon.uaddlv.i32.v16i8", "llvm.aarch64.neon.uaddlv", "uaddlv", "vaddlvq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlv_i32_v16i8(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uaddlv {2:h}, {1:v}.16b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlv.i32.v16i8", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddlv.i32.v4i16`, which becomes `uaddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlv_u16`
#[doc(alias("llvm.aarch64.neon.uaddlv.i32.v4i16", "llvm.aarch64.neon.uaddlv", "uaddlv", "vaddlv_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlv_i32_v4i16(a0: i16x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlv_u16(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.4h, {1:v}.4h\nuaddlv {2:s}, {2:v}.4h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlv.i32.v4i16", fn(Simd<i16, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddlv.i32.v8i16`, which becomes `uaddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlvq_u16`
#[doc(alias("llvm.aarch64.neon.uaddlv.i32.v8i16", "llvm.aarch64.neon.uaddlv", "uaddlv", "vaddlvq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlv_i32_v8i16(a0: i16x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlvq_u16(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {2:v}.16b, {1:v}.16b\nuaddlv {2:s}, {2:v}.8h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlv.i32.v8i16", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddlv.i32.v8i8`, which becomes `uaddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlv_u8`
#[doc(alias("llvm.aarch64.neon.uaddlv.i32.v8i8", "llvm.aarch64.neon.uaddlv", "uaddlv", "vaddlv_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlv_i32_v8i8(a0: i8x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uaddlv {2:h}, {1:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.8b, {1:v}.8b\nuaddlv {2:h}, {2:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlv.i32.v8i8", fn(Simd<i8, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddlv.i64.v2i32`, which becomes `uaddlp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlv_u32`
#[doc(alias("llvm.aarch64.neon.uaddlv.i64.v2i32", "llvm.aarch64.neon.uaddlv", "uaddlp", "vaddlv_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlv_i64_v2i32(a0: i32x2) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlv_u32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\nuaddlp {2:v}.1d, {2:v}.2s\nfmov {0:x}, {2:d}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlv.i64.v2i32", fn(Simd<i32, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddlv.i64.v4i32`, which becomes `uaddlv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddlvq_u32`
#[doc(alias("llvm.aarch64.neon.uaddlv.i64.v4i32", "llvm.aarch64.neon.uaddlv", "uaddlv", "vaddlvq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddlv_i64_v4i32(a0: i32x4) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddlvq_u32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\nuaddlv {2:d}, {2:v}.4s\nfmov {0:x}, {2:d}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddlv.i64.v4i32", fn(Simd<i32, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddv.i32.v16i8`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddvq_u8`
#[doc(alias("llvm.aarch64.neon.uaddv.i32.v16i8", "llvm.aarch64.neon.uaddv", "addv", "vaddvq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddv_i32_v16i8(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addv {2:b}, {1:v}.16b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddv.i32.v16i8", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddv.i32.v2i32`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddv_s32`, `vaddv_u32`
#[doc(alias("llvm.aarch64.neon.uaddv.i32.v2i32", "llvm.aarch64.neon.uaddv", "addp", "vaddv_s32", "vaddv_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddv_i32_v2i32(a0: i32x2) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddv_s32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\naddp {2:v}.2s, {2:v}.2s, {2:v}.2s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddv.i32.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddv.i32.v4i16`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddv_u16`
#[doc(alias("llvm.aarch64.neon.uaddv.i32.v4i16", "llvm.aarch64.neon.uaddv", "addv", "vaddv_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddv_i32_v4i16(a0: i16x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addv {2:h}, {1:v}.4h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.4h, {1:v}.4h\naddv {2:h}, {2:v}.4h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddv.i32.v4i16", fn(Simd<i16, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddv.i32.v4i32`, which becomes `addv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddvq_s32`, `vaddvq_u32`
/// - In C: `vaddvq_u32`
#[doc(alias("llvm.aarch64.neon.uaddv.i32.v4i32", "llvm.aarch64.neon.uaddv", "addv", "vaddvq_s32", "vaddvq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddv_i32_v4i32(a0: i32x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddvq_s32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\naddv {2:s}, {2:v}.4s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddv.i32.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddv.i32.v8i16`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddvq_u16`
#[doc(alias("llvm.aarch64.neon.uaddv.i32.v8i16", "llvm.aarch64.neon.uaddv", "addv", "vaddvq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddv_i32_v8i16(a0: i16x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addv {2:h}, {1:v}.8h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {2:v}.16b, {1:v}.16b\naddv {2:h}, {2:v}.8h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddv.i32.v8i16", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddv.i32.v8i8`, which becomes `addv`.
///
/// - Features: `neon`
/// - In C: `vaddv_u8`
#[doc(alias("llvm.aarch64.neon.uaddv.i32.v8i8", "llvm.aarch64.neon.uaddv", "addv", "vaddv_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddv_i32_v8i8(a0: i8x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("addv {2:b}, {1:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.8b, {1:v}.8b\naddv {2:b}, {2:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddv.i32.v8i8", fn(Simd<i8, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uaddv.i64.v2i64`, which becomes `addp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vaddvq_s64`, `vaddvq_u64`, `vpaddd_s64`, `vpaddd_u64`
#[doc(alias("llvm.aarch64.neon.uaddv.i64.v2i64", "llvm.aarch64.neon.uaddv", "addp", "vaddvq_s64", "vaddvq_u64", "vpaddd_s64", "vpaddd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uaddv_i64_v2i64(a0: i64x2) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vaddvq_s64(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.16b, {1:v}.16b\naddp {2:d}, {2:v}.2d\nfmov {0:x}, {2:d}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uaddv.i64.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.udot.v2i32.v8i8`, which becomes `udot`.
///
/// - Features: `dotprod`, `neon`
/// - In `core::arch`: `vdot_u32`
#[doc(alias("llvm.aarch64.neon.udot.v2i32.v8i8", "llvm.aarch64.neon.udot", "udot", "vdot_u32"))]
#[inline]
#[target_feature(enable = "dotprod,neon")]
pub fn neon_udot_v2i32_v8i8(a0: i32x2, a1: i8x8, a2: i8x8) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\nudot {0:v}.2s, {2:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {3:v}.8b\nrev64 {4:v}.8b, {2:v}.8b\nrev64 {5:v}.2s, {1:v}.2s\nudot {5:v}.2s, {4:v}.8b, {0:v}.8b\nrev64 {0:v}.2s, {5:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.udot.v2i32.v8i8", fn(Simd<i32, 2>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.udot.v4i32.v16i8`, which becomes `udot`.
///
/// - Features: `dotprod`, `neon`
/// - In `core::arch`: `vdotq_u32`
#[doc(alias("llvm.aarch64.neon.udot.v4i32.v16i8", "llvm.aarch64.neon.udot", "udot", "vdotq_u32"))]
#[inline]
#[target_feature(enable = "dotprod,neon")]
pub fn neon_udot_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("udot {0:v}.4s, {1:v}.16b, {2:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nudot {0:v}.4s, {2:v}.16b, {3:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.udot.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.uhadd.v16i8`, which becomes `uhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhaddq_u8`
#[doc(alias("llvm.aarch64.neon.uhadd.v16i8", "llvm.aarch64.neon.uhadd", "uhadd", "vhaddq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhaddq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhadd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhadd.v2i32`, which becomes `uhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhadd_u32`
#[doc(alias("llvm.aarch64.neon.uhadd.v2i32", "llvm.aarch64.neon.uhadd", "uhadd", "vhadd_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhadd_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nuhadd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhadd.v4i16`, which becomes `uhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhadd_u16`
#[doc(alias("llvm.aarch64.neon.uhadd.v4i16", "llvm.aarch64.neon.uhadd", "uhadd", "vhadd_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhadd_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nuhadd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhadd.v4i32`, which becomes `uhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhaddq_u32`
#[doc(alias("llvm.aarch64.neon.uhadd.v4i32", "llvm.aarch64.neon.uhadd", "uhadd", "vhaddq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhaddq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nuhadd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhadd.v8i16`, which becomes `uhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhaddq_u16`
#[doc(alias("llvm.aarch64.neon.uhadd.v8i16", "llvm.aarch64.neon.uhadd", "uhadd", "vhaddq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhaddq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nuhadd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhadd.v8i8`, which becomes `uhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhadd_u8`
#[doc(alias("llvm.aarch64.neon.uhadd.v8i8", "llvm.aarch64.neon.uhadd", "uhadd", "vhadd_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhadd_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nuhadd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhsub.v16i8`, which becomes `uhsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsubq_u8`
#[doc(alias("llvm.aarch64.neon.uhsub.v16i8", "llvm.aarch64.neon.uhsub", "uhsub", "vhsubq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhsub_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsubq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uhsub {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhsub.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhsub.v2i32`, which becomes `uhsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsub_u32`
#[doc(alias("llvm.aarch64.neon.uhsub.v2i32", "llvm.aarch64.neon.uhsub", "uhsub", "vhsub_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhsub_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsub_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nuhsub {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhsub.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhsub.v4i16`, which becomes `uhsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsub_u16`
#[doc(alias("llvm.aarch64.neon.uhsub.v4i16", "llvm.aarch64.neon.uhsub", "uhsub", "vhsub_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhsub_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsub_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nuhsub {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhsub.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhsub.v4i32`, which becomes `uhsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsubq_u32`
#[doc(alias("llvm.aarch64.neon.uhsub.v4i32", "llvm.aarch64.neon.uhsub", "uhsub", "vhsubq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhsub_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsubq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nuhsub {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhsub.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhsub.v8i16`, which becomes `uhsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsubq_u16`
#[doc(alias("llvm.aarch64.neon.uhsub.v8i16", "llvm.aarch64.neon.uhsub", "uhsub", "vhsubq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhsub_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsubq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nuhsub {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhsub.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uhsub.v8i8`, which becomes `uhsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vhsub_u8`
#[doc(alias("llvm.aarch64.neon.uhsub.v8i8", "llvm.aarch64.neon.uhsub", "uhsub", "vhsub_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uhsub_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vhsub_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nuhsub {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uhsub.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umax.v16i8`, which becomes `umax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxq_u8`
#[doc(alias("llvm.aarch64.neon.umax.v16i8", "llvm.aarch64.neon.umax", "umax", "vmaxq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umax_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmaxq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umax {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umax.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umax.v2i32`, which becomes `umax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmax_u32`
#[doc(alias("llvm.aarch64.neon.umax.v2i32", "llvm.aarch64.neon.umax", "umax", "vmax_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umax_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmax_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\numax {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umax.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umax.v4i16`, which becomes `umax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmax_u16`
#[doc(alias("llvm.aarch64.neon.umax.v4i16", "llvm.aarch64.neon.umax", "umax", "vmax_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umax_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmax_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\numax {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umax.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umax.v4i32`, which becomes `umax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxq_u32`
#[doc(alias("llvm.aarch64.neon.umax.v4i32", "llvm.aarch64.neon.umax", "umax", "vmaxq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umax_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmaxq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\numax {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umax.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umax.v8i16`, which becomes `umax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxq_u16`
#[doc(alias("llvm.aarch64.neon.umax.v8i16", "llvm.aarch64.neon.umax", "umax", "vmaxq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umax_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmaxq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\numax {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umax.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umax.v8i8`, which becomes `umax`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmax_u8`
#[doc(alias("llvm.aarch64.neon.umax.v8i8", "llvm.aarch64.neon.umax", "umax", "vmax_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umax_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmax_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\numax {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umax.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umaxp.v16i8`, which becomes `umaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmaxq_u8`
#[doc(alias("llvm.aarch64.neon.umaxp.v16i8", "llvm.aarch64.neon.umaxp", "umaxp", "vpmaxq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxp_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmaxq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umaxp {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxp.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umaxp.v2i32`, which becomes `umaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmax_u32`
#[doc(alias("llvm.aarch64.neon.umaxp.v2i32", "llvm.aarch64.neon.umaxp", "umaxp", "vpmax_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxp_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmax_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\numaxp {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxp.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umaxp.v4i16`, which becomes `umaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmax_u16`
#[doc(alias("llvm.aarch64.neon.umaxp.v4i16", "llvm.aarch64.neon.umaxp", "umaxp", "vpmax_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxp_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmax_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\numaxp {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxp.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umaxp.v4i32`, which becomes `umaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmaxq_u32`
#[doc(alias("llvm.aarch64.neon.umaxp.v4i32", "llvm.aarch64.neon.umaxp", "umaxp", "vpmaxq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxp_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmaxq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\numaxp {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxp.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umaxp.v8i16`, which becomes `umaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmaxq_u16`
#[doc(alias("llvm.aarch64.neon.umaxp.v8i16", "llvm.aarch64.neon.umaxp", "umaxp", "vpmaxq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxp_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmaxq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\numaxp {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxp.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umaxp.v8i8`, which becomes `umaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmax_u8`
#[doc(alias("llvm.aarch64.neon.umaxp.v8i8", "llvm.aarch64.neon.umaxp", "umaxp", "vpmax_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxp_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmax_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\numaxp {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxp.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umaxv.i32.v16i8`, which becomes `umaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxvq_u8`
#[doc(alias("llvm.aarch64.neon.umaxv.i32.v16i8", "llvm.aarch64.neon.umaxv", "umaxv", "vmaxvq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxv_i32_v16i8(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umaxv {2:b}, {1:v}.16b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxv.i32.v16i8", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.umaxv.i32.v2i32`, which becomes `umaxp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxv_u32`
#[doc(alias("llvm.aarch64.neon.umaxv.i32.v2i32", "llvm.aarch64.neon.umaxv", "umaxp", "vmaxv_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxv_i32_v2i32(a0: i32x2) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxv_u32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\numaxp {2:v}.2s, {2:v}.2s, {2:v}.2s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxv.i32.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.umaxv.i32.v4i16`, which becomes `umaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxv_u16`
#[doc(alias("llvm.aarch64.neon.umaxv.i32.v4i16", "llvm.aarch64.neon.umaxv", "umaxv", "vmaxv_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxv_i32_v4i16(a0: i16x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umaxv {2:h}, {1:v}.4h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.4h, {1:v}.4h\numaxv {2:h}, {2:v}.4h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxv.i32.v4i16", fn(Simd<i16, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.umaxv.i32.v4i32`, which becomes `umaxv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmaxvq_u32`
/// - In C: `vmaxvq_u32`
#[doc(alias("llvm.aarch64.neon.umaxv.i32.v4i32", "llvm.aarch64.neon.umaxv", "umaxv", "vmaxvq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxv_i32_v4i32(a0: i32x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vmaxvq_u32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\numaxv {2:s}, {2:v}.4s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxv.i32.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.umaxv.i32.v8i16`, which becomes `umaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxvq_u16`
#[doc(alias("llvm.aarch64.neon.umaxv.i32.v8i16", "llvm.aarch64.neon.umaxv", "umaxv", "vmaxvq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxv_i32_v8i16(a0: i16x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umaxv {2:h}, {1:v}.8h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {2:v}.16b, {1:v}.16b\numaxv {2:h}, {2:v}.8h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxv.i32.v8i16", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.umaxv.i32.v8i8`, which becomes `umaxv`.
///
/// - Features: `neon`
/// - In C: `vmaxv_u8`
#[doc(alias("llvm.aarch64.neon.umaxv.i32.v8i8", "llvm.aarch64.neon.umaxv", "umaxv", "vmaxv_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umaxv_i32_v8i8(a0: i8x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umaxv {2:b}, {1:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.8b, {1:v}.8b\numaxv {2:b}, {2:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umaxv.i32.v8i8", fn(Simd<i8, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.umin.v16i8`, which becomes `umin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminq_u8`
#[doc(alias("llvm.aarch64.neon.umin.v16i8", "llvm.aarch64.neon.umin", "umin", "vminq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umin_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vminq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umin {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umin.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umin.v2i32`, which becomes `umin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmin_u32`
#[doc(alias("llvm.aarch64.neon.umin.v2i32", "llvm.aarch64.neon.umin", "umin", "vmin_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umin_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmin_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\numin {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umin.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umin.v4i16`, which becomes `umin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmin_u16`
#[doc(alias("llvm.aarch64.neon.umin.v4i16", "llvm.aarch64.neon.umin", "umin", "vmin_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umin_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmin_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\numin {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umin.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umin.v4i32`, which becomes `umin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminq_u32`
#[doc(alias("llvm.aarch64.neon.umin.v4i32", "llvm.aarch64.neon.umin", "umin", "vminq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umin_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vminq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\numin {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umin.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umin.v8i16`, which becomes `umin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminq_u16`
#[doc(alias("llvm.aarch64.neon.umin.v8i16", "llvm.aarch64.neon.umin", "umin", "vminq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umin_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vminq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\numin {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umin.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umin.v8i8`, which becomes `umin`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmin_u8`
#[doc(alias("llvm.aarch64.neon.umin.v8i8", "llvm.aarch64.neon.umin", "umin", "vmin_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umin_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vmin_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\numin {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umin.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uminp.v16i8`, which becomes `uminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpminq_u8`
#[doc(alias("llvm.aarch64.neon.uminp.v16i8", "llvm.aarch64.neon.uminp", "uminp", "vpminq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminp_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpminq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uminp {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminp.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uminp.v2i32`, which becomes `uminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmin_u32`
#[doc(alias("llvm.aarch64.neon.uminp.v2i32", "llvm.aarch64.neon.uminp", "uminp", "vpmin_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminp_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmin_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\numinp {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminp.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uminp.v4i16`, which becomes `uminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmin_u16`
#[doc(alias("llvm.aarch64.neon.uminp.v4i16", "llvm.aarch64.neon.uminp", "uminp", "vpmin_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminp_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmin_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\numinp {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminp.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uminp.v4i32`, which becomes `uminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpminq_u32`
#[doc(alias("llvm.aarch64.neon.uminp.v4i32", "llvm.aarch64.neon.uminp", "uminp", "vpminq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminp_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpminq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\numinp {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminp.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uminp.v8i16`, which becomes `uminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpminq_u16`
#[doc(alias("llvm.aarch64.neon.uminp.v8i16", "llvm.aarch64.neon.uminp", "uminp", "vpminq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminp_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpminq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\numinp {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminp.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uminp.v8i8`, which becomes `uminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vpmin_u8`
#[doc(alias("llvm.aarch64.neon.uminp.v8i8", "llvm.aarch64.neon.uminp", "uminp", "vpmin_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminp_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vpmin_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\numinp {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminp.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uminv.i32.v16i8`, which becomes `uminv`.
///
/// - Features: `neon`
/// - In C: `vminvq_u8`
#[doc(alias("llvm.aarch64.neon.uminv.i32.v16i8", "llvm.aarch64.neon.uminv", "uminv", "vminvq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminv_i32_v16i8(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uminv {2:b}, {1:v}.16b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminv.i32.v16i8", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uminv.i32.v2i32`, which becomes `uminp`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminv_u32`
#[doc(alias("llvm.aarch64.neon.uminv.i32.v2i32", "llvm.aarch64.neon.uminv", "uminp", "vminv_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminv_i32_v2i32(a0: i32x2) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminv_u32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.2s, {1:v}.2s\numinp {2:v}.2s, {2:v}.2s, {2:v}.2s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminv.i32.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uminv.i32.v4i16`, which becomes `uminv`.
///
/// - Features: `neon`
/// - In C: `vminv_u16`
#[doc(alias("llvm.aarch64.neon.uminv.i32.v4i16", "llvm.aarch64.neon.uminv", "uminv", "vminv_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminv_i32_v4i16(a0: i16x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uminv {2:h}, {1:v}.4h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.4h, {1:v}.4h\numinv {2:h}, {2:v}.4h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminv.i32.v4i16", fn(Simd<i16, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uminv.i32.v4i32`, which becomes `uminv`.
///
/// - Features: `neon`
/// - In `core::arch`: `vminvq_u32`
/// - In C: `vminvq_u32`
#[doc(alias("llvm.aarch64.neon.uminv.i32.v4i32", "llvm.aarch64.neon.uminv", "uminv", "vminvq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminv_i32_v4i32(a0: i32x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vminvq_u32(transmute(a0)) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {2:v}.16b, {1:v}.16b\numinv {2:s}, {2:v}.4s\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminv.i32.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uminv.i32.v8i16`, which becomes `uminv`.
///
/// - Features: `neon`
/// - In C: `vminvq_u16`
#[doc(alias("llvm.aarch64.neon.uminv.i32.v8i16", "llvm.aarch64.neon.uminv", "uminv", "vminvq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminv_i32_v8i16(a0: i16x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uminv {2:h}, {1:v}.8h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {2:v}.16b, {1:v}.16b\numinv {2:h}, {2:v}.8h\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminv.i32.v8i16", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.uminv.i32.v8i8`, which becomes `uminv`.
///
/// - Features: `neon`
/// - In C: `vminv_u8`
#[doc(alias("llvm.aarch64.neon.uminv.i32.v8i8", "llvm.aarch64.neon.uminv", "uminv", "vminv_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uminv_i32_v8i8(a0: i8x8) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uminv {2:b}, {1:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {2:v}.8b, {1:v}.8b\numinv {2:b}, {2:v}.8b\nfmov {0:w}, {2:s}", out(reg) r0, in(vreg) a0.0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uminv.i32.v8i8", fn(Simd<i8, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.neon.ummla.v4i32.v16i8`, which becomes `ummla`.
///
/// - Features: `i8mm`, `neon`
/// - In `core::arch`: `vmmlaq_u32`
#[doc(alias("llvm.aarch64.neon.ummla.v4i32.v16i8", "llvm.aarch64.neon.ummla", "ummla", "vmmlaq_u32"))]
#[inline]
#[target_feature(enable = "i8mm,neon")]
pub fn neon_ummla_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("ummla {0:v}.4s, {1:v}.16b, {2:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nummla {0:v}.4s, {2:v}.16b, {3:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ummla.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.umull.v2i64`, which becomes `umull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmull_u32`
#[doc(alias("llvm.aarch64.neon.umull.v2i64", "llvm.aarch64.neon.umull", "umull", "vmull_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umull_v2i64(a0: i32x2, a1: i32x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umull {0:v}.2d, {1:v}.2s, {2:v}.2s", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\numull {0:v}.2d, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umull.v2i64", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umull.v4i32`, which becomes `umull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmull_u16`
#[doc(alias("llvm.aarch64.neon.umull.v4i32", "llvm.aarch64.neon.umull", "umull", "vmull_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umull_v4i32(a0: i16x4, a1: i16x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umull {0:v}.4s, {1:v}.4h, {2:v}.4h", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\numull {0:v}.4s, {3:v}.4h, {0:v}.4h\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umull.v4i32", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.umull.v8i16`, which becomes `umull`.
///
/// - Features: `neon`
/// - In `core::arch`: `vmull_u8`
#[doc(alias("llvm.aarch64.neon.umull.v8i16", "llvm.aarch64.neon.umull", "umull", "vmull_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_umull_v8i16(a0: i8x8, a1: i8x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("umull {0:v}.8h, {1:v}.8b, {2:v}.8b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\numull {0:v}.8h, {3:v}.8b, {0:v}.8b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.umull.v8i16", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.i32`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadds_u32`
#[doc(alias("llvm.aarch64.neon.uqadd.i32", "llvm.aarch64.neon.uqadd", "uqadd", "vqadds_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqadds_u32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nuqadd {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqadd.i64`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddd_u64`
#[doc(alias("llvm.aarch64.neon.uqadd.i64", "llvm.aarch64.neon.uqadd", "uqadd", "vqaddd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqaddd_u64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nuqadd {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqadd.v16i8`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_u8`
#[doc(alias("llvm.aarch64.neon.uqadd.v16i8", "llvm.aarch64.neon.uqadd", "uqadd", "vqaddq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqadd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.v1i64`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_u64`
#[doc(alias("llvm.aarch64.neon.uqadd.v1i64", "llvm.aarch64.neon.uqadd", "uqadd", "vqadd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqadd {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.v2i32`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_u32`
#[doc(alias("llvm.aarch64.neon.uqadd.v2i32", "llvm.aarch64.neon.uqadd", "uqadd", "vqadd_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nuqadd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.v2i64`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_u64`
#[doc(alias("llvm.aarch64.neon.uqadd.v2i64", "llvm.aarch64.neon.uqadd", "uqadd", "vqaddq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nuqadd {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.v4i16`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_u16`
#[doc(alias("llvm.aarch64.neon.uqadd.v4i16", "llvm.aarch64.neon.uqadd", "uqadd", "vqadd_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nuqadd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.v4i32`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_u32`
#[doc(alias("llvm.aarch64.neon.uqadd.v4i32", "llvm.aarch64.neon.uqadd", "uqadd", "vqaddq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nuqadd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.v8i16`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqaddq_u16`
#[doc(alias("llvm.aarch64.neon.uqadd.v8i16", "llvm.aarch64.neon.uqadd", "uqadd", "vqaddq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqaddq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nuqadd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqadd.v8i8`, which becomes `uqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqadd_u8`
#[doc(alias("llvm.aarch64.neon.uqadd.v8i8", "llvm.aarch64.neon.uqadd", "uqadd", "vqadd_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqadd_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nuqadd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.i32`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshls_u32`
#[doc(alias("llvm.aarch64.neon.uqrshl.i32", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshls_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqrshls_u32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nuqrshl {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqrshl.i64`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshld_u64`
#[doc(alias("llvm.aarch64.neon.uqrshl.i64", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshld_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqrshld_u64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nuqrshl {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqrshl.v16i8`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_u8`
#[doc(alias("llvm.aarch64.neon.uqrshl.v16i8", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshlq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqrshl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.v1i64`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_u64`
#[doc(alias("llvm.aarch64.neon.uqrshl.v1i64", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshl_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqrshl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.v2i32`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_u32`
#[doc(alias("llvm.aarch64.neon.uqrshl.v2i32", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshl_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nuqrshl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.v2i64`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_u64`
#[doc(alias("llvm.aarch64.neon.uqrshl.v2i64", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshlq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nuqrshl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.v4i16`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_u16`
#[doc(alias("llvm.aarch64.neon.uqrshl.v4i16", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshl_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nuqrshl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.v4i32`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_u32`
#[doc(alias("llvm.aarch64.neon.uqrshl.v4i32", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshlq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nuqrshl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.v8i16`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshlq_u16`
#[doc(alias("llvm.aarch64.neon.uqrshl.v8i16", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshlq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshlq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nuqrshl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshl.v8i8`, which becomes `uqrshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqrshl_u8`
#[doc(alias("llvm.aarch64.neon.uqrshl.v8i8", "llvm.aarch64.neon.uqrshl", "uqrshl", "vqrshl_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshl_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nuqrshl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqrshrn.i32`, which becomes `uqrshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.uqrshrn.i32", "llvm.aarch64.neon.uqrshrn", "uqrshrn"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshrn_i32<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_uqrshrn_i32: IMM1 must be 1 to 32") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nuqrshrn {2:s}, {2:d}, #{I1}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshrn.i32", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.uqrshrn.v2i32`, which becomes `uqrshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqrshrn_n_u64`
#[doc(alias("llvm.aarch64.neon.uqrshrn.v2i32", "llvm.aarch64.neon.uqrshrn", "uqrshrn", "vqrshrn_n_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshrn_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_uqrshrn_v2i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrn_n_u64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nuqrshrn {0:v}.2s, {0:v}.2d, #{I1}\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshrn.v2i32", fn(Simd<i64, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.uqrshrn.v4i16`, which becomes `uqrshrn`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - In `core::arch`: `vqrshrn_n_u32`
#[doc(alias("llvm.aarch64.neon.uqrshrn.v4i16", "llvm.aarch64.neon.uqrshrn", "uqrshrn", "vqrshrn_n_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshrn_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::neon_uqrshrn_v4i16: IMM1 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrn_n_u32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nuqrshrn {0:v}.4h, {0:v}.4s, #{I1}\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshrn.v4i16", fn(Simd<i32, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.uqrshrn.v8i8`, which becomes `uqrshrn`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - In `core::arch`: `vqrshrn_n_u16`
#[doc(alias("llvm.aarch64.neon.uqrshrn.v8i8", "llvm.aarch64.neon.uqrshrn", "uqrshrn", "vqrshrn_n_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqrshrn_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::neon_uqrshrn_v8i8: IMM1 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqrshrn_n_u16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nuqrshrn {0:v}.8b, {0:v}.8h, #{I1}\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqrshrn.v8i8", fn(Simd<i16, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.uqshl.i32`, which becomes `uqshl`.
///
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.uqshl.i32", "llvm.aarch64.neon.uqshl", "uqshl"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nuqshl {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqshl.i64`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshld_u64`
#[doc(alias("llvm.aarch64.neon.uqshl.i64", "llvm.aarch64.neon.uqshl", "uqshl", "vqshld_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqshld_u64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nuqshl {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqshl.v16i8`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_u8`
#[doc(alias("llvm.aarch64.neon.uqshl.v16i8", "llvm.aarch64.neon.uqshl", "uqshl", "vqshlq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqshl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshl.v1i64`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_u64`
#[doc(alias("llvm.aarch64.neon.uqshl.v1i64", "llvm.aarch64.neon.uqshl", "uqshl", "vqshl_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqshl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshl.v2i32`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_u32`
#[doc(alias("llvm.aarch64.neon.uqshl.v2i32", "llvm.aarch64.neon.uqshl", "uqshl", "vqshl_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nuqshl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshl.v2i64`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_u64`
#[doc(alias("llvm.aarch64.neon.uqshl.v2i64", "llvm.aarch64.neon.uqshl", "uqshl", "vqshlq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nuqshl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshl.v4i16`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_u16`
#[doc(alias("llvm.aarch64.neon.uqshl.v4i16", "llvm.aarch64.neon.uqshl", "uqshl", "vqshl_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nuqshl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshl.v4i32`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_u32`
#[doc(alias("llvm.aarch64.neon.uqshl.v4i32", "llvm.aarch64.neon.uqshl", "uqshl", "vqshlq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nuqshl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshl.v8i16`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshlq_u16`
#[doc(alias("llvm.aarch64.neon.uqshl.v8i16", "llvm.aarch64.neon.uqshl", "uqshl", "vqshlq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshlq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nuqshl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshl.v8i8`, which becomes `uqshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqshl_u8`
#[doc(alias("llvm.aarch64.neon.uqshl.v8i8", "llvm.aarch64.neon.uqshl", "uqshl", "vqshl_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshl_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nuqshl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqshrn.i32`, which becomes `uqshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqshrnd_n_u64`
#[doc(alias("llvm.aarch64.neon.uqshrn.i32", "llvm.aarch64.neon.uqshrn", "uqshrn", "vqshrnd_n_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshrn_i32<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_uqshrn_i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqshrnd_n_u64::<IMM1>(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:d}, {1:x}\nuqshrn {2:s}, {2:d}, #{I1}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshrn.i32", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.neon.uqshrn.v2i32`, which becomes `uqshrn`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - In `core::arch`: `vqshrn_n_u64`
#[doc(alias("llvm.aarch64.neon.uqshrn.v2i32", "llvm.aarch64.neon.uqshrn", "uqshrn", "vqshrn_n_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshrn_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::neon_uqshrn_v2i32: IMM1 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrn_n_u64::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nuqshrn {0:v}.2s, {0:v}.2d, #{I1}\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshrn.v2i32", fn(Simd<i64, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.uqshrn.v4i16`, which becomes `uqshrn`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - In `core::arch`: `vqshrn_n_u32`
#[doc(alias("llvm.aarch64.neon.uqshrn.v4i16", "llvm.aarch64.neon.uqshrn", "uqshrn", "vqshrn_n_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshrn_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::neon_uqshrn_v4i16: IMM1 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrn_n_u32::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nuqshrn {0:v}.4h, {0:v}.4s, #{I1}\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshrn.v4i16", fn(Simd<i32, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.uqshrn.v8i8`, which becomes `uqshrn`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - In `core::arch`: `vqshrn_n_u16`
#[doc(alias("llvm.aarch64.neon.uqshrn.v8i8", "llvm.aarch64.neon.uqshrn", "uqshrn", "vqshrn_n_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqshrn_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::neon_uqshrn_v8i8: IMM1 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqshrn_n_u16::<IMM1>(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nuqshrn {0:v}.8b, {0:v}.8h, #{I1}\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqshrn.v8i8", fn(Simd<i16, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.aarch64.neon.uqsub.i32`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubs_u32`
#[doc(alias("llvm.aarch64.neon.uqsub.i32", "llvm.aarch64.neon.uqsub", "uqsub", "vqsubs_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqsubs_u32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {2:w}\nfmov {4:s}, {1:w}\nuqsub {3:s}, {4:s}, {3:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqsub.i64`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubd_u64`
#[doc(alias("llvm.aarch64.neon.uqsub.i64", "llvm.aarch64.neon.uqsub", "uqsub", "vqsubd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vqsubd_u64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {2:x}\nfmov {4:d}, {1:x}\nuqsub {3:d}, {4:d}, {3:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.uqsub.v16i8`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_u8`
#[doc(alias("llvm.aarch64.neon.uqsub.v16i8", "llvm.aarch64.neon.uqsub", "uqsub", "vqsubq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqsub {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqsub.v1i64`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_u64`
#[doc(alias("llvm.aarch64.neon.uqsub.v1i64", "llvm.aarch64.neon.uqsub", "uqsub", "vqsub_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("uqsub {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqsub.v2i32`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_u32`
#[doc(alias("llvm.aarch64.neon.uqsub.v2i32", "llvm.aarch64.neon.uqsub", "uqsub", "vqsub_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nuqsub {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqsub.v2i64`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_u64`
#[doc(alias("llvm.aarch64.neon.uqsub.v2i64", "llvm.aarch64.neon.uqsub", "uqsub", "vqsubq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nuqsub {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqsub.v4i16`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_u16`
#[doc(alias("llvm.aarch64.neon.uqsub.v4i16", "llvm.aarch64.neon.uqsub", "uqsub", "vqsub_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nuqsub {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqsub.v4i32`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_u32`
#[doc(alias("llvm.aarch64.neon.uqsub.v4i32", "llvm.aarch64.neon.uqsub", "uqsub", "vqsubq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nuqsub {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqsub.v8i16`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsubq_u16`
#[doc(alias("llvm.aarch64.neon.uqsub.v8i16", "llvm.aarch64.neon.uqsub", "uqsub", "vqsubq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsubq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nuqsub {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqsub.v8i8`, which becomes `uqsub`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqsub_u8`
#[doc(alias("llvm.aarch64.neon.uqsub.v8i8", "llvm.aarch64.neon.uqsub", "uqsub", "vqsub_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqsub_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqsub_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nuqsub {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqsub.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.uqxtn.v2i32`, which becomes `uqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovn_u64`
#[doc(alias("llvm.aarch64.neon.uqxtn.v2i32", "llvm.aarch64.neon.uqxtn", "uqxtn", "vqmovn_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqxtn_v2i32(a0: i64x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovn_u64(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {1:v}.16b\nuqxtn {0:v}.2s, {0:v}.2d\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqxtn.v2i32", fn(Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uqxtn.v4i16`, which becomes `uqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovn_u32`
#[doc(alias("llvm.aarch64.neon.uqxtn.v4i16", "llvm.aarch64.neon.uqxtn", "uqxtn", "vqmovn_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqxtn_v4i16(a0: i32x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovn_u32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nuqxtn {0:v}.4h, {0:v}.4s\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqxtn.v4i16", fn(Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.uqxtn.v8i8`, which becomes `uqxtn`.
///
/// - Features: `neon`
/// - In `core::arch`: `vqmovn_u16`
#[doc(alias("llvm.aarch64.neon.uqxtn.v8i8", "llvm.aarch64.neon.uqxtn", "uqxtn", "vqmovn_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_uqxtn_v8i8(a0: i16x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vqmovn_u16(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {1:v}.16b\nuqxtn {0:v}.8b, {0:v}.8h\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.uqxtn.v8i8", fn(Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.urecpe.v2i32`, which becomes `urecpe`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrecpe_u32`
#[doc(alias("llvm.aarch64.neon.urecpe.v2i32", "llvm.aarch64.neon.urecpe", "urecpe", "vrecpe_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urecpe_v2i32(a0: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrecpe_u32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nurecpe {0:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urecpe.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.urecpe.v4i32`, which becomes `urecpe`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrecpeq_u32`
#[doc(alias("llvm.aarch64.neon.urecpe.v4i32", "llvm.aarch64.neon.urecpe", "urecpe", "vrecpeq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urecpe_v4i32(a0: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrecpeq_u32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nurecpe {0:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urecpe.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.urhadd.v16i8`, which becomes `urhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhaddq_u8`
#[doc(alias("llvm.aarch64.neon.urhadd.v16i8", "llvm.aarch64.neon.urhadd", "urhadd", "vrhaddq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urhadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhaddq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("urhadd {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urhadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urhadd.v2i32`, which becomes `urhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhadd_u32`
#[doc(alias("llvm.aarch64.neon.urhadd.v2i32", "llvm.aarch64.neon.urhadd", "urhadd", "vrhadd_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urhadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhadd_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nurhadd {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urhadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urhadd.v4i16`, which becomes `urhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhadd_u16`
#[doc(alias("llvm.aarch64.neon.urhadd.v4i16", "llvm.aarch64.neon.urhadd", "urhadd", "vrhadd_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urhadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhadd_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nurhadd {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urhadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urhadd.v4i32`, which becomes `urhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhaddq_u32`
#[doc(alias("llvm.aarch64.neon.urhadd.v4i32", "llvm.aarch64.neon.urhadd", "urhadd", "vrhaddq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urhadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhaddq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nurhadd {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urhadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urhadd.v8i16`, which becomes `urhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhaddq_u16`
#[doc(alias("llvm.aarch64.neon.urhadd.v8i16", "llvm.aarch64.neon.urhadd", "urhadd", "vrhaddq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urhadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhaddq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nurhadd {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urhadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urhadd.v8i8`, which becomes `urhadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrhadd_u8`
#[doc(alias("llvm.aarch64.neon.urhadd.v8i8", "llvm.aarch64.neon.urhadd", "urhadd", "vrhadd_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urhadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrhadd_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nurhadd {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urhadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.i64`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshld_u64`
#[doc(alias("llvm.aarch64.neon.urshl.i64", "llvm.aarch64.neon.urshl", "urshl", "vrshld_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vrshld_u64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {1:x}\nfmov {4:d}, {2:x}\nurshl {3:d}, {3:d}, {4:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.urshl.v16i8`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_u8`
#[doc(alias("llvm.aarch64.neon.urshl.v16i8", "llvm.aarch64.neon.urshl", "urshl", "vrshlq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("urshl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.v1i64`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_u64`
#[doc(alias("llvm.aarch64.neon.urshl.v1i64", "llvm.aarch64.neon.urshl", "urshl", "vrshl_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("urshl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.v2i32`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_u32`
#[doc(alias("llvm.aarch64.neon.urshl.v2i32", "llvm.aarch64.neon.urshl", "urshl", "vrshl_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nurshl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.v2i64`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_u64`
#[doc(alias("llvm.aarch64.neon.urshl.v2i64", "llvm.aarch64.neon.urshl", "urshl", "vrshlq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nurshl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.v4i16`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_u16`
#[doc(alias("llvm.aarch64.neon.urshl.v4i16", "llvm.aarch64.neon.urshl", "urshl", "vrshl_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nurshl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.v4i32`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_u32`
#[doc(alias("llvm.aarch64.neon.urshl.v4i32", "llvm.aarch64.neon.urshl", "urshl", "vrshlq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nurshl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.v8i16`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshlq_u16`
#[doc(alias("llvm.aarch64.neon.urshl.v8i16", "llvm.aarch64.neon.urshl", "urshl", "vrshlq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshlq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nurshl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.urshl.v8i8`, which becomes `urshl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrshl_u8`
#[doc(alias("llvm.aarch64.neon.urshl.v8i8", "llvm.aarch64.neon.urshl", "urshl", "vrshl_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_urshl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrshl_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nurshl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.urshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ursqrte.v2i32`, which becomes `ursqrte`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrsqrte_u32`
#[doc(alias("llvm.aarch64.neon.ursqrte.v2i32", "llvm.aarch64.neon.ursqrte", "ursqrte", "vrsqrte_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ursqrte_v2i32(a0: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrsqrte_u32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {1:v}.2s\nursqrte {0:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ursqrte.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.ursqrte.v4i32`, which becomes `ursqrte`.
///
/// - Features: `neon`
/// - In `core::arch`: `vrsqrteq_u32`
#[doc(alias("llvm.aarch64.neon.ursqrte.v4i32", "llvm.aarch64.neon.ursqrte", "ursqrte", "vrsqrteq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ursqrte_v4i32(a0: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrsqrteq_u32(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nursqrte {0:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ursqrte.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.neon.usdot.v2i32.v8i8`, which becomes `usdot`.
///
/// - Features: `i8mm`, `neon`
/// - In `core::arch`: `vusdot_s32`
#[doc(alias("llvm.aarch64.neon.usdot.v2i32.v8i8", "llvm.aarch64.neon.usdot", "usdot", "vusdot_s32"))]
#[inline]
#[target_feature(enable = "i8mm,neon")]
pub fn neon_usdot_v2i32_v8i8(a0: i32x2, a1: i8x8, a2: i8x8) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\nusdot {0:v}.2s, {2:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {3:v}.8b\nrev64 {4:v}.8b, {2:v}.8b\nrev64 {5:v}.2s, {1:v}.2s\nusdot {5:v}.2s, {4:v}.8b, {0:v}.8b\nrev64 {0:v}.2s, {5:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usdot.v2i32.v8i8", fn(Simd<i32, 2>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.usdot.v4i32.v16i8`, which becomes `usdot`.
///
/// - Features: `i8mm`, `neon`
/// - In `core::arch`: `vusdotq_s32`
#[doc(alias("llvm.aarch64.neon.usdot.v4i32.v16i8", "llvm.aarch64.neon.usdot", "usdot", "vusdotq_s32"))]
#[inline]
#[target_feature(enable = "i8mm,neon")]
pub fn neon_usdot_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usdot {0:v}.4s, {1:v}.16b, {2:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nusdot {0:v}.4s, {2:v}.16b, {3:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usdot.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.ushl.i64`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshld_u64`
#[doc(alias("llvm.aarch64.neon.ushl.i64", "llvm.aarch64.neon.ushl", "ushl", "vshld_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vshld_u64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {1:x}\nfmov {4:d}, {2:x}\nushl {3:d}, {3:d}, {4:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.ushl.v16i8`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_u8`
#[doc(alias("llvm.aarch64.neon.ushl.v16i8", "llvm.aarch64.neon.ushl", "ushl", "vshlq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("ushl {0:v}.16b, {1:v}.16b, {2:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ushl.v1i64`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_u64`
#[doc(alias("llvm.aarch64.neon.ushl.v1i64", "llvm.aarch64.neon.ushl", "ushl", "vshl_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("ushl {0:d}, {1:d}, {2:d}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ushl.v2i32`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_u32`
#[doc(alias("llvm.aarch64.neon.ushl.v2i32", "llvm.aarch64.neon.ushl", "ushl", "vshl_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nushl {0:v}.2s, {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {0:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ushl.v2i64`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_u64`
#[doc(alias("llvm.aarch64.neon.ushl.v2i64", "llvm.aarch64.neon.ushl", "ushl", "vshlq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nushl {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ushl.v4i16`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_u16`
#[doc(alias("llvm.aarch64.neon.ushl.v4i16", "llvm.aarch64.neon.ushl", "ushl", "vshl_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nushl {0:v}.4h, {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {0:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ushl.v4i32`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_u32`
#[doc(alias("llvm.aarch64.neon.ushl.v4i32", "llvm.aarch64.neon.ushl", "ushl", "vshlq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nushl {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ushl.v8i16`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshlq_u16`
#[doc(alias("llvm.aarch64.neon.ushl.v8i16", "llvm.aarch64.neon.ushl", "ushl", "vshlq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshlq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nushl {0:v}.8h, {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.ushl.v8i8`, which becomes `ushl`.
///
/// - Features: `neon`
/// - In `core::arch`: `vshl_u8`
#[doc(alias("llvm.aarch64.neon.ushl.v8i8", "llvm.aarch64.neon.ushl", "ushl", "vshl_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_ushl_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vshl_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nushl {0:v}.8b, {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {0:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.ushl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usmmla.v4i32.v16i8`, which becomes `usmmla`.
///
/// - Features: `i8mm`, `neon`
/// - In `core::arch`: `vusmmlaq_s32`
#[doc(alias("llvm.aarch64.neon.usmmla.v4i32.v16i8", "llvm.aarch64.neon.usmmla", "usmmla", "vusmmlaq_s32"))]
#[inline]
#[target_feature(enable = "i8mm,neon")]
pub fn neon_usmmla_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usmmla {0:v}.4s, {1:v}.16b, {2:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {1:v}.16b\nusmmla {0:v}.4s, {2:v}.16b, {3:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usmmla.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.neon.usqadd.i32`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqadds_u32`
#[doc(alias("llvm.aarch64.neon.usqadd.i32", "llvm.aarch64.neon.usqadd", "usqadd", "vsqadds_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vsqadds_u32(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:s}, {1:w}\nfmov {4:s}, {2:w}\nusqadd {3:s}, {4:s}\nfmov {0:w}, {3:s}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.usqadd.i64`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqaddd_u64`
#[doc(alias("llvm.aarch64.neon.usqadd.i64", "llvm.aarch64.neon.usqadd", "usqadd", "vsqaddd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vsqaddd_u64(a0 as _, a1 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {3:d}, {1:x}\nfmov {4:d}, {2:x}\nusqadd {3:d}, {4:d}\nfmov {0:x}, {3:d}", out(reg) r0, in(reg) a0, in(reg) a1, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.neon.usqadd.v16i8`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqaddq_u8`
#[doc(alias("llvm.aarch64.neon.usqadd.v16i8", "llvm.aarch64.neon.usqadd", "usqadd", "vsqaddq_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqaddq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usqadd {0:v}.16b, {1:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usqadd.v1i64`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqadd_u64`
#[doc(alias("llvm.aarch64.neon.usqadd.v1i64", "llvm.aarch64.neon.usqadd", "usqadd", "vsqadd_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqadd_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("usqadd {0:d}, {1:d}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usqadd.v2i32`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqadd_u32`
#[doc(alias("llvm.aarch64.neon.usqadd.v2i32", "llvm.aarch64.neon.usqadd", "usqadd", "vsqadd_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqadd_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nusqadd {3:v}.2s, {0:v}.2s\nrev64 {0:v}.2s, {3:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usqadd.v2i64`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqaddq_u64`
#[doc(alias("llvm.aarch64.neon.usqadd.v2i64", "llvm.aarch64.neon.usqadd", "usqadd", "vsqaddq_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqaddq_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nusqadd {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usqadd.v4i16`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqadd_u16`
#[doc(alias("llvm.aarch64.neon.usqadd.v4i16", "llvm.aarch64.neon.usqadd", "usqadd", "vsqadd_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqadd_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nusqadd {3:v}.4h, {0:v}.4h\nrev64 {0:v}.4h, {3:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usqadd.v4i32`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqaddq_u32`
#[doc(alias("llvm.aarch64.neon.usqadd.v4i32", "llvm.aarch64.neon.usqadd", "usqadd", "vsqaddq_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqaddq_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nusqadd {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usqadd.v8i16`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqaddq_u16`
#[doc(alias("llvm.aarch64.neon.usqadd.v8i16", "llvm.aarch64.neon.usqadd", "usqadd", "vsqaddq_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqaddq_u16(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nusqadd {3:v}.8h, {0:v}.8h\nrev16 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.usqadd.v8i8`, which becomes `usqadd`.
///
/// - Features: `neon`
/// - In `core::arch`: `vsqadd_u8`
#[doc(alias("llvm.aarch64.neon.usqadd.v8i8", "llvm.aarch64.neon.usqadd", "usqadd", "vsqadd_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_usqadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsqadd_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nusqadd {3:v}.8b, {0:v}.8b\nrev64 {0:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.usqadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v16i8.v16i8`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2q_lane_s8`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v16i8.v16i8", "llvm.aarch64.neon.vluti2.lane", "luti2", "vluti2q_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v16i8_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x8) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_vluti2_lane_v16i8_v16i8: IMM2 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.16b, {{ {1:v}.16b }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.8b, {2:v}.8b\nluti2 {0:v}.16b, {{ {1:v}.16b }}, {0:v}[{I2}]", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.lane.v16i8.v16i8", fn(Simd<i8, 16>, Simd<i8, 8>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v16i8.v8i8`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2_lane_s8`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v16i8.v8i8", "llvm.aarch64.neon.vluti2.lane", "luti2", "vluti2_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v16i8_v8i8<const IMM2: i32>(a0: i8x8, a1: i8x8) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_vluti2_lane_v16i8_v8i8: IMM2 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.16b, {{ {1:v}.16b }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.8b, {1:v}.8b\nrev64 {3:v}.8b, {2:v}.8b\nluti2 {0:v}.16b, {{ {0:v}.16b }}, {3:v}[{I2}]", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.lane.v16i8.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v8bf16.v4bf16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v8bf16.v4bf16", "llvm.aarch64.neon.vluti2.lane", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v8bf16_v4bf16<const IMM2: i32>(a0: bf16x4, a1: i8x8) -> bf16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_lane_v8bf16_v4bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.4h, {1:v}.4h\nrev64 {3:v}.8b, {2:v}.8b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {3:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v8bf16.v8bf16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v8bf16.v8bf16", "llvm.aarch64.neon.vluti2.lane", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v8bf16_v8bf16<const IMM2: i32>(a0: bf16x8, a1: i8x8) -> bf16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_lane_v8bf16_v8bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 {0:v}.16b, {1:v}.16b\nrev64 {3:v}.8b, {2:v}.8b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {3:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v8f16.v4f16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v8f16.v4f16", "llvm.aarch64.neon.vluti2.lane", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v8f16_v4f16<const IMM2: i32>(a0: f16x4, a1: i8x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_lane_v8f16_v4f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.4h, {1:v}.4h\nrev64 {3:v}.8b, {2:v}.8b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {3:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.lane.v8f16.v4f16", fn(Simd<f16, 4>, Simd<i8, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v8f16.v8f16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v8f16.v8f16", "llvm.aarch64.neon.vluti2.lane", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v8f16_v8f16<const IMM2: i32>(a0: f16x8, a1: i8x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_lane_v8f16_v8f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 {0:v}.16b, {1:v}.16b\nrev64 {3:v}.8b, {2:v}.8b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {3:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.lane.v8f16.v8f16", fn(Simd<f16, 8>, Simd<i8, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v8i16.v4i16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2_lane_s16`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v8i16.v4i16", "llvm.aarch64.neon.vluti2.lane", "luti2", "vluti2_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v8i16_v4i16<const IMM2: i32>(a0: i16x4, a1: i8x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_lane_v8i16_v4i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.4h, {1:v}.4h\nrev64 {3:v}.8b, {2:v}.8b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {3:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.lane.v8i16.v4i16", fn(Simd<i16, 4>, Simd<i8, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.lane.v8i16.v8i16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2q_lane_s16`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.lane.v8i16.v8i16", "llvm.aarch64.neon.vluti2.lane", "luti2", "vluti2q_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_lane_v8i16_v8i16<const IMM2: i32>(a0: i16x8, a1: i8x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_lane_v8i16_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 {0:v}.16b, {1:v}.16b\nrev64 {3:v}.8b, {2:v}.8b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {3:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.lane.v8i16.v8i16", fn(Simd<i16, 8>, Simd<i8, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v16i8.v16i8`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2q_laneq_s8`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v16i8.v16i8", "llvm.aarch64.neon.vluti2.laneq", "luti2", "vluti2q_laneq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v16i8_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_vluti2_laneq_v16i8_v16i8: IMM2 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.16b, {{ {1:v}.16b }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.laneq.v16i8.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v16i8.v8i8`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2_laneq_s8`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v16i8.v8i8", "llvm.aarch64.neon.vluti2.laneq", "luti2", "vluti2_laneq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v16i8_v8i8<const IMM2: i32>(a0: i8x8, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_vluti2_laneq_v16i8_v8i8: IMM2 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.16b, {{ {1:v}.16b }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.8b, {1:v}.8b\nluti2 {0:v}.16b, {{ {0:v}.16b }}, {2:v}[{I2}]", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.laneq.v16i8.v8i8", fn(Simd<i8, 8>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v8bf16.v4bf16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v8bf16.v4bf16", "llvm.aarch64.neon.vluti2.laneq", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v8bf16_v4bf16<const IMM2: i32>(a0: bf16x4, a1: i8x16) -> bf16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_laneq_v8bf16_v4bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.4h, {1:v}.4h\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {2:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v8bf16.v8bf16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v8bf16.v8bf16", "llvm.aarch64.neon.vluti2.laneq", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v8bf16_v8bf16<const IMM2: i32>(a0: bf16x8, a1: i8x16) -> bf16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_laneq_v8bf16_v8bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 {0:v}.16b, {1:v}.16b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {2:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v8f16.v4f16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v8f16.v4f16", "llvm.aarch64.neon.vluti2.laneq", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v8f16_v4f16<const IMM2: i32>(a0: f16x4, a1: i8x16) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_laneq_v8f16_v4f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.4h, {1:v}.4h\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {2:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.laneq.v8f16.v4f16", fn(Simd<f16, 4>, Simd<i8, 16>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v8f16.v8f16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v8f16.v8f16", "llvm.aarch64.neon.vluti2.laneq", "luti2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v8f16_v8f16<const IMM2: i32>(a0: f16x8, a1: i8x16) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_laneq_v8f16_v8f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 {0:v}.16b, {1:v}.16b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {2:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.laneq.v8f16.v8f16", fn(Simd<f16, 8>, Simd<i8, 16>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v8i16.v4i16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2_laneq_s16`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v8i16.v4i16", "llvm.aarch64.neon.vluti2.laneq", "luti2", "vluti2_laneq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v8i16_v4i16<const IMM2: i32>(a0: i16x4, a1: i8x16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_laneq_v8i16_v4i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.4h, {1:v}.4h\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {2:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.laneq.v8i16.v4i16", fn(Simd<i16, 4>, Simd<i8, 16>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti2.laneq.v8i16.v8i16`, which becomes `luti2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti2q_laneq_s16`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti2.laneq.v8i16.v8i16", "llvm.aarch64.neon.vluti2.laneq", "luti2", "vluti2q_laneq_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti2_laneq_v8i16_v8i16<const IMM2: i32>(a0: i16x8, a1: i8x16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vluti2_laneq_v8i16_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti2 {0:v}.8h, {{ {1:v}.8h }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 {0:v}.16b, {1:v}.16b\nluti2 {0:v}.8h, {{ {0:v}.8h }}, {2:v}[{I2}]\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti2.laneq.v8i16.v8i16", fn(Simd<i16, 8>, Simd<i8, 16>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti4q.lane.v16i8`, which becomes `luti4`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.lane.v16i8", "llvm.aarch64.neon.vluti4q.lane", "luti4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_lane_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x8) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_vluti4q_lane_v16i8: IMM2 must be 0 to 1") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.16b, {{ {1:v}.16b }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev64 {0:v}.8b, {2:v}.8b\nluti4 {0:v}.16b, {{ {1:v}.16b }}, {0:v}[{I2}]", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti4q.lane.v16i8", fn(Simd<i8, 16>, Simd<i8, 8>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti4q.lane.x2.v8bf16`, which becomes `luti4`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.lane.x2.v8bf16", "llvm.aarch64.neon.vluti4q.lane.x2", "luti4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_lane_x2_v8bf16<const IMM3: i32>(a0: bf16x8, a1: bf16x8, a2: i8x8) -> bf16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_vluti4q_lane_x2_v8bf16: IMM3 must be 0 to 3") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.8h, {{ v1.8h, v2.8h }}, {1:v}[{I3}]", lateout(vreg) r0, in(vreg) a2.0, I3 = const IMM3, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 v4.16b, {1:v}.16b\nrev64 {3:v}.8b, {2:v}.8b\nrev16 v3.16b, {0:v}.16b\nluti4 v3.8h, {{ v3.8h, v4.8h }}, {3:v}[{I3}]\nrev16 v3.16b, v3.16b", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, I3 = const IMM3, out("v3") r0, out("v4") _, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.aarch64.neon.vluti4q.lane.x2.v8f16`, which becomes `luti4`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.lane.x2.v8f16", "llvm.aarch64.neon.vluti4q.lane.x2", "luti4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_lane_x2_v8f16<const IMM3: i32>(a0: f16x8, a1: f16x8, a2: i8x8) -> f16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_vluti4q_lane_x2_v8f16: IMM3 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.8h, {{ v1.8h, v2.8h }}, {1:v}[{I3}]", lateout(vreg) r0, in(vreg) a2.0, I3 = const IMM3, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 v4.16b, {1:v}.16b\nrev64 {3:v}.8b, {2:v}.8b\nrev16 v3.16b, {0:v}.16b\nluti4 v3.8h, {{ v3.8h, v4.8h }}, {3:v}[{I3}]\nrev16 v3.16b, v3.16b", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, I3 = const IMM3, out("v3") r0, out("v4") _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti4q.lane.x2.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<i8, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.neon.vluti4q.lane.x2.v8i16`, which becomes `luti4`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti4q_lane_s16_x2`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.lane.x2.v8i16", "llvm.aarch64.neon.vluti4q.lane.x2", "luti4", "vluti4q_lane_s16_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_lane_x2_v8i16<const IMM3: i32>(a0: i16x8, a1: i16x8, a2: i8x8) -> i16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_vluti4q_lane_x2_v8i16: IMM3 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.8h, {{ v1.8h, v2.8h }}, {1:v}[{I3}]", lateout(vreg) r0, in(vreg) a2.0, I3 = const IMM3, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 v4.16b, {1:v}.16b\nrev64 {3:v}.8b, {2:v}.8b\nrev16 v3.16b, {0:v}.16b\nluti4 v3.8h, {{ v3.8h, v4.8h }}, {3:v}[{I3}]\nrev16 v3.16b, v3.16b", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, I3 = const IMM3, out("v3") r0, out("v4") _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti4q.lane.x2.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i8, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.neon.vluti4q.laneq.v16i8`, which becomes `luti4`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti4q_laneq_s8`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.laneq.v16i8", "llvm.aarch64.neon.vluti4q.laneq", "luti4", "vluti4q_laneq_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_laneq_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_vluti4q_laneq_v16i8: IMM2 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.16b, {{ {1:v}.16b }}, {2:v}[{I2}]", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti4q.laneq.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vluti4q.laneq.x2.v8bf16`, which becomes `luti4`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.laneq.x2.v8bf16", "llvm.aarch64.neon.vluti4q.laneq.x2", "luti4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_laneq_x2_v8bf16<const IMM3: i32>(a0: bf16x8, a1: bf16x8, a2: i8x16) -> bf16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_vluti4q_laneq_x2_v8bf16: IMM3 must be 0 to 3") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.8h, {{ v1.8h, v2.8h }}, {1:v}[{I3}]", lateout(vreg) r0, in(vreg) a2.0, I3 = const IMM3, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nluti4 v3.8h, {{ v3.8h, v4.8h }}, {2:v}[{I3}]\nrev16 v3.16b, v3.16b", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, I3 = const IMM3, out("v3") r0, out("v4") _, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.aarch64.neon.vluti4q.laneq.x2.v8f16`, which becomes `luti4`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.laneq.x2.v8f16", "llvm.aarch64.neon.vluti4q.laneq.x2", "luti4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_laneq_x2_v8f16<const IMM3: i32>(a0: f16x8, a1: f16x8, a2: i8x16) -> f16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_vluti4q_laneq_x2_v8f16: IMM3 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.8h, {{ v1.8h, v2.8h }}, {1:v}[{I3}]", lateout(vreg) r0, in(vreg) a2.0, I3 = const IMM3, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nluti4 v3.8h, {{ v3.8h, v4.8h }}, {2:v}[{I3}]\nrev16 v3.16b, v3.16b", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, I3 = const IMM3, out("v3") r0, out("v4") _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti4q.laneq.x2.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<i8, 16>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.neon.vluti4q.laneq.x2.v8i16`, which becomes `luti4`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - The CPU must also have: `lut`
/// - In `core::arch`: `vluti4q_laneq_s16_x2`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.aarch64.neon.vluti4q.laneq.x2.v8i16", "llvm.aarch64.neon.vluti4q.laneq.x2", "luti4", "vluti4q_laneq_s16_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vluti4q_laneq_x2_v8i16<const IMM3: i32>(a0: i16x8, a1: i16x8, a2: i8x16) -> i16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_vluti4q_laneq_x2_v8i16: IMM3 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nluti4 {0:v}.8h, {{ v1.8h, v2.8h }}, {1:v}[{I3}]", lateout(vreg) r0, in(vreg) a2.0, I3 = const IMM3, in("v1") a0.0, in("v2") a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut"))), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".arch_extension lut\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nluti4 v3.8h, {{ v3.8h, v4.8h }}, {2:v}[{I3}]\nrev16 v3.16b, v3.16b", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, I3 = const IMM3, out("v3") r0, out("v4") _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "lut")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.vluti4q.laneq.x2.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i8, 16>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.neon.vsli.v16i8`, which becomes `sli`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vsliq_n_p8`, `vsliq_n_s8`, `vsliq_n_u8`
#[doc(alias("llvm.aarch64.neon.vsli.v16i8", "llvm.aarch64.neon.vsli", "sli", "vsliq_n_p8", "vsliq_n_s8", "vsliq_n_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vsli_v16i8: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsliq_n_s8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sli {0:v}.16b, {1:v}.16b, #{I2}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsli.v1i64`, which becomes `sli`.
///
/// - `IMM2`: 0 to 63
/// - Features: `neon`
/// - In `core::arch`: `vsli_n_s64`, `vsli_n_u64`
#[doc(alias("llvm.aarch64.neon.vsli.v1i64", "llvm.aarch64.neon.vsli", "sli", "vsli_n_s64", "vsli_n_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v1i64<const IMM2: i32>(a0: i64x1, a1: i64x1) -> i64x1 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "aarch64::neon_vsli_v1i64: IMM2 must be 0 to 63") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsli_n_s64::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sli {0:d}, {1:d}, #{I2}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>, i32) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsli.v2i32`, which becomes `sli`.
///
/// - `IMM2`: 0 to 31
/// - Features: `neon`
/// - In `core::arch`: `vsli_n_s32`, `vsli_n_u32`
#[doc(alias("llvm.aarch64.neon.vsli.v2i32", "llvm.aarch64.neon.vsli", "sli", "vsli_n_s32", "vsli_n_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v2i32<const IMM2: i32>(a0: i32x2, a1: i32x2) -> i32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "aarch64::neon_vsli_v2i32: IMM2 must be 0 to 31") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsli_n_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsli {3:v}.2s, {0:v}.2s, #{I2}\nrev64 {0:v}.2s, {3:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsli.v2i64`, which becomes `sli`.
///
/// - `IMM2`: 0 to 63
/// - Features: `neon`
/// - In `core::arch`: `vsliq_n_s64`, `vsliq_n_u64`
#[doc(alias("llvm.aarch64.neon.vsli.v2i64", "llvm.aarch64.neon.vsli", "sli", "vsliq_n_s64", "vsliq_n_u64"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v2i64<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "aarch64::neon_vsli_v2i64: IMM2 must be 0 to 63") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsliq_n_s64::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsli {3:v}.2d, {0:v}.2d, #{I2}\nrev64 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsli.v4i16`, which becomes `sli`.
///
/// - `IMM2`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vsli_n_p16`, `vsli_n_s16`, `vsli_n_u16`
#[doc(alias("llvm.aarch64.neon.vsli.v4i16", "llvm.aarch64.neon.vsli", "sli", "vsli_n_p16", "vsli_n_s16", "vsli_n_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v4i16<const IMM2: i32>(a0: i16x4, a1: i16x4) -> i16x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::neon_vsli_v4i16: IMM2 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsli_n_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsli {3:v}.4h, {0:v}.4h, #{I2}\nrev64 {0:v}.4h, {3:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsli.v4i32`, which becomes `sli`.
///
/// - `IMM2`: 0 to 31
/// - Features: `neon`
/// - In `core::arch`: `vsliq_n_s32`, `vsliq_n_u32`
#[doc(alias("llvm.aarch64.neon.vsli.v4i32", "llvm.aarch64.neon.vsli", "sli", "vsliq_n_s32", "vsliq_n_u32"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "aarch64::neon_vsli_v4i32: IMM2 must be 0 to 31") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsliq_n_s32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsli {3:v}.4s, {0:v}.4s, #{I2}\nrev32 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsli.v8i16`, which becomes `sli`.
///
/// - `IMM2`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vsliq_n_p16`, `vsliq_n_s16`, `vsliq_n_u16`
#[doc(alias("llvm.aarch64.neon.vsli.v8i16", "llvm.aarch64.neon.vsli", "sli", "vsliq_n_p16", "vsliq_n_s16", "vsliq_n_u16"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::neon_vsli_v8i16: IMM2 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsliq_n_s16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsli {3:v}.8h, {0:v}.8h, #{I2}\nrev16 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsli.v8i8`, which becomes `sli`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vsli_n_p8`, `vsli_n_s8`, `vsli_n_u8`
#[doc(alias("llvm.aarch64.neon.vsli.v8i8", "llvm.aarch64.neon.vsli", "sli", "vsli_n_p8", "vsli_n_s8", "vsli_n_u8"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsli_v8i8<const IMM2: i32>(a0: i8x8, a1: i8x8) -> i8x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_vsli_v8i8: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsli_n_s8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsli {3:v}.8b, {0:v}.8b, #{I2}\nrev64 {0:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsli.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v16i8`, which becomes `sri`.
///
/// - `IMM2`: 1 to 8
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v16i8", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::neon_vsri_v16i8: IMM2 must be 1 to 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sri {0:v}.16b, {1:v}.16b, #{I2}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v1i64`, which becomes `sri`.
///
/// - `IMM2`: 1 to 64
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v1i64", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v1i64<const IMM2: i32>(a0: i64x1, a1: i64x1) -> i64x1 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::neon_vsri_v1i64: IMM2 must be 1 to 64") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sri {0:d}, {1:d}, #{I2}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>, i32) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v2i32`, which becomes `sri`.
///
/// - `IMM2`: 1 to 32
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v2i32", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v2i32<const IMM2: i32>(a0: i32x2, a1: i32x2) -> i32x2 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::neon_vsri_v2i32: IMM2 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\nsri {0:v}.2s, {2:v}.2s, #{I2}", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.2s, {2:v}.2s\nrev64 {3:v}.2s, {1:v}.2s\nsri {3:v}.2s, {0:v}.2s, #{I2}\nrev64 {0:v}.2s, {3:v}.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v2i64`, which becomes `sri`.
///
/// - `IMM2`: 1 to 64
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v2i64", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v2i64<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::neon_vsri_v2i64: IMM2 must be 1 to 64") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sri {0:v}.2d, {1:v}.2d, #{I2}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsri {3:v}.2d, {0:v}.2d, #{I2}\nrev64 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v4i16`, which becomes `sri`.
///
/// - `IMM2`: 1 to 16
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v4i16", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v4i16<const IMM2: i32>(a0: i16x4, a1: i16x4) -> i16x4 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::neon_vsri_v4i16: IMM2 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\nsri {0:v}.4h, {2:v}.4h, #{I2}", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.4h, {2:v}.4h\nrev64 {3:v}.4h, {1:v}.4h\nsri {3:v}.4h, {0:v}.4h, #{I2}\nrev64 {0:v}.4h, {3:v}.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v4i32`, which becomes `sri`.
///
/// - `IMM2`: 1 to 32
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v4i32", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::neon_vsri_v4i32: IMM2 must be 1 to 32") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sri {0:v}.4s, {1:v}.4s, #{I2}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsri {3:v}.4s, {0:v}.4s, #{I2}\nrev32 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v8i16`, which becomes `sri`.
///
/// - `IMM2`: 1 to 16
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v8i16", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::neon_vsri_v8i16: IMM2 must be 1 to 16") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sri {0:v}.8h, {1:v}.8h, #{I2}", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {2:v}.16b\nrev16 {3:v}.16b, {1:v}.16b\nsri {3:v}.8h, {0:v}.8h, #{I2}\nrev16 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.aarch64.neon.vsri.v8i8`, which becomes `sri`.
///
/// - `IMM2`: 1 to 8
/// - Features: `neon`
#[doc(alias("llvm.aarch64.neon.vsri.v8i8", "llvm.aarch64.neon.vsri", "sri"))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vsri_v8i8<const IMM2: i32>(a0: i8x8, a1: i8x8) -> i8x8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::neon_vsri_v8i8: IMM2 must be 1 to 8") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {0:d}, {1:d}\nsri {0:v}.8b, {2:v}.8b, #{I2}", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.8b, {2:v}.8b\nrev64 {3:v}.8b, {1:v}.8b\nsri {3:v}.8b, {0:v}.8b, #{I2}\nrev64 {0:v}.8b, {3:v}.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.neon.vsri.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>, i32) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}
