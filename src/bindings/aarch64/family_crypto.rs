// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.crypto.aesd`, which becomes `aesd`.
///
/// - Features: `aes`, `neon`
/// - In `core::arch`: `vaesdq_u8`
#[doc(alias("llvm.aarch64.crypto.aesd", "aesd", "vaesdq_u8"))]
#[inline]
#[target_feature(enable = "aes,neon")]
pub fn crypto_aesd(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vaesdq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aesd {0:v}.16b, {1:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.aesd", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.aese`, which becomes `aese`.
///
/// - Features: `aes`, `neon`
/// - In `core::arch`: `vaeseq_u8`
#[doc(alias("llvm.aarch64.crypto.aese", "aese", "vaeseq_u8"))]
#[inline]
#[target_feature(enable = "aes,neon")]
pub fn crypto_aese(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vaeseq_u8(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aese {0:v}.16b, {1:v}.16b", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.aese", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.aesimc`, which becomes `aesimc`.
///
/// - Features: `aes`, `neon`
/// - In `core::arch`: `vaesimcq_u8`
#[doc(alias("llvm.aarch64.crypto.aesimc", "aesimc", "vaesimcq_u8"))]
#[inline]
#[target_feature(enable = "aes,neon")]
pub fn crypto_aesimc(a0: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vaesimcq_u8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aesimc {0:v}.16b, {1:v}.16b", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.aesimc", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.crypto.aesmc`, which becomes `aesmc`.
///
/// - Features: `aes`, `neon`
/// - In `core::arch`: `vaesmcq_u8`
#[doc(alias("llvm.aarch64.crypto.aesmc", "aesmc", "vaesmcq_u8"))]
#[inline]
#[target_feature(enable = "aes,neon")]
pub fn crypto_aesmc(a0: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vaesmcq_u8(transmute(a0))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("aesmc {0:v}.16b, {1:v}.16b", lateout(vreg) r0, in(vreg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.aesmc", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.aarch64.crypto.bcaxs.v16i8`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_s8`
#[doc(alias("llvm.aarch64.crypto.bcaxs.v16i8", "llvm.aarch64.crypto.bcaxs", "bcax", "vbcaxq_s8"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxs_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_s8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("bcax {0:v}.16b, {1:v}.16b, {2:v}.16b, {3:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxs.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.bcaxs.v2i64`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_s64`
#[doc(alias("llvm.aarch64.crypto.bcaxs.v2i64", "llvm.aarch64.crypto.bcaxs", "bcax", "vbcaxq_s64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxs_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_s64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {3:v}.16b\nrev64 {4:v}.16b, {2:v}.16b\nrev64 {5:v}.16b, {1:v}.16b\nbcax {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxs.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.bcaxs.v4i32`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_s32`
#[doc(alias("llvm.aarch64.crypto.bcaxs.v4i32", "llvm.aarch64.crypto.bcaxs", "bcax", "vbcaxq_s32"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxs_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_s32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nbcax {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxs.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.bcaxs.v8i16`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_s16`
#[doc(alias("llvm.aarch64.crypto.bcaxs.v8i16", "llvm.aarch64.crypto.bcaxs", "bcax", "vbcaxq_s16"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxs_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_s16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {3:v}.16b\nrev16 {4:v}.16b, {2:v}.16b\nrev16 {5:v}.16b, {1:v}.16b\nbcax {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxs.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.bcaxu.v16i8`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_u8`
#[doc(alias("llvm.aarch64.crypto.bcaxu.v16i8", "llvm.aarch64.crypto.bcaxu", "bcax", "vbcaxq_u8"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxu_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_u8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("bcax {0:v}.16b, {1:v}.16b, {2:v}.16b, {3:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.bcaxu.v2i64`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_u64`
#[doc(alias("llvm.aarch64.crypto.bcaxu.v2i64", "llvm.aarch64.crypto.bcaxu", "bcax", "vbcaxq_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxu_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_u64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {3:v}.16b\nrev64 {4:v}.16b, {2:v}.16b\nrev64 {5:v}.16b, {1:v}.16b\nbcax {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxu.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.bcaxu.v4i32`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_u32`
#[doc(alias("llvm.aarch64.crypto.bcaxu.v4i32", "llvm.aarch64.crypto.bcaxu", "bcax", "vbcaxq_u32"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxu_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_u32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nbcax {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.bcaxu.v8i16`, which becomes `bcax`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vbcaxq_u16`
#[doc(alias("llvm.aarch64.crypto.bcaxu.v8i16", "llvm.aarch64.crypto.bcaxu", "bcax", "vbcaxq_u16"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_bcaxu_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vbcaxq_u16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {3:v}.16b\nrev16 {4:v}.16b, {2:v}.16b\nrev16 {5:v}.16b, {1:v}.16b\nbcax {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.bcaxu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3s.v16i8`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_s8`
#[doc(alias("llvm.aarch64.crypto.eor3s.v16i8", "llvm.aarch64.crypto.eor3s", "eor3", "veor3q_s8"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3s_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_s8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("eor3 {0:v}.16b, {1:v}.16b, {2:v}.16b, {3:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3s.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3s.v2i64`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_s64`
#[doc(alias("llvm.aarch64.crypto.eor3s.v2i64", "llvm.aarch64.crypto.eor3s", "eor3", "veor3q_s64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3s_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_s64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {3:v}.16b\nrev64 {4:v}.16b, {2:v}.16b\nrev64 {5:v}.16b, {1:v}.16b\neor3 {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3s.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3s.v4i32`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_s32`
#[doc(alias("llvm.aarch64.crypto.eor3s.v4i32", "llvm.aarch64.crypto.eor3s", "eor3", "veor3q_s32"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3s_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_s32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\neor3 {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3s.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3s.v8i16`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_s16`
#[doc(alias("llvm.aarch64.crypto.eor3s.v8i16", "llvm.aarch64.crypto.eor3s", "eor3", "veor3q_s16"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3s_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_s16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {3:v}.16b\nrev16 {4:v}.16b, {2:v}.16b\nrev16 {5:v}.16b, {1:v}.16b\neor3 {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3s.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3u.v16i8`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_u8`
#[doc(alias("llvm.aarch64.crypto.eor3u.v16i8", "llvm.aarch64.crypto.eor3u", "eor3", "veor3q_u8"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3u_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_u8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("eor3 {0:v}.16b, {1:v}.16b, {2:v}.16b, {3:v}.16b", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3u.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3u.v2i64`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_u64`
#[doc(alias("llvm.aarch64.crypto.eor3u.v2i64", "llvm.aarch64.crypto.eor3u", "eor3", "veor3q_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3u_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_u64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {3:v}.16b\nrev64 {4:v}.16b, {2:v}.16b\nrev64 {5:v}.16b, {1:v}.16b\neor3 {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3u.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3u.v4i32`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_u32`
#[doc(alias("llvm.aarch64.crypto.eor3u.v4i32", "llvm.aarch64.crypto.eor3u", "eor3", "veor3q_u32"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3u_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_u32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\neor3 {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3u.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.eor3u.v8i16`, which becomes `eor3`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `veor3q_u16`
#[doc(alias("llvm.aarch64.crypto.eor3u.v8i16", "llvm.aarch64.crypto.eor3u", "eor3", "veor3q_u16"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_eor3u_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::veor3q_u16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev16 {0:v}.16b, {3:v}.16b\nrev16 {4:v}.16b, {2:v}.16b\nrev16 {5:v}.16b, {1:v}.16b\neor3 {0:v}.16b, {5:v}.16b, {4:v}.16b, {0:v}.16b\nrev16 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.eor3u.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.rax1`, which becomes `rax1`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vrax1q_u64`
#[doc(alias("llvm.aarch64.crypto.rax1", "rax1", "vrax1q_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_rax1(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vrax1q_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nrax1 {0:v}.2d, {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.rax1", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.sha1c`, which becomes `sha1c`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha1cq_u32`
#[doc(alias("llvm.aarch64.crypto.sha1c", "sha1c", "vsha1cq_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha1c(a0: i32x4, a1: i32, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha1cq_u32(transmute(a0), a1 as _, transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {1:v}.16b\nfmov {5:s}, {2:w}\nsha1c {4:q}, {5:s}, {0:v}.4s\nrev32 {0:v}.16b, {4:v}.16b", out(vreg) r0, in(vreg) a0.0, in(reg) a1, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha1c", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha1h`, which becomes `sha1h`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha1h_u32`
#[doc(alias("llvm.aarch64.crypto.sha1h", "sha1h", "vsha1h_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha1h(a0: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::vsha1h_u32(a0 as _) as _ }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmov {2:s}, {1:w}\nsha1h {2:s}, {2:s}\nfmov {0:w}, {2:s}", out(reg) r0, in(reg) a0, out(vreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha1h", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.crypto.sha1m`, which becomes `sha1m`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha1mq_u32`
#[doc(alias("llvm.aarch64.crypto.sha1m", "sha1m", "vsha1mq_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha1m(a0: i32x4, a1: i32, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha1mq_u32(transmute(a0), a1 as _, transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {1:v}.16b\nfmov {5:s}, {2:w}\nsha1m {4:q}, {5:s}, {0:v}.4s\nrev32 {0:v}.16b, {4:v}.16b", out(vreg) r0, in(vreg) a0.0, in(reg) a1, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha1m", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha1p`, which becomes `sha1p`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha1pq_u32`
#[doc(alias("llvm.aarch64.crypto.sha1p", "sha1p", "vsha1pq_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha1p(a0: i32x4, a1: i32, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha1pq_u32(transmute(a0), a1 as _, transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {1:v}.16b\nfmov {5:s}, {2:w}\nsha1p {4:q}, {5:s}, {0:v}.4s\nrev32 {0:v}.16b, {4:v}.16b", out(vreg) r0, in(vreg) a0.0, in(reg) a1, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha1p", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha1su0`, which becomes `sha1su0`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha1su0q_u32`
#[doc(alias("llvm.aarch64.crypto.sha1su0", "sha1su0", "vsha1su0q_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha1su0(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha1su0q_u32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsha1su0 {5:v}.4s, {4:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha1su0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha1su1`, which becomes `sha1su1`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha1su1q_u32`
#[doc(alias("llvm.aarch64.crypto.sha1su1", "sha1su1", "vsha1su1q_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha1su1(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha1su1q_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsha1su1 {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha1su1", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.sha256h`, which becomes `sha256h`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha256hq_u32`
#[doc(alias("llvm.aarch64.crypto.sha256h", "sha256h", "vsha256hq_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha256h(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha256hq_u32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsha256h {5:q}, {4:q}, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha256h", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha256h2`, which becomes `sha256h2`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha256h2q_u32`
#[doc(alias("llvm.aarch64.crypto.sha256h2", "sha256h2", "vsha256h2q_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha256h2(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha256h2q_u32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsha256h2 {5:q}, {4:q}, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha256h2", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha256su0`, which becomes `sha256su0`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha256su0q_u32`
#[doc(alias("llvm.aarch64.crypto.sha256su0", "sha256su0", "vsha256su0q_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha256su0(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha256su0q_u32(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsha256su0 {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha256su0", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.sha256su1`, which becomes `sha256su1`.
///
/// - Features: `neon`, `sha2`
/// - In `core::arch`: `vsha256su1q_u32`
#[doc(alias("llvm.aarch64.crypto.sha256su1", "sha256su1", "vsha256su1q_u32"))]
#[inline]
#[target_feature(enable = "neon,sha2")]
pub fn crypto_sha256su1(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha256su1q_u32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsha256su1 {5:v}.4s, {4:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha256su1", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha512h`, which becomes `sha512h`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vsha512hq_u64`
#[doc(alias("llvm.aarch64.crypto.sha512h", "sha512h", "vsha512hq_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_sha512h(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha512hq_u64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {3:v}.16b\nrev64 {4:v}.16b, {2:v}.16b\nrev64 {5:v}.16b, {1:v}.16b\nsha512h {5:q}, {4:q}, {0:v}.2d\nrev64 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha512h", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha512h2`, which becomes `sha512h2`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vsha512h2q_u64`
#[doc(alias("llvm.aarch64.crypto.sha512h2", "sha512h2", "vsha512h2q_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_sha512h2(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha512h2q_u64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {3:v}.16b\nrev64 {4:v}.16b, {2:v}.16b\nrev64 {5:v}.16b, {1:v}.16b\nsha512h2 {5:q}, {4:q}, {0:v}.2d\nrev64 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha512h2", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sha512su0`, which becomes `sha512su0`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vsha512su0q_u64`
#[doc(alias("llvm.aarch64.crypto.sha512su0", "sha512su0", "vsha512su0q_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_sha512su0(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha512su0q_u64(transmute(a0), transmute(a1))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nsha512su0 {3:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha512su0", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.sha512su1`, which becomes `sha512su1`.
///
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vsha512su1q_u64`
#[doc(alias("llvm.aarch64.crypto.sha512su1", "sha512su1", "vsha512su1q_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_sha512su1(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::vsha512su1q_u64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {3:v}.16b\nrev64 {4:v}.16b, {2:v}.16b\nrev64 {5:v}.16b, {1:v}.16b\nsha512su1 {5:v}.2d, {4:v}.2d, {0:v}.2d\nrev64 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sha512su1", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sm3partw1`, which becomes `sm3partw1`.
///
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm3partw1q_u32`
#[doc(alias("llvm.aarch64.crypto.sm3partw1", "sm3partw1", "vsm3partw1q_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm3partw1(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3partw1 {0:v}.4s, {1:v}.4s, {2:v}.4s", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsm3partw1 {5:v}.4s, {4:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm3partw1", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sm3partw2`, which becomes `sm3partw2`.
///
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm3partw2q_u32`
#[doc(alias("llvm.aarch64.crypto.sm3partw2", "sm3partw2", "vsm3partw2q_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm3partw2(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3partw2 {0:v}.4s, {1:v}.4s, {2:v}.4s", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsm3partw2 {5:v}.4s, {4:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm3partw2", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sm3ss1`, which becomes `sm3ss1`.
///
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm3ss1q_u32`
#[doc(alias("llvm.aarch64.crypto.sm3ss1", "sm3ss1", "vsm3ss1q_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm3ss1(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3ss1 {0:v}.4s, {1:v}.4s, {2:v}.4s, {3:v}.4s", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsm3ss1 {0:v}.4s, {5:v}.4s, {4:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm3ss1", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.aarch64.crypto.sm3tt1a`, which becomes `sm3tt1a`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm3tt1aq_u32`
#[doc(alias("llvm.aarch64.crypto.sm3tt1a", "sm3tt1a", "vsm3tt1aq_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm3tt1a<const IMM3: i64>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::crypto_sm3tt1a: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3tt1a {0:v}.4s, {1:v}.4s, {2:v}.s[{I3}]", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsm3tt1a {5:v}.4s, {4:v}.4s, {0:v}.s[{I3}]\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm3tt1a", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.crypto.sm3tt1b`, which becomes `sm3tt1b`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm3tt1bq_u32`
#[doc(alias("llvm.aarch64.crypto.sm3tt1b", "sm3tt1b", "vsm3tt1bq_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm3tt1b<const IMM3: i64>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::crypto_sm3tt1b: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3tt1b {0:v}.4s, {1:v}.4s, {2:v}.s[{I3}]", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsm3tt1b {5:v}.4s, {4:v}.4s, {0:v}.s[{I3}]\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm3tt1b", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.crypto.sm3tt2a`, which becomes `sm3tt2a`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm3tt2aq_u32`
#[doc(alias("llvm.aarch64.crypto.sm3tt2a", "sm3tt2a", "vsm3tt2aq_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm3tt2a<const IMM3: i64>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::crypto_sm3tt2a: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3tt2a {0:v}.4s, {1:v}.4s, {2:v}.s[{I3}]", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsm3tt2a {5:v}.4s, {4:v}.4s, {0:v}.s[{I3}]\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm3tt2a", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.crypto.sm3tt2b`, which becomes `sm3tt2b`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm3tt2bq_u32`
#[doc(alias("llvm.aarch64.crypto.sm3tt2b", "sm3tt2b", "vsm3tt2bq_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm3tt2b<const IMM3: i64>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::crypto_sm3tt2b: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm3tt2b {0:v}.4s, {1:v}.4s, {2:v}.s[{I3}]", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, in(vreg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {3:v}.16b\nrev32 {4:v}.16b, {2:v}.16b\nrev32 {5:v}.16b, {1:v}.16b\nsm3tt2b {5:v}.4s, {4:v}.4s, {0:v}.s[{I3}]\nrev32 {0:v}.16b, {5:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, out(vreg) _, out(vreg) _, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm3tt2b", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.aarch64.crypto.sm4e`, which becomes `sm4e`.
///
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm4eq_u32`
#[doc(alias("llvm.aarch64.crypto.sm4e", "sm4e", "vsm4eq_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm4e(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm4e {0:v}.4s, {1:v}.4s", inlateout(vreg) a0.0 => r0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsm4e {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {3:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm4e", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.sm4ekey`, which becomes `sm4ekey`.
///
/// - Features: `neon`, `sm4`
/// - In `core::arch`: `vsm4ekeyq_u32`
#[doc(alias("llvm.aarch64.crypto.sm4ekey", "sm4ekey", "vsm4ekeyq_u32"))]
#[inline]
#[target_feature(enable = "neon,sm4")]
pub fn crypto_sm4ekey(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("sm4ekey {0:v}.4s, {1:v}.4s, {2:v}.4s", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev32 {0:v}.16b, {2:v}.16b\nrev32 {3:v}.16b, {1:v}.16b\nsm4ekey {0:v}.4s, {3:v}.4s, {0:v}.4s\nrev32 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.sm4ekey", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.aarch64.crypto.xar`, which becomes `xar`.
///
/// - `IMM2`: 0 to 63
/// - Features: `neon`, `sha3`
/// - In `core::arch`: `vxarq_u64`
#[doc(alias("llvm.aarch64.crypto.xar", "xar", "vxarq_u64"))]
#[inline]
#[target_feature(enable = "neon,sha3")]
pub fn crypto_xar<const IMM2: i64>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "aarch64::crypto_xar: IMM2 must be 0 to 63") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xar {0:v}.2d, {1:v}.2d, {2:v}.2d, #{I2}", lateout(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("rev64 {0:v}.16b, {2:v}.16b\nrev64 {3:v}.16b, {1:v}.16b\nxar {0:v}.2d, {3:v}.2d, {0:v}.2d, #{I2}\nrev64 {0:v}.16b, {0:v}.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, out(vreg) _, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.crypto.xar", fn(Simd<i64, 2>, Simd<i64, 2>, i64) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}
