// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.neon.ld1x2.v16i8.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v16i8.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v16i8(a0: *const u8) -> (i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.16b, v1.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld1x2.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v1f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v1f64.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v1f64(a0: *const u8) -> (f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld1x2.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v1i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v1i64.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v1i64(a0: *const u8) -> (i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld1x2.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v2f32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v2f32.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v2f32(a0: *const u8) -> (f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2s, v1.2s }}, [{1}]\nrev64 {0:v}.2s, v0.2s\nrev64 v0.2s, v1.2s", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld1x2.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v2f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v2f64.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v2f64(a0: *const u8) -> (f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2d, v1.2d }}, [{1}]\nrev64 {0:v}.16b, v0.16b\nrev64 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld1x2.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v2i32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v2i32.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v2i32(a0: *const u8) -> (i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2s, v1.2s }}, [{1}]\nrev64 {0:v}.2s, v0.2s\nrev64 v0.2s, v1.2s", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld1x2.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v2i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v2i64.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v2i64(a0: *const u8) -> (i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.2d, v1.2d }}, [{1}]\nrev64 {0:v}.16b, v0.16b\nrev64 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld1x2.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v4bf16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v4bf16.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v4bf16(a0: *const u8) -> (bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v4f16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v4f16.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v4f16(a0: *const u8) -> (f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld1x2.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v4f32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v4f32.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v4f32(a0: *const u8) -> (f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4s, v1.4s }}, [{1}]\nrev32 {0:v}.16b, v0.16b\nrev32 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld1x2.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v4i16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v4i16.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v4i16(a0: *const u8) -> (i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld1x2.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v4i32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v4i32.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v4i32(a0: *const u8) -> (i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.4s, v1.4s }}, [{1}]\nrev32 {0:v}.16b, v0.16b\nrev32 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld1x2.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v8bf16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v8bf16.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v8bf16(a0: *const u8) -> (bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v8f16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v8f16.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v8f16(a0: *const u8) -> (f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld1x2.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v8i16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v8i16.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v8i16(a0: *const u8) -> (i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld1x2.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x2.v8i8.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x2.v8i8.p0", "llvm.aarch64.neon.ld1x2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x2_v8i8(a0: *const u8) -> (i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8b, v1.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.8b, v1.8b }}, [{1}]\nrev64 {0:v}.8b, v0.8b\nrev64 v0.8b, v1.8b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld1x2.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld1x3.v16i8.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v16i8.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.16b, v1.16b, v2.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld1x3.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v1f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v1f64.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v1f64(a0: *const u8) -> (f64x1, f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld1x3.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v1i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v1i64.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld1x3.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v2f32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v2f32.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s }}, [{2}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 v0.2s, v2.2s", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld1x3.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v2f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v2f64.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v2f64(a0: *const u8) -> (f64x2, f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d }}, [{2}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld1x3.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v2i32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v2i32.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s }}, [{2}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 v0.2s, v2.2s", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld1x3.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v2i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v2i64.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v2i64(a0: *const u8) -> (i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d }}, [{2}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld1x3.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v4bf16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v4bf16.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v4bf16(a0: *const u8) -> (bf16x4, bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v4f16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v4f16.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld1x3.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v4f32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v4f32.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s }}, [{2}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld1x3.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v4i16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v4i16.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld1x3.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v4i32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v4i32.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s }}, [{2}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld1x3.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v8bf16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v8bf16.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v8bf16(a0: *const u8) -> (bf16x8, bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v8f16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v8f16.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld1x3.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v8i16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v8i16.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld1x3.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x3.v8i8.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x3.v8i8.p0", "llvm.aarch64.neon.ld1x3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x3_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8b, v1.8b, v2.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.8b, v1.8b, v2.8b }}, [{2}]\nrev64 {0:v}.8b, v0.8b\nrev64 {1:v}.8b, v1.8b\nrev64 v0.8b, v2.8b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld1x3.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld1x4.v16i8.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v16i8.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.16b, v1.16b, v2.16b, v3.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld1x4.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v1f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v1f64.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v1f64(a0: *const u8) -> (f64x1, f64x1, f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld1x4.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v1i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v1i64.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld1x4.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v2f32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v2f32.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{3}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 {2:v}.2s, v2.2s\nrev64 v0.2s, v3.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld1x4.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v2f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v2f64.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v2f64(a0: *const u8) -> (f64x2, f64x2, f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{3}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 {2:v}.16b, v2.16b\nrev64 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld1x4.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v2i32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v2i32.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{3}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 {2:v}.2s, v2.2s\nrev64 v0.2s, v3.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld1x4.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v2i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v2i64.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v2i64(a0: *const u8) -> (i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{3}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 {2:v}.16b, v2.16b\nrev64 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld1x4.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v4bf16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v4bf16.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v4bf16(a0: *const u8) -> (bf16x4, bf16x4, bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v4f16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v4f16.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld1x4.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v4f32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v4f32.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{3}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 {2:v}.16b, v2.16b\nrev32 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld1x4.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v4i16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v4i16.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld1x4.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v4i32.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v4i32.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{3}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 {2:v}.16b, v2.16b\nrev32 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld1x4.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v8bf16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v8bf16.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v8bf16(a0: *const u8) -> (bf16x8, bf16x8, bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v8f16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v8f16.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld1x4.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v8i16.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v8i16.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld1x4.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld1x4.v8i8.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld1x4.v8i8.p0", "llvm.aarch64.neon.ld1x4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld1x4_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{3}]\nrev64 {0:v}.8b, v0.8b\nrev64 {1:v}.8b, v1.8b\nrev64 {2:v}.8b, v2.8b\nrev64 v0.8b, v3.8b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld1x4.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld2.v16i8.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v16i8.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2q_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v16i8(a0: *const u8) -> (i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.16b, v1.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld2.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v1f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v1f64.p0", "llvm.aarch64.neon.ld2", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v1f64(a0: *const u8) -> (f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld2.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v1i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v1i64.p0", "llvm.aarch64.neon.ld2", "ld1", "vld2_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v1i64(a0: *const u8) -> (i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld2.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v2f32.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v2f32.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v2f32(a0: *const u8) -> (f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2s, v1.2s }}, [{1}]\nrev64 {0:v}.2s, v0.2s\nrev64 v0.2s, v1.2s", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld2.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v2f64.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v2f64.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2q_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v2f64(a0: *const u8) -> (f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2d, v1.2d }}, [{1}]\nrev64 {0:v}.16b, v0.16b\nrev64 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld2.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v2i32.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v2i32.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v2i32(a0: *const u8) -> (i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2s, v1.2s }}, [{1}]\nrev64 {0:v}.2s, v0.2s\nrev64 v0.2s, v1.2s", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld2.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v2i64.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v2i64.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2q_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v2i64(a0: *const u8) -> (i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.2d, v1.2d }}, [{1}]\nrev64 {0:v}.16b, v0.16b\nrev64 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld2.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v4bf16.p0`, which becomes `ld2`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v4bf16.p0", "llvm.aarch64.neon.ld2", "ld2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v4bf16(a0: *const u8) -> (bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld2.v4f16.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v4f16.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v4f16(a0: *const u8) -> (f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld2.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v4f32.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v4f32.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2q_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v4f32(a0: *const u8) -> (f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4s, v1.4s }}, [{1}]\nrev32 {0:v}.16b, v0.16b\nrev32 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld2.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v4i16.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v4i16.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v4i16(a0: *const u8) -> (i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld2.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v4i32.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v4i32.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2q_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v4i32(a0: *const u8) -> (i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.4s, v1.4s }}, [{1}]\nrev32 {0:v}.16b, v0.16b\nrev32 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld2.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v8bf16.p0`, which becomes `ld2`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v8bf16.p0", "llvm.aarch64.neon.ld2", "ld2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v8bf16(a0: *const u8) -> (bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld2.v8f16.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v8f16.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2q_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v8f16(a0: *const u8) -> (f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld2.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v8i16.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v8i16.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2q_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v8i16(a0: *const u8) -> (i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld2.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2.v8i8.p0`, which becomes `ld2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2.v8i8.p0", "llvm.aarch64.neon.ld2", "ld2", "vld2_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2_v8i8(a0: *const u8) -> (i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8b, v1.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v0.8b, v1.8b }}, [{1}]\nrev64 {0:v}.8b, v0.8b\nrev64 v0.8b, v1.8b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld2.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v16i8.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vld2q_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v16i8.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2q_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v16i8<const IMM2: i64>(a0: i8x16, a1: i8x16, a3: *const u8) -> (i8x16, i8x16) {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::neon_ld2lane_v16i8: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.b, v3.b }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld2lane.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v1f64.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld2_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v1f64.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v1f64<const IMM2: i64>(a0: f64x1, a1: f64x1, a3: *const u8) -> (f64x1, f64x1) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_ld2lane_v1f64: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.d, v3.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld2lane.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v1i64.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld2_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v1i64.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v1i64<const IMM2: i64>(a0: i64x1, a1: i64x1, a3: *const u8) -> (i64x1, i64x1) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_ld2lane_v1i64: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.d, v3.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld2lane.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v2f32.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld2_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v2f32.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v2f32<const IMM2: i64>(a0: f32x2, a1: f32x2, a3: *const u8) -> (f32x2, f32x2) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_ld2lane_v2f32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.s, v3.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.2s, {2:v}.2s\nrev64 v2.2s, {1:v}.2s\nld2 {{ v2.s, v3.s }}[{I2}], [{3}]\nrev64 {0:v}.2s, v2.2s\nrev64 v2.2s, v3.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld2lane.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v2f64.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld2q_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v2f64.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2q_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v2f64<const IMM2: i64>(a0: f64x2, a1: f64x2, a3: *const u8) -> (f64x2, f64x2) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_ld2lane_v2f64: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.d, v3.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.16b, {2:v}.16b\nrev64 v2.16b, {1:v}.16b\nld2 {{ v2.d, v3.d }}[{I2}], [{3}]\nrev64 {0:v}.16b, v2.16b\nrev64 v2.16b, v3.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld2lane.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v2i32.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld2_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v2i32.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v2i32<const IMM2: i64>(a0: i32x2, a1: i32x2, a3: *const u8) -> (i32x2, i32x2) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_ld2lane_v2i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.s, v3.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.2s, {2:v}.2s\nrev64 v2.2s, {1:v}.2s\nld2 {{ v2.s, v3.s }}[{I2}], [{3}]\nrev64 {0:v}.2s, v2.2s\nrev64 v2.2s, v3.2s", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld2lane.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v2i64.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld2q_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v2i64.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2q_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v2i64<const IMM2: i64>(a0: i64x2, a1: i64x2, a3: *const u8) -> (i64x2, i64x2) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_ld2lane_v2i64: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.d, v3.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.16b, {2:v}.16b\nrev64 v2.16b, {1:v}.16b\nld2 {{ v2.d, v3.d }}[{I2}], [{3}]\nrev64 {0:v}.16b, v2.16b\nrev64 v2.16b, v3.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld2lane.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v4bf16.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v4bf16.p0", "llvm.aarch64.neon.ld2lane", "ld2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v4bf16<const IMM2: i64>(a0: bf16x4, a1: bf16x4, a3: *const u8) -> (bf16x4, bf16x4) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_ld2lane_v4bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.h, v3.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.4h, {2:v}.4h\nrev64 v2.4h, {1:v}.4h\nld2 {{ v2.h, v3.h }}[{I2}], [{3}]\nrev64 {0:v}.4h, v2.4h\nrev64 v2.4h, v3.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v4f16.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld2_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v4f16.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v4f16<const IMM2: i64>(a0: f16x4, a1: f16x4, a3: *const u8) -> (f16x4, f16x4) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_ld2lane_v4f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.h, v3.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.4h, {2:v}.4h\nrev64 v2.4h, {1:v}.4h\nld2 {{ v2.h, v3.h }}[{I2}], [{3}]\nrev64 {0:v}.4h, v2.4h\nrev64 v2.4h, v3.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld2lane.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v4f32.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld2q_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v4f32.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2q_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v4f32<const IMM2: i64>(a0: f32x4, a1: f32x4, a3: *const u8) -> (f32x4, f32x4) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_ld2lane_v4f32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.s, v3.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev32 v3.16b, {2:v}.16b\nrev32 v2.16b, {1:v}.16b\nld2 {{ v2.s, v3.s }}[{I2}], [{3}]\nrev32 {0:v}.16b, v2.16b\nrev32 v2.16b, v3.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld2lane.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v4i16.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld2_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v4i16.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v4i16<const IMM2: i64>(a0: i16x4, a1: i16x4, a3: *const u8) -> (i16x4, i16x4) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_ld2lane_v4i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.h, v3.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.4h, {2:v}.4h\nrev64 v2.4h, {1:v}.4h\nld2 {{ v2.h, v3.h }}[{I2}], [{3}]\nrev64 {0:v}.4h, v2.4h\nrev64 v2.4h, v3.4h", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld2lane.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v4i32.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld2q_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v4i32.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2q_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v4i32<const IMM2: i64>(a0: i32x4, a1: i32x4, a3: *const u8) -> (i32x4, i32x4) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_ld2lane_v4i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.s, v3.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev32 v3.16b, {2:v}.16b\nrev32 v2.16b, {1:v}.16b\nld2 {{ v2.s, v3.s }}[{I2}], [{3}]\nrev32 {0:v}.16b, v2.16b\nrev32 v2.16b, v3.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld2lane.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v8bf16.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v8bf16.p0", "llvm.aarch64.neon.ld2lane", "ld2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v8bf16<const IMM2: i64>(a0: bf16x8, a1: bf16x8, a3: *const u8) -> (bf16x8, bf16x8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_ld2lane_v8bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.h, v3.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev16 v3.16b, {2:v}.16b\nrev16 v2.16b, {1:v}.16b\nld2 {{ v2.h, v3.h }}[{I2}], [{3}]\nrev16 {0:v}.16b, v2.16b\nrev16 v2.16b, v3.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v8f16.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld2q_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v8f16.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2q_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v8f16<const IMM2: i64>(a0: f16x8, a1: f16x8, a3: *const u8) -> (f16x8, f16x8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_ld2lane_v8f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.h, v3.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev16 v3.16b, {2:v}.16b\nrev16 v2.16b, {1:v}.16b\nld2 {{ v2.h, v3.h }}[{I2}], [{3}]\nrev16 {0:v}.16b, v2.16b\nrev16 v2.16b, v3.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld2lane.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v8i16.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld2q_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v8i16.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2q_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v8i16<const IMM2: i64>(a0: i16x8, a1: i16x8, a3: *const u8) -> (i16x8, i16x8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_ld2lane_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.h, v3.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev16 v3.16b, {2:v}.16b\nrev16 v2.16b, {1:v}.16b\nld2 {{ v2.h, v3.h }}[{I2}], [{3}]\nrev16 {0:v}.16b, v2.16b\nrev16 v2.16b, v3.16b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld2lane.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2lane.v8i8.p0`, which becomes `ld2`.
///
/// - `IMM2`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vld2_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2lane.v8i8.p0", "llvm.aarch64.neon.ld2lane", "ld2", "vld2_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2lane_v8i8<const IMM2: i64>(a0: i8x8, a1: i8x8, a3: *const u8) -> (i8x8, i8x8) {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::neon_ld2lane_v8i8: IMM2 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2 {{ v2.b, v3.b }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, inlateout("v2") a0.0 => r0, inlateout("v3") a1.0 => r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("rev64 v3.8b, {2:v}.8b\nrev64 v2.8b, {1:v}.8b\nld2 {{ v2.b, v3.b }}[{I2}], [{3}]\nrev64 {0:v}.8b, v2.8b\nrev64 v2.8b, v3.8b", out(vreg) r0, in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v2") r1, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld2lane.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2, a3);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v16i8.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_dup_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v16i8.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2q_dup_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v16i8(a0: *const u8) -> (i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.16b, v1.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld2r.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v1f64.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_dup_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v1f64.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2_dup_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v1f64(a0: *const u8) -> (f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.1d, v1.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld2r.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v1i64.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_dup_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v1i64.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2_dup_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v1i64(a0: *const u8) -> (i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.1d, v1.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld2r.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v2f32.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_dup_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v2f32.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2_dup_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v2f32(a0: *const u8) -> (f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2s, v1.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2s, v1.2s }}, [{1}]\nrev64 {0:v}.2s, v0.2s\nrev64 v0.2s, v1.2s", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld2r.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v2f64.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_dup_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v2f64.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2q_dup_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v2f64(a0: *const u8) -> (f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2d, v1.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2d, v1.2d }}, [{1}]\nrev64 {0:v}.16b, v0.16b\nrev64 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld2r.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v2i32.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_dup_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v2i32.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2_dup_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v2i32(a0: *const u8) -> (i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2s, v1.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2s, v1.2s }}, [{1}]\nrev64 {0:v}.2s, v0.2s\nrev64 v0.2s, v1.2s", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld2r.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v2i64.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_dup_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v2i64.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2q_dup_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v2i64(a0: *const u8) -> (i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2d, v1.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.2d, v1.2d }}, [{1}]\nrev64 {0:v}.16b, v0.16b\nrev64 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld2r.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v4bf16.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v4bf16.p0", "llvm.aarch64.neon.ld2r", "ld2r"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v4bf16(a0: *const u8) -> (bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld2r.v4f16.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_dup_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v4f16.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2_dup_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v4f16(a0: *const u8) -> (f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld2r.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v4f32.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_dup_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v4f32.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2q_dup_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v4f32(a0: *const u8) -> (f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4s, v1.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4s, v1.4s }}, [{1}]\nrev32 {0:v}.16b, v0.16b\nrev32 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld2r.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v4i16.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_dup_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v4i16.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2_dup_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v4i16(a0: *const u8) -> (i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4h, v1.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4h, v1.4h }}, [{1}]\nrev64 {0:v}.4h, v0.4h\nrev64 v0.4h, v1.4h", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld2r.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v4i32.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_dup_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v4i32.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2q_dup_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v4i32(a0: *const u8) -> (i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4s, v1.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.4s, v1.4s }}, [{1}]\nrev32 {0:v}.16b, v0.16b\nrev32 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld2r.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v8bf16.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v8bf16.p0", "llvm.aarch64.neon.ld2r", "ld2r"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v8bf16(a0: *const u8) -> (bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
}

/// `llvm.aarch64.neon.ld2r.v8f16.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_dup_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v8f16.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2q_dup_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v8f16(a0: *const u8) -> (f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld2r.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v8i16.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2q_dup_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v8i16.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2q_dup_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v8i16(a0: *const u8) -> (i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8h, v1.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8h, v1.8h }}, [{1}]\nrev16 {0:v}.16b, v0.16b\nrev16 v0.16b, v1.16b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld2r.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld2r.v8i8.p0`, which becomes `ld2r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld2_dup_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld2r.v8i8.p0", "llvm.aarch64.neon.ld2r", "ld2r", "vld2_dup_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld2r_v8i8(a0: *const u8) -> (i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8b, v1.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        asm!("ld2r {{ v0.8b, v1.8b }}, [{1}]\nrev64 {0:v}.8b, v0.8b\nrev64 v0.8b, v1.8b", out(vreg) r0, in(reg) a0, out("v0") r1, out("v1") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld2r.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.aarch64.neon.ld3.v16i8.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v16i8.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.16b, v1.16b, v2.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld3.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v1f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v1f64.p0", "llvm.aarch64.neon.ld3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v1f64(a0: *const u8) -> (f64x1, f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld3.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v1i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v1i64.p0", "llvm.aarch64.neon.ld3", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld3.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v2f32.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v2f32.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2s, v1.2s, v2.2s }}, [{2}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 v0.2s, v2.2s", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld3.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v2f64.p0`, which becomes `ld3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v2f64.p0", "llvm.aarch64.neon.ld3", "ld3", "vld3q_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v2f64(a0: *const u8) -> (f64x2, f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2d, v1.2d, v2.2d }}, [{2}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld3.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v2i32.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v2i32.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2s, v1.2s, v2.2s }}, [{2}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 v0.2s, v2.2s", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld3.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v2i64.p0`, which becomes `ld3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v2i64.p0", "llvm.aarch64.neon.ld3", "ld3", "vld3q_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v2i64(a0: *const u8) -> (i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.2d, v1.2d, v2.2d }}, [{2}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld3.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v4bf16.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v4bf16.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v4bf16(a0: *const u8) -> (bf16x4, bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld3.v4f16.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v4f16.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld3.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v4f32.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v4f32.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4s, v1.4s, v2.4s }}, [{2}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld3.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v4i16.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v4i16.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld3.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v4i32.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v4i32.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.4s, v1.4s, v2.4s }}, [{2}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld3.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v8bf16.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v8bf16.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v8bf16(a0: *const u8) -> (bf16x8, bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld3.v8f16.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v8f16.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld3.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v8i16.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v8i16.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld3.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3.v8i8.p0`, which becomes `ld3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3.v8i8.p0", "llvm.aarch64.neon.ld3", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8b, v1.8b, v2.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v0.8b, v1.8b, v2.8b }}, [{2}]\nrev64 {0:v}.8b, v0.8b\nrev64 {1:v}.8b, v1.8b\nrev64 v0.8b, v2.8b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld3.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v16i8.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vld3q_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v16i8.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3q_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v16i8<const IMM3: i64>(a0: i8x16, a1: i8x16, a2: i8x16, a4: *const u8) -> (i8x16, i8x16, i8x16) {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::neon_ld3lane_v16i8: IMM3 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.b, v4.b, v5.b }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld3lane.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v1f64.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld3_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v1f64.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v1f64<const IMM3: i64>(a0: f64x1, a1: f64x1, a2: f64x1, a4: *const u8) -> (f64x1, f64x1, f64x1) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_ld3lane_v1f64: IMM3 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.d, v4.d, v5.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld3lane.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v1i64.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld3_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v1i64.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v1i64<const IMM3: i64>(a0: i64x1, a1: i64x1, a2: i64x1, a4: *const u8) -> (i64x1, i64x1, i64x1) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_ld3lane_v1i64: IMM3 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.d, v4.d, v5.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld3lane.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v2f32.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld3_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v2f32.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v2f32<const IMM3: i64>(a0: f32x2, a1: f32x2, a2: f32x2, a4: *const u8) -> (f32x2, f32x2, f32x2) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_ld3lane_v2f32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.2s, {4:v}.2s\nrev64 v4.2s, {3:v}.2s\nrev64 v3.2s, {2:v}.2s\nld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{5}]\nrev64 {0:v}.2s, v3.2s\nrev64 {1:v}.2s, v4.2s\nrev64 v3.2s, v5.2s", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld3lane.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v2f64.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld3q_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v2f64.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3q_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v2f64<const IMM3: i64>(a0: f64x2, a1: f64x2, a2: f64x2, a4: *const u8) -> (f64x2, f64x2, f64x2) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_ld3lane_v2f64: IMM3 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.d, v4.d, v5.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.16b, {4:v}.16b\nrev64 v4.16b, {3:v}.16b\nrev64 v3.16b, {2:v}.16b\nld3 {{ v3.d, v4.d, v5.d }}[{I3}], [{5}]\nrev64 {0:v}.16b, v3.16b\nrev64 {1:v}.16b, v4.16b\nrev64 v3.16b, v5.16b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld3lane.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v2i32.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld3_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v2i32.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v2i32<const IMM3: i64>(a0: i32x2, a1: i32x2, a2: i32x2, a4: *const u8) -> (i32x2, i32x2, i32x2) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_ld3lane_v2i32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.2s, {4:v}.2s\nrev64 v4.2s, {3:v}.2s\nrev64 v3.2s, {2:v}.2s\nld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{5}]\nrev64 {0:v}.2s, v3.2s\nrev64 {1:v}.2s, v4.2s\nrev64 v3.2s, v5.2s", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld3lane.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v2i64.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld3q_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v2i64.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3q_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v2i64<const IMM3: i64>(a0: i64x2, a1: i64x2, a2: i64x2, a4: *const u8) -> (i64x2, i64x2, i64x2) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_ld3lane_v2i64: IMM3 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.d, v4.d, v5.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.16b, {4:v}.16b\nrev64 v4.16b, {3:v}.16b\nrev64 v3.16b, {2:v}.16b\nld3 {{ v3.d, v4.d, v5.d }}[{I3}], [{5}]\nrev64 {0:v}.16b, v3.16b\nrev64 {1:v}.16b, v4.16b\nrev64 v3.16b, v5.16b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld3lane.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v4bf16.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v4bf16.p0", "llvm.aarch64.neon.ld3lane", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v4bf16<const IMM3: i64>(a0: bf16x4, a1: bf16x4, a2: bf16x4, a4: *const u8) -> (bf16x4, bf16x4, bf16x4) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_ld3lane_v4bf16: IMM3 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.4h, {4:v}.4h\nrev64 v4.4h, {3:v}.4h\nrev64 v3.4h, {2:v}.4h\nld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{5}]\nrev64 {0:v}.4h, v3.4h\nrev64 {1:v}.4h, v4.4h\nrev64 v3.4h, v5.4h", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v4f16.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld3_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v4f16.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v4f16<const IMM3: i64>(a0: f16x4, a1: f16x4, a2: f16x4, a4: *const u8) -> (f16x4, f16x4, f16x4) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_ld3lane_v4f16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.4h, {4:v}.4h\nrev64 v4.4h, {3:v}.4h\nrev64 v3.4h, {2:v}.4h\nld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{5}]\nrev64 {0:v}.4h, v3.4h\nrev64 {1:v}.4h, v4.4h\nrev64 v3.4h, v5.4h", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld3lane.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v4f32.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld3q_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v4f32.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3q_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v4f32<const IMM3: i64>(a0: f32x4, a1: f32x4, a2: f32x4, a4: *const u8) -> (f32x4, f32x4, f32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_ld3lane_v4f32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev32 v5.16b, {4:v}.16b\nrev32 v4.16b, {3:v}.16b\nrev32 v3.16b, {2:v}.16b\nld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{5}]\nrev32 {0:v}.16b, v3.16b\nrev32 {1:v}.16b, v4.16b\nrev32 v3.16b, v5.16b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld3lane.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v4i16.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld3_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v4i16.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v4i16<const IMM3: i64>(a0: i16x4, a1: i16x4, a2: i16x4, a4: *const u8) -> (i16x4, i16x4, i16x4) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_ld3lane_v4i16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.4h, {4:v}.4h\nrev64 v4.4h, {3:v}.4h\nrev64 v3.4h, {2:v}.4h\nld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{5}]\nrev64 {0:v}.4h, v3.4h\nrev64 {1:v}.4h, v4.4h\nrev64 v3.4h, v5.4h", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld3lane.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v4i32.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld3q_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v4i32.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3q_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v4i32<const IMM3: i64>(a0: i32x4, a1: i32x4, a2: i32x4, a4: *const u8) -> (i32x4, i32x4, i32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_ld3lane_v4i32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev32 v5.16b, {4:v}.16b\nrev32 v4.16b, {3:v}.16b\nrev32 v3.16b, {2:v}.16b\nld3 {{ v3.s, v4.s, v5.s }}[{I3}], [{5}]\nrev32 {0:v}.16b, v3.16b\nrev32 {1:v}.16b, v4.16b\nrev32 v3.16b, v5.16b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld3lane.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v8bf16.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v8bf16.p0", "llvm.aarch64.neon.ld3lane", "ld3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v8bf16<const IMM3: i64>(a0: bf16x8, a1: bf16x8, a2: bf16x8, a4: *const u8) -> (bf16x8, bf16x8, bf16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_ld3lane_v8bf16: IMM3 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev16 v5.16b, {4:v}.16b\nrev16 v4.16b, {3:v}.16b\nrev16 v3.16b, {2:v}.16b\nld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{5}]\nrev16 {0:v}.16b, v3.16b\nrev16 {1:v}.16b, v4.16b\nrev16 v3.16b, v5.16b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v8f16.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld3q_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v8f16.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3q_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v8f16<const IMM3: i64>(a0: f16x8, a1: f16x8, a2: f16x8, a4: *const u8) -> (f16x8, f16x8, f16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_ld3lane_v8f16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev16 v5.16b, {4:v}.16b\nrev16 v4.16b, {3:v}.16b\nrev16 v3.16b, {2:v}.16b\nld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{5}]\nrev16 {0:v}.16b, v3.16b\nrev16 {1:v}.16b, v4.16b\nrev16 v3.16b, v5.16b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld3lane.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v8i16.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld3q_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v8i16.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3q_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v8i16<const IMM3: i64>(a0: i16x8, a1: i16x8, a2: i16x8, a4: *const u8) -> (i16x8, i16x8, i16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_ld3lane_v8i16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev16 v5.16b, {4:v}.16b\nrev16 v4.16b, {3:v}.16b\nrev16 v3.16b, {2:v}.16b\nld3 {{ v3.h, v4.h, v5.h }}[{I3}], [{5}]\nrev16 {0:v}.16b, v3.16b\nrev16 {1:v}.16b, v4.16b\nrev16 v3.16b, v5.16b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld3lane.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3lane.v8i8.p0`, which becomes `ld3`.
///
/// - `IMM3`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vld3_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3lane.v8i8.p0", "llvm.aarch64.neon.ld3lane", "ld3", "vld3_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3lane_v8i8<const IMM3: i64>(a0: i8x8, a1: i8x8, a2: i8x8, a4: *const u8) -> (i8x8, i8x8, i8x8) {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::neon_ld3lane_v8i8: IMM3 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3 {{ v3.b, v4.b, v5.b }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, inlateout("v3") a0.0 => r0, inlateout("v4") a1.0 => r1, inlateout("v5") a2.0 => r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("rev64 v5.8b, {4:v}.8b\nrev64 v4.8b, {3:v}.8b\nrev64 v3.8b, {2:v}.8b\nld3 {{ v3.b, v4.b, v5.b }}[{I3}], [{5}]\nrev64 {0:v}.8b, v3.8b\nrev64 {1:v}.8b, v4.8b\nrev64 v3.8b, v5.8b", out(vreg) r0, out(vreg) r1, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v3") r2, out("v5") _, out("v4") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld3lane.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v16i8.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_dup_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v16i8.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3q_dup_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.16b, v1.16b, v2.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld3r.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v1f64.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3_dup_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v1f64.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3_dup_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v1f64(a0: *const u8) -> (f64x1, f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld3r.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v1i64.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3_dup_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v1i64.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3_dup_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld3r.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v2f32.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3_dup_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v2f32.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3_dup_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2s, v1.2s, v2.2s }}, [{2}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 v0.2s, v2.2s", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld3r.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v2f64.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_dup_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v2f64.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3q_dup_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v2f64(a0: *const u8) -> (f64x2, f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2d, v1.2d, v2.2d }}, [{2}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld3r.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v2i32.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3_dup_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v2i32.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3_dup_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2s, v1.2s, v2.2s }}, [{2}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 v0.2s, v2.2s", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld3r.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v2i64.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_dup_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v2i64.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3q_dup_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v2i64(a0: *const u8) -> (i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.2d, v1.2d, v2.2d }}, [{2}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld3r.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v4bf16.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v4bf16.p0", "llvm.aarch64.neon.ld3r", "ld3r"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v4bf16(a0: *const u8) -> (bf16x4, bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld3r.v4f16.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3_dup_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v4f16.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3_dup_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld3r.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v4f32.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_dup_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v4f32.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3q_dup_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4s, v1.4s, v2.4s }}, [{2}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld3r.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v4i16.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3_dup_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v4i16.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3_dup_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4h, v1.4h, v2.4h }}, [{2}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 v0.4h, v2.4h", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld3r.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v4i32.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_dup_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v4i32.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3q_dup_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.4s, v1.4s, v2.4s }}, [{2}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld3r.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v8bf16.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v8bf16.p0", "llvm.aarch64.neon.ld3r", "ld3r"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v8bf16(a0: *const u8) -> (bf16x8, bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
}

/// `llvm.aarch64.neon.ld3r.v8f16.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_dup_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v8f16.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3q_dup_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld3r.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v8i16.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3q_dup_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v8i16.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3q_dup_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8h, v1.8h, v2.8h }}, [{2}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 v0.16b, v2.16b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld3r.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld3r.v8i8.p0`, which becomes `ld3r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld3_dup_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld3r.v8i8.p0", "llvm.aarch64.neon.ld3r", "ld3r", "vld3_dup_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld3r_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8b, v1.8b, v2.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        asm!("ld3r {{ v0.8b, v1.8b, v2.8b }}, [{2}]\nrev64 {0:v}.8b, v0.8b\nrev64 {1:v}.8b, v1.8b\nrev64 v0.8b, v2.8b", out(vreg) r0, out(vreg) r1, in(reg) a0, out("v0") r2, out("v1") _, out("v2") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld3r.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.aarch64.neon.ld4.v16i8.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v16i8.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.16b, v1.16b, v2.16b, v3.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld4.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v1f64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v1f64.p0", "llvm.aarch64.neon.ld4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v1f64(a0: *const u8) -> (f64x1, f64x1, f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld4.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v1i64.p0`, which becomes `ld1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v1i64.p0", "llvm.aarch64.neon.ld4", "ld1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld4.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v2f32.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v2f32.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{3}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 {2:v}.2s, v2.2s\nrev64 v0.2s, v3.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld4.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v2f64.p0`, which becomes `ld4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v2f64.p0", "llvm.aarch64.neon.ld4", "ld4", "vld4q_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v2f64(a0: *const u8) -> (f64x2, f64x2, f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{3}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 {2:v}.16b, v2.16b\nrev64 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld4.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v2i32.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v2i32.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{3}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 {2:v}.2s, v2.2s\nrev64 v0.2s, v3.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld4.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v2i64.p0`, which becomes `ld4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v2i64.p0", "llvm.aarch64.neon.ld4", "ld4", "vld4q_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v2i64(a0: *const u8) -> (i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{3}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 {2:v}.16b, v2.16b\nrev64 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld4.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v4bf16.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v4bf16.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v4bf16(a0: *const u8) -> (bf16x4, bf16x4, bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld4.v4f16.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v4f16.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld4.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v4f32.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v4f32.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{3}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 {2:v}.16b, v2.16b\nrev32 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld4.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v4i16.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v4i16.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld4.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v4i32.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v4i32.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{3}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 {2:v}.16b, v2.16b\nrev32 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld4.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v8bf16.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v8bf16.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v8bf16(a0: *const u8) -> (bf16x8, bf16x8, bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld4.v8f16.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v8f16.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld4.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v8i16.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v8i16.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld4.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4.v8i8.p0`, which becomes `ld4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4.v8i8.p0", "llvm.aarch64.neon.ld4", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{3}]\nrev64 {0:v}.8b, v0.8b\nrev64 {1:v}.8b, v1.8b\nrev64 {2:v}.8b, v2.8b\nrev64 v0.8b, v3.8b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld4.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v16i8.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vld4q_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v16i8.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4q_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v16i8<const IMM4: i64>(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a5: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    const { check(IMM4 >= 0 && IMM4 <= 15, "aarch64::neon_ld4lane_v16i8: IMM4 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.b, v5.b, v6.b, v7.b }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld4lane.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v1f64.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld4_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v1f64.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v1f64<const IMM4: i64>(a0: f64x1, a1: f64x1, a2: f64x1, a3: f64x1, a5: *const u8) -> (f64x1, f64x1, f64x1, f64x1) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_ld4lane_v1f64: IMM4 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld4lane.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v1i64.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld4_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v1i64.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v1i64<const IMM4: i64>(a0: i64x1, a1: i64x1, a2: i64x1, a3: i64x1, a5: *const u8) -> (i64x1, i64x1, i64x1, i64x1) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_ld4lane_v1i64: IMM4 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld4lane.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v2f32.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld4_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v2f32.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v2f32<const IMM4: i64>(a0: f32x2, a1: f32x2, a2: f32x2, a3: f32x2, a5: *const u8) -> (f32x2, f32x2, f32x2, f32x2) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_ld4lane_v2f32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.2s, {6:v}.2s\nrev64 v6.2s, {5:v}.2s\nrev64 v5.2s, {4:v}.2s\nrev64 v4.2s, {3:v}.2s\nld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{7}]\nrev64 {0:v}.2s, v4.2s\nrev64 {1:v}.2s, v5.2s\nrev64 {2:v}.2s, v6.2s\nrev64 v4.2s, v7.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld4lane.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v2f64.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld4q_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v2f64.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4q_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v2f64<const IMM4: i64>(a0: f64x2, a1: f64x2, a2: f64x2, a3: f64x2, a5: *const u8) -> (f64x2, f64x2, f64x2, f64x2) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_ld4lane_v2f64: IMM4 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.16b, {6:v}.16b\nrev64 v6.16b, {5:v}.16b\nrev64 v5.16b, {4:v}.16b\nrev64 v4.16b, {3:v}.16b\nld4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{7}]\nrev64 {0:v}.16b, v4.16b\nrev64 {1:v}.16b, v5.16b\nrev64 {2:v}.16b, v6.16b\nrev64 v4.16b, v7.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld4lane.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v2i32.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld4_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v2i32.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v2i32<const IMM4: i64>(a0: i32x2, a1: i32x2, a2: i32x2, a3: i32x2, a5: *const u8) -> (i32x2, i32x2, i32x2, i32x2) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_ld4lane_v2i32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.2s, {6:v}.2s\nrev64 v6.2s, {5:v}.2s\nrev64 v5.2s, {4:v}.2s\nrev64 v4.2s, {3:v}.2s\nld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{7}]\nrev64 {0:v}.2s, v4.2s\nrev64 {1:v}.2s, v5.2s\nrev64 {2:v}.2s, v6.2s\nrev64 v4.2s, v7.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld4lane.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v2i64.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vld4q_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v2i64.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4q_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v2i64<const IMM4: i64>(a0: i64x2, a1: i64x2, a2: i64x2, a3: i64x2, a5: *const u8) -> (i64x2, i64x2, i64x2, i64x2) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_ld4lane_v2i64: IMM4 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.16b, {6:v}.16b\nrev64 v6.16b, {5:v}.16b\nrev64 v5.16b, {4:v}.16b\nrev64 v4.16b, {3:v}.16b\nld4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{7}]\nrev64 {0:v}.16b, v4.16b\nrev64 {1:v}.16b, v5.16b\nrev64 {2:v}.16b, v6.16b\nrev64 v4.16b, v7.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld4lane.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v4bf16.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v4bf16.p0", "llvm.aarch64.neon.ld4lane", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v4bf16<const IMM4: i64>(a0: bf16x4, a1: bf16x4, a2: bf16x4, a3: bf16x4, a5: *const u8) -> (bf16x4, bf16x4, bf16x4, bf16x4) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_ld4lane_v4bf16: IMM4 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.4h, {6:v}.4h\nrev64 v6.4h, {5:v}.4h\nrev64 v5.4h, {4:v}.4h\nrev64 v4.4h, {3:v}.4h\nld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{7}]\nrev64 {0:v}.4h, v4.4h\nrev64 {1:v}.4h, v5.4h\nrev64 {2:v}.4h, v6.4h\nrev64 v4.4h, v7.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v4f16.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld4_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v4f16.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v4f16<const IMM4: i64>(a0: f16x4, a1: f16x4, a2: f16x4, a3: f16x4, a5: *const u8) -> (f16x4, f16x4, f16x4, f16x4) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_ld4lane_v4f16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.4h, {6:v}.4h\nrev64 v6.4h, {5:v}.4h\nrev64 v5.4h, {4:v}.4h\nrev64 v4.4h, {3:v}.4h\nld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{7}]\nrev64 {0:v}.4h, v4.4h\nrev64 {1:v}.4h, v5.4h\nrev64 {2:v}.4h, v6.4h\nrev64 v4.4h, v7.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld4lane.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v4f32.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld4q_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v4f32.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4q_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v4f32<const IMM4: i64>(a0: f32x4, a1: f32x4, a2: f32x4, a3: f32x4, a5: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_ld4lane_v4f32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev32 v7.16b, {6:v}.16b\nrev32 v6.16b, {5:v}.16b\nrev32 v5.16b, {4:v}.16b\nrev32 v4.16b, {3:v}.16b\nld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{7}]\nrev32 {0:v}.16b, v4.16b\nrev32 {1:v}.16b, v5.16b\nrev32 {2:v}.16b, v6.16b\nrev32 v4.16b, v7.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld4lane.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v4i16.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld4_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v4i16.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v4i16<const IMM4: i64>(a0: i16x4, a1: i16x4, a2: i16x4, a3: i16x4, a5: *const u8) -> (i16x4, i16x4, i16x4, i16x4) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_ld4lane_v4i16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.4h, {6:v}.4h\nrev64 v6.4h, {5:v}.4h\nrev64 v5.4h, {4:v}.4h\nrev64 v4.4h, {3:v}.4h\nld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{7}]\nrev64 {0:v}.4h, v4.4h\nrev64 {1:v}.4h, v5.4h\nrev64 {2:v}.4h, v6.4h\nrev64 v4.4h, v7.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld4lane.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v4i32.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vld4q_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v4i32.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4q_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v4i32<const IMM4: i64>(a0: i32x4, a1: i32x4, a2: i32x4, a3: i32x4, a5: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_ld4lane_v4i32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev32 v7.16b, {6:v}.16b\nrev32 v6.16b, {5:v}.16b\nrev32 v5.16b, {4:v}.16b\nrev32 v4.16b, {3:v}.16b\nld4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{7}]\nrev32 {0:v}.16b, v4.16b\nrev32 {1:v}.16b, v5.16b\nrev32 {2:v}.16b, v6.16b\nrev32 v4.16b, v7.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld4lane.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v8bf16.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v8bf16.p0", "llvm.aarch64.neon.ld4lane", "ld4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v8bf16<const IMM4: i64>(a0: bf16x8, a1: bf16x8, a2: bf16x8, a3: bf16x8, a5: *const u8) -> (bf16x8, bf16x8, bf16x8, bf16x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_ld4lane_v8bf16: IMM4 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev16 v7.16b, {6:v}.16b\nrev16 v6.16b, {5:v}.16b\nrev16 v5.16b, {4:v}.16b\nrev16 v4.16b, {3:v}.16b\nld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{7}]\nrev16 {0:v}.16b, v4.16b\nrev16 {1:v}.16b, v5.16b\nrev16 {2:v}.16b, v6.16b\nrev16 v4.16b, v7.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v8f16.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld4q_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v8f16.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4q_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v8f16<const IMM4: i64>(a0: f16x8, a1: f16x8, a2: f16x8, a3: f16x8, a5: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_ld4lane_v8f16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev16 v7.16b, {6:v}.16b\nrev16 v6.16b, {5:v}.16b\nrev16 v5.16b, {4:v}.16b\nrev16 v4.16b, {3:v}.16b\nld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{7}]\nrev16 {0:v}.16b, v4.16b\nrev16 {1:v}.16b, v5.16b\nrev16 {2:v}.16b, v6.16b\nrev16 v4.16b, v7.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld4lane.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v8i16.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vld4q_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v8i16.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4q_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v8i16<const IMM4: i64>(a0: i16x8, a1: i16x8, a2: i16x8, a3: i16x8, a5: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_ld4lane_v8i16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev16 v7.16b, {6:v}.16b\nrev16 v6.16b, {5:v}.16b\nrev16 v5.16b, {4:v}.16b\nrev16 v4.16b, {3:v}.16b\nld4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{7}]\nrev16 {0:v}.16b, v4.16b\nrev16 {1:v}.16b, v5.16b\nrev16 {2:v}.16b, v6.16b\nrev16 v4.16b, v7.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld4lane.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4lane.v8i8.p0`, which becomes `ld4`.
///
/// - `IMM4`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vld4_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4lane.v8i8.p0", "llvm.aarch64.neon.ld4lane", "ld4", "vld4_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4lane_v8i8<const IMM4: i64>(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8, a5: *const u8) -> (i8x8, i8x8, i8x8, i8x8) {
    const { check(IMM4 >= 0 && IMM4 <= 15, "aarch64::neon_ld4lane_v8i8: IMM4 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4 {{ v4.b, v5.b, v6.b, v7.b }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, inlateout("v4") a0.0 => r0, inlateout("v5") a1.0 => r1, inlateout("v6") a2.0 => r2, inlateout("v7") a3.0 => r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("rev64 v7.8b, {6:v}.8b\nrev64 v6.8b, {5:v}.8b\nrev64 v5.8b, {4:v}.8b\nrev64 v4.8b, {3:v}.8b\nld4 {{ v4.b, v5.b, v6.b, v7.b }}[{I4}], [{7}]\nrev64 {0:v}.8b, v4.8b\nrev64 {1:v}.8b, v5.8b\nrev64 {2:v}.8b, v6.8b\nrev64 v4.8b, v7.8b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v4") r3, out("v7") _, out("v6") _, out("v5") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld4lane.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i64, *const u8) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v16i8.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_dup_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v16i8.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4q_dup_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.16b, v1.16b, v2.16b, v3.16b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.aarch64.neon.ld4r.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v1f64.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4_dup_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v1f64.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4_dup_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v1f64(a0: *const u8) -> (f64x1, f64x1, f64x1, f64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>);
        link!("llvm.aarch64.neon.ld4r.v1f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v1i64.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4_dup_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v1i64.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4_dup_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1, i64x1) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.aarch64.neon.ld4r.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v2f32.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4_dup_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v2f32.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4_dup_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2, f32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{3}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 {2:v}.2s, v2.2s\nrev64 v0.2s, v3.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.aarch64.neon.ld4r.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v2f64.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_dup_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v2f64.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4q_dup_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v2f64(a0: *const u8) -> (f64x2, f64x2, f64x2, f64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{3}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 {2:v}.16b, v2.16b\nrev64 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.aarch64.neon.ld4r.v2f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v2i32.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4_dup_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v2i32.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4_dup_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2, i32x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{3}]\nrev64 {0:v}.2s, v0.2s\nrev64 {1:v}.2s, v1.2s\nrev64 {2:v}.2s, v2.2s\nrev64 v0.2s, v3.2s", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.aarch64.neon.ld4r.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v2i64.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_dup_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v2i64.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4q_dup_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v2i64(a0: *const u8) -> (i64x2, i64x2, i64x2, i64x2) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{3}]\nrev64 {0:v}.16b, v0.16b\nrev64 {1:v}.16b, v1.16b\nrev64 {2:v}.16b, v2.16b\nrev64 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.aarch64.neon.ld4r.v2i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v4bf16.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v4bf16.p0", "llvm.aarch64.neon.ld4r", "ld4r"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v4bf16(a0: *const u8) -> (bf16x4, bf16x4, bf16x4, bf16x4) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld4r.v4f16.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4_dup_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v4f16.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4_dup_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4, f16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.aarch64.neon.ld4r.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v4f32.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_dup_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v4f32.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4q_dup_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{3}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 {2:v}.16b, v2.16b\nrev32 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.aarch64.neon.ld4r.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v4i16.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4_dup_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v4i16.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4_dup_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4, i16x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{3}]\nrev64 {0:v}.4h, v0.4h\nrev64 {1:v}.4h, v1.4h\nrev64 {2:v}.4h, v2.4h\nrev64 v0.4h, v3.4h", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.aarch64.neon.ld4r.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v4i32.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_dup_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v4i32.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4q_dup_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{3}]\nrev32 {0:v}.16b, v0.16b\nrev32 {1:v}.16b, v1.16b\nrev32 {2:v}.16b, v2.16b\nrev32 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.aarch64.neon.ld4r.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v8bf16.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v8bf16.p0", "llvm.aarch64.neon.ld4r", "ld4r"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v8bf16(a0: *const u8) -> (bf16x8, bf16x8, bf16x8, bf16x8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
}

/// `llvm.aarch64.neon.ld4r.v8f16.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_dup_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v8f16.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4q_dup_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.aarch64.neon.ld4r.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v8i16.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4q_dup_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v8i16.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4q_dup_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{3}]\nrev16 {0:v}.16b, v0.16b\nrev16 {1:v}.16b, v1.16b\nrev16 {2:v}.16b, v2.16b\nrev16 v0.16b, v3.16b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.aarch64.neon.ld4r.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.ld4r.v8i8.p0`, which becomes `ld4r`.
///
/// - Features: `neon`
/// - In `core::arch`: `vld4_dup_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.ld4r.v8i8.p0", "llvm.aarch64.neon.ld4r", "ld4r", "vld4_dup_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_ld4r_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8, i8x8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{0}]", in(reg) a0, lateout("v0") r0, lateout("v1") r1, lateout("v2") r2, lateout("v3") r3, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        let r1;
        let r2;
        let r3;
        asm!("ld4r {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{3}]\nrev64 {0:v}.8b, v0.8b\nrev64 {1:v}.8b, v1.8b\nrev64 {2:v}.8b, v2.8b\nrev64 v0.8b, v3.8b", out(vreg) r0, out(vreg) r1, out(vreg) r2, in(reg) a0, out("v0") r3, out("v1") _, out("v2") _, out("v3") _, options(pure, readonly, nostack));
        (Vector(r0), Vector(r1), Vector(r2), Vector(r3))
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.aarch64.neon.ld4r.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.aarch64.neon.st1x2.v16i8.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s8_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v16i8.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1q_s8_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v16i8(a0: i8x16, a1: i8x16, a2: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.16b, v1.16b }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v1f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f64_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v1f64.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1_f64_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v1f64(a0: f64x1, a1: f64x1, a2: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v1i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s64_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v1i64.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1_s64_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v1i64(a0: i64x1, a1: i64x1, a2: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v2f32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v2f32.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1_f32_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v2f32(a0: f32x2, a1: f32x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.2s, {1:v}.2s\nrev64 v2.2s, {0:v}.2s\nst1 {{ v2.2s, v3.2s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v2f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f64_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v2f64.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1q_f64_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v2f64(a0: f64x2, a1: f64x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.16b, {1:v}.16b\nrev64 v2.16b, {0:v}.16b\nst1 {{ v2.2d, v3.2d }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v2i32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v2i32.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1_s32_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v2i32(a0: i32x2, a1: i32x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.2s, {1:v}.2s\nrev64 v2.2s, {0:v}.2s\nst1 {{ v2.2s, v3.2s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v2i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s64_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v2i64.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1q_s64_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v2i64(a0: i64x2, a1: i64x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.16b, {1:v}.16b\nrev64 v2.16b, {0:v}.16b\nst1 {{ v2.2d, v3.2d }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v4bf16.p0`, which becomes `st1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v4bf16.p0", "llvm.aarch64.neon.st1x2", "st1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v4bf16(a0: bf16x4, a1: bf16x4, a2: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst1 {{ v2.4h, v3.4h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st1x2.v4f16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v4f16.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1_f16_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v4f16(a0: f16x4, a1: f16x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst1 {{ v2.4h, v3.4h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v4f32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v4f32.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1q_f32_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v4f32(a0: f32x4, a1: f32x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v3.16b, {1:v}.16b\nrev32 v2.16b, {0:v}.16b\nst1 {{ v2.4s, v3.4s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v4i16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v4i16.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1_s16_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v4i16(a0: i16x4, a1: i16x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst1 {{ v2.4h, v3.4h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v4i32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v4i32.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1q_s32_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v4i32(a0: i32x4, a1: i32x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v3.16b, {1:v}.16b\nrev32 v2.16b, {0:v}.16b\nst1 {{ v2.4s, v3.4s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v8bf16.p0`, which becomes `st1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v8bf16.p0", "llvm.aarch64.neon.st1x2", "st1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v8bf16(a0: bf16x8, a1: bf16x8, a2: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst1 {{ v2.8h, v3.8h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st1x2.v8f16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v8f16.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1q_f16_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v8f16(a0: f16x8, a1: f16x8, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst1 {{ v2.8h, v3.8h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v8i16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v8i16.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1q_s16_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v8i16(a0: i16x8, a1: i16x8, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst1 {{ v2.8h, v3.8h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x2.v8i8.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s8_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x2.v8i8.p0", "llvm.aarch64.neon.st1x2", "st1", "vst1_s8_x2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x2_v8i8(a0: i8x8, a1: i8x8, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8b, v1.8b }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.8b, {1:v}.8b\nrev64 v2.8b, {0:v}.8b\nst1 {{ v2.8b, v3.8b }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x2.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st1x3.v16i8.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s8_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v16i8.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1q_s8_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.16b, v1.16b, v2.16b }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v1f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f64_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v1f64.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1_f64_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v1f64(a0: f64x1, a1: f64x1, a2: f64x1, a3: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v1i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s64_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v1i64.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1_s64_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v1i64(a0: i64x1, a1: i64x1, a2: i64x1, a3: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v2f32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f32_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v2f32.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1_f32_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v2f32(a0: f32x2, a1: f32x2, a2: f32x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.2s, {2:v}.2s\nrev64 v4.2s, {1:v}.2s\nrev64 v3.2s, {0:v}.2s\nst1 {{ v3.2s, v4.2s, v5.2s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v2f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f64_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v2f64.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1q_f64_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v2f64(a0: f64x2, a1: f64x2, a2: f64x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.16b, {2:v}.16b\nrev64 v4.16b, {1:v}.16b\nrev64 v3.16b, {0:v}.16b\nst1 {{ v3.2d, v4.2d, v5.2d }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v2i32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s32_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v2i32.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1_s32_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v2i32(a0: i32x2, a1: i32x2, a2: i32x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.2s, {2:v}.2s\nrev64 v4.2s, {1:v}.2s\nrev64 v3.2s, {0:v}.2s\nst1 {{ v3.2s, v4.2s, v5.2s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v2i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s64_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v2i64.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1q_s64_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v2i64(a0: i64x2, a1: i64x2, a2: i64x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.16b, {2:v}.16b\nrev64 v4.16b, {1:v}.16b\nrev64 v3.16b, {0:v}.16b\nst1 {{ v3.2d, v4.2d, v5.2d }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v4bf16.p0`, which becomes `st1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v4bf16.p0", "llvm.aarch64.neon.st1x3", "st1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v4bf16(a0: bf16x4, a1: bf16x4, a2: bf16x4, a3: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst1 {{ v3.4h, v4.4h, v5.4h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st1x3.v4f16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v4f16.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1_f16_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v4f16(a0: f16x4, a1: f16x4, a2: f16x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst1 {{ v3.4h, v4.4h, v5.4h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v4f32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f32_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v4f32.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1q_f32_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v4f32(a0: f32x4, a1: f32x4, a2: f32x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v5.16b, {2:v}.16b\nrev32 v4.16b, {1:v}.16b\nrev32 v3.16b, {0:v}.16b\nst1 {{ v3.4s, v4.4s, v5.4s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v4i16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v4i16.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1_s16_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v4i16(a0: i16x4, a1: i16x4, a2: i16x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst1 {{ v3.4h, v4.4h, v5.4h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v4i32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s32_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v4i32.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1q_s32_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v4i32(a0: i32x4, a1: i32x4, a2: i32x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v5.16b, {2:v}.16b\nrev32 v4.16b, {1:v}.16b\nrev32 v3.16b, {0:v}.16b\nst1 {{ v3.4s, v4.4s, v5.4s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v8bf16.p0`, which becomes `st1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v8bf16.p0", "llvm.aarch64.neon.st1x3", "st1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v8bf16(a0: bf16x8, a1: bf16x8, a2: bf16x8, a3: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst1 {{ v3.8h, v4.8h, v5.8h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st1x3.v8f16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v8f16.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1q_f16_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v8f16(a0: f16x8, a1: f16x8, a2: f16x8, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst1 {{ v3.8h, v4.8h, v5.8h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v8i16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v8i16.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1q_s16_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v8i16(a0: i16x8, a1: i16x8, a2: i16x8, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst1 {{ v3.8h, v4.8h, v5.8h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x3.v8i8.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s8_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x3.v8i8.p0", "llvm.aarch64.neon.st1x3", "st1", "vst1_s8_x3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x3_v8i8(a0: i8x8, a1: i8x8, a2: i8x8, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8b, v1.8b, v2.8b }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.8b, {2:v}.8b\nrev64 v4.8b, {1:v}.8b\nrev64 v3.8b, {0:v}.8b\nst1 {{ v3.8b, v4.8b, v5.8b }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x3.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st1x4.v16i8.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s8_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v16i8.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1q_s8_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a4: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.16b, v1.16b, v2.16b, v3.16b }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v1f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f64_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v1f64.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1_f64_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v1f64(a0: f64x1, a1: f64x1, a2: f64x1, a3: f64x1, a4: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v1i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s64_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v1i64.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1_s64_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v1i64(a0: i64x1, a1: i64x1, a2: i64x1, a3: i64x1, a4: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v2f32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v2f32.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1_f32_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v2f32(a0: f32x2, a1: f32x2, a2: f32x2, a3: f32x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.2s, {3:v}.2s\nrev64 v6.2s, {2:v}.2s\nrev64 v5.2s, {1:v}.2s\nrev64 v4.2s, {0:v}.2s\nst1 {{ v4.2s, v5.2s, v6.2s, v7.2s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v2f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f64_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v2f64.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1q_f64_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v2f64(a0: f64x2, a1: f64x2, a2: f64x2, a3: f64x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.16b, {3:v}.16b\nrev64 v6.16b, {2:v}.16b\nrev64 v5.16b, {1:v}.16b\nrev64 v4.16b, {0:v}.16b\nst1 {{ v4.2d, v5.2d, v6.2d, v7.2d }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v2i32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v2i32.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1_s32_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v2i32(a0: i32x2, a1: i32x2, a2: i32x2, a3: i32x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.2s, {3:v}.2s\nrev64 v6.2s, {2:v}.2s\nrev64 v5.2s, {1:v}.2s\nrev64 v4.2s, {0:v}.2s\nst1 {{ v4.2s, v5.2s, v6.2s, v7.2s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v2i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s64_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v2i64.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1q_s64_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v2i64(a0: i64x2, a1: i64x2, a2: i64x2, a3: i64x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.16b, {3:v}.16b\nrev64 v6.16b, {2:v}.16b\nrev64 v5.16b, {1:v}.16b\nrev64 v4.16b, {0:v}.16b\nst1 {{ v4.2d, v5.2d, v6.2d, v7.2d }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v4bf16.p0`, which becomes `st1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v4bf16.p0", "llvm.aarch64.neon.st1x4", "st1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v4bf16(a0: bf16x4, a1: bf16x4, a2: bf16x4, a3: bf16x4, a4: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst1 {{ v4.4h, v5.4h, v6.4h, v7.4h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st1x4.v4f16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_f16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v4f16.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1_f16_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v4f16(a0: f16x4, a1: f16x4, a2: f16x4, a3: f16x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst1 {{ v4.4h, v5.4h, v6.4h, v7.4h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v4f32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v4f32.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1q_f32_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v4f32(a0: f32x4, a1: f32x4, a2: f32x4, a3: f32x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v7.16b, {3:v}.16b\nrev32 v6.16b, {2:v}.16b\nrev32 v5.16b, {1:v}.16b\nrev32 v4.16b, {0:v}.16b\nst1 {{ v4.4s, v5.4s, v6.4s, v7.4s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v4i16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v4i16.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1_s16_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v4i16(a0: i16x4, a1: i16x4, a2: i16x4, a3: i16x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst1 {{ v4.4h, v5.4h, v6.4h, v7.4h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v4i32.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v4i32.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1q_s32_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v4i32(a0: i32x4, a1: i32x4, a2: i32x4, a3: i32x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v7.16b, {3:v}.16b\nrev32 v6.16b, {2:v}.16b\nrev32 v5.16b, {1:v}.16b\nrev32 v4.16b, {0:v}.16b\nst1 {{ v4.4s, v5.4s, v6.4s, v7.4s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v8bf16.p0`, which becomes `st1`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v8bf16.p0", "llvm.aarch64.neon.st1x4", "st1"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v8bf16(a0: bf16x8, a1: bf16x8, a2: bf16x8, a3: bf16x8, a4: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst1 {{ v4.8h, v5.8h, v6.8h, v7.8h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st1x4.v8f16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_f16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v8f16.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1q_f16_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v8f16(a0: f16x8, a1: f16x8, a2: f16x8, a3: f16x8, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst1 {{ v4.8h, v5.8h, v6.8h, v7.8h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v8i16.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1q_s16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v8i16.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1q_s16_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v8i16(a0: i16x8, a1: i16x8, a2: i16x8, a3: i16x8, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst1 {{ v4.8h, v5.8h, v6.8h, v7.8h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st1x4.v8i8.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst1_s8_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st1x4.v8i8.p0", "llvm.aarch64.neon.st1x4", "st1", "vst1_s8_x4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st1x4_v8i8(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.8b, {3:v}.8b\nrev64 v6.8b, {2:v}.8b\nrev64 v5.8b, {1:v}.8b\nrev64 v4.8b, {0:v}.8b\nst1 {{ v4.8b, v5.8b, v6.8b, v7.8b }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st1x4.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st2.v16i8.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2q_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v16i8.p0", "llvm.aarch64.neon.st2", "st2", "vst2q_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v16i8(a0: i8x16, a1: i8x16, a2: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.16b, v1.16b }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v1f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v1f64.p0", "llvm.aarch64.neon.st2", "st1", "vst2_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v1f64(a0: f64x1, a1: f64x1, a2: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v1i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v1i64.p0", "llvm.aarch64.neon.st2", "st1", "vst2_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v1i64(a0: i64x1, a1: i64x1, a2: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v2f32.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v2f32.p0", "llvm.aarch64.neon.st2", "st2", "vst2_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v2f32(a0: f32x2, a1: f32x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.2s, {1:v}.2s\nrev64 v2.2s, {0:v}.2s\nst2 {{ v2.2s, v3.2s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v2f64.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2q_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v2f64.p0", "llvm.aarch64.neon.st2", "st2", "vst2q_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v2f64(a0: f64x2, a1: f64x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.16b, {1:v}.16b\nrev64 v2.16b, {0:v}.16b\nst2 {{ v2.2d, v3.2d }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v2i32.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v2i32.p0", "llvm.aarch64.neon.st2", "st2", "vst2_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v2i32(a0: i32x2, a1: i32x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.2s, v1.2s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.2s, {1:v}.2s\nrev64 v2.2s, {0:v}.2s\nst2 {{ v2.2s, v3.2s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v2i64.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2q_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v2i64.p0", "llvm.aarch64.neon.st2", "st2", "vst2q_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v2i64(a0: i64x2, a1: i64x2, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.2d, v1.2d }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.16b, {1:v}.16b\nrev64 v2.16b, {0:v}.16b\nst2 {{ v2.2d, v3.2d }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v4bf16.p0`, which becomes `st2`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v4bf16.p0", "llvm.aarch64.neon.st2", "st2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v4bf16(a0: bf16x4, a1: bf16x4, a2: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst2 {{ v2.4h, v3.4h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st2.v4f16.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v4f16.p0", "llvm.aarch64.neon.st2", "st2", "vst2_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v4f16(a0: f16x4, a1: f16x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst2 {{ v2.4h, v3.4h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v4f32.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2q_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v4f32.p0", "llvm.aarch64.neon.st2", "st2", "vst2q_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v4f32(a0: f32x4, a1: f32x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v3.16b, {1:v}.16b\nrev32 v2.16b, {0:v}.16b\nst2 {{ v2.4s, v3.4s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v4i16.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v4i16.p0", "llvm.aarch64.neon.st2", "st2", "vst2_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v4i16(a0: i16x4, a1: i16x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.4h, v1.4h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst2 {{ v2.4h, v3.4h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v4i32.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2q_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v4i32.p0", "llvm.aarch64.neon.st2", "st2", "vst2q_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v4i32(a0: i32x4, a1: i32x4, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.4s, v1.4s }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v3.16b, {1:v}.16b\nrev32 v2.16b, {0:v}.16b\nst2 {{ v2.4s, v3.4s }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v8bf16.p0`, which becomes `st2`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v8bf16.p0", "llvm.aarch64.neon.st2", "st2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v8bf16(a0: bf16x8, a1: bf16x8, a2: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst2 {{ v2.8h, v3.8h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st2.v8f16.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2q_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v8f16.p0", "llvm.aarch64.neon.st2", "st2", "vst2q_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v8f16(a0: f16x8, a1: f16x8, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst2 {{ v2.8h, v3.8h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v8i16.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2q_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v8i16.p0", "llvm.aarch64.neon.st2", "st2", "vst2q_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v8i16(a0: i16x8, a1: i16x8, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.8h, v1.8h }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst2 {{ v2.8h, v3.8h }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2.v8i8.p0`, which becomes `st2`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst2_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2.v8i8.p0", "llvm.aarch64.neon.st2", "st2", "vst2_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2_v8i8(a0: i8x8, a1: i8x8, a2: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.8b, v1.8b }}, [{0}]", in(reg) a2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.8b, {1:v}.8b\nrev64 v2.8b, {0:v}.8b\nst2 {{ v2.8b, v3.8b }}, [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.aarch64.neon.st2lane.v16i8.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vst2q_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v16i8.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2q_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v16i8<const IMM2: i64>(a0: i8x16, a1: i8x16, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::neon_st2lane_v16i8: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.b, v1.b }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v1f64.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst2_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v1f64.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v1f64<const IMM2: i64>(a0: f64x1, a1: f64x1, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_st2lane_v1f64: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.d, v1.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v1i64.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst2_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v1i64.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v1i64<const IMM2: i64>(a0: i64x1, a1: i64x1, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_st2lane_v1i64: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.d, v1.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v2f32.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst2_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v2f32.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v2f32<const IMM2: i64>(a0: f32x2, a1: f32x2, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_st2lane_v2f32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.s, v1.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.2s, {1:v}.2s\nrev64 v2.2s, {0:v}.2s\nst2 {{ v2.s, v3.s }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v2f64.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst2q_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v2f64.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2q_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v2f64<const IMM2: i64>(a0: f64x2, a1: f64x2, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_st2lane_v2f64: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.d, v1.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.16b, {1:v}.16b\nrev64 v2.16b, {0:v}.16b\nst2 {{ v2.d, v3.d }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v2i32.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst2_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v2i32.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v2i32<const IMM2: i64>(a0: i32x2, a1: i32x2, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_st2lane_v2i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.s, v1.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.2s, {1:v}.2s\nrev64 v2.2s, {0:v}.2s\nst2 {{ v2.s, v3.s }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v2i64.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst2q_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v2i64.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2q_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v2i64<const IMM2: i64>(a0: i64x2, a1: i64x2, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::neon_st2lane_v2i64: IMM2 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.d, v1.d }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.16b, {1:v}.16b\nrev64 v2.16b, {0:v}.16b\nst2 {{ v2.d, v3.d }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v4bf16.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v4bf16.p0", "llvm.aarch64.neon.st2lane", "st2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v4bf16<const IMM2: i64>(a0: bf16x4, a1: bf16x4, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_st2lane_v4bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.h, v1.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst2 {{ v2.h, v3.h }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st2lane.v4f16.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst2_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v4f16.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v4f16<const IMM2: i64>(a0: f16x4, a1: f16x4, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_st2lane_v4f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.h, v1.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst2 {{ v2.h, v3.h }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v4f32.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst2q_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v4f32.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2q_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v4f32<const IMM2: i64>(a0: f32x4, a1: f32x4, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_st2lane_v4f32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.s, v1.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v3.16b, {1:v}.16b\nrev32 v2.16b, {0:v}.16b\nst2 {{ v2.s, v3.s }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v4i16.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst2_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v4i16.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v4i16<const IMM2: i64>(a0: i16x4, a1: i16x4, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_st2lane_v4i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.h, v1.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.4h, {1:v}.4h\nrev64 v2.4h, {0:v}.4h\nst2 {{ v2.h, v3.h }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v4i32.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst2q_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v4i32.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2q_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v4i32<const IMM2: i64>(a0: i32x4, a1: i32x4, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::neon_st2lane_v4i32: IMM2 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.s, v1.s }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v3.16b, {1:v}.16b\nrev32 v2.16b, {0:v}.16b\nst2 {{ v2.s, v3.s }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v8bf16.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v8bf16.p0", "llvm.aarch64.neon.st2lane", "st2"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v8bf16<const IMM2: i64>(a0: bf16x8, a1: bf16x8, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_st2lane_v8bf16: IMM2 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.h, v1.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst2 {{ v2.h, v3.h }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st2lane.v8f16.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst2q_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v8f16.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2q_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v8f16<const IMM2: i64>(a0: f16x8, a1: f16x8, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_st2lane_v8f16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.h, v1.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst2 {{ v2.h, v3.h }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v8i16.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst2q_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v8i16.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2q_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v8i16<const IMM2: i64>(a0: i16x8, a1: i16x8, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::neon_st2lane_v8i16: IMM2 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.h, v1.h }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v3.16b, {1:v}.16b\nrev16 v2.16b, {0:v}.16b\nst2 {{ v2.h, v3.h }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st2lane.v8i8.p0`, which becomes `st2`.
///
/// - `IMM2`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vst2_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st2lane.v8i8.p0", "llvm.aarch64.neon.st2lane", "st2", "vst2_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st2lane_v8i8<const IMM2: i64>(a0: i8x8, a1: i8x8, a3: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::neon_st2lane_v8i8: IMM2 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st2 {{ v0.b, v1.b }}[{I2}], [{0}]", in(reg) a3, I2 = const IMM2, in("v0") a0.0, in("v1") a1.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v3.8b, {1:v}.8b\nrev64 v2.8b, {0:v}.8b\nst2 {{ v2.b, v3.b }}[{I2}], [{2}]", in(vreg) a0.0, in(vreg) a1.0, in(reg) a3, I2 = const IMM2, out("v3") _, out("v2") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st2lane.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2, a3)
    }
}

/// `llvm.aarch64.neon.st3.v16i8.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3q_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v16i8.p0", "llvm.aarch64.neon.st3", "st3", "vst3q_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.16b, v1.16b, v2.16b }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v1f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v1f64.p0", "llvm.aarch64.neon.st3", "st1", "vst3_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v1f64(a0: f64x1, a1: f64x1, a2: f64x1, a3: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v1i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v1i64.p0", "llvm.aarch64.neon.st3", "st1", "vst3_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v1i64(a0: i64x1, a1: i64x1, a2: i64x1, a3: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v2f32.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v2f32.p0", "llvm.aarch64.neon.st3", "st3", "vst3_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v2f32(a0: f32x2, a1: f32x2, a2: f32x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.2s, {2:v}.2s\nrev64 v4.2s, {1:v}.2s\nrev64 v3.2s, {0:v}.2s\nst3 {{ v3.2s, v4.2s, v5.2s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v2f64.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3q_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v2f64.p0", "llvm.aarch64.neon.st3", "st3", "vst3q_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v2f64(a0: f64x2, a1: f64x2, a2: f64x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.16b, {2:v}.16b\nrev64 v4.16b, {1:v}.16b\nrev64 v3.16b, {0:v}.16b\nst3 {{ v3.2d, v4.2d, v5.2d }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v2i32.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v2i32.p0", "llvm.aarch64.neon.st3", "st3", "vst3_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v2i32(a0: i32x2, a1: i32x2, a2: i32x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.2s, v1.2s, v2.2s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.2s, {2:v}.2s\nrev64 v4.2s, {1:v}.2s\nrev64 v3.2s, {0:v}.2s\nst3 {{ v3.2s, v4.2s, v5.2s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v2i64.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3q_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v2i64.p0", "llvm.aarch64.neon.st3", "st3", "vst3q_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v2i64(a0: i64x2, a1: i64x2, a2: i64x2, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.2d, v1.2d, v2.2d }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.16b, {2:v}.16b\nrev64 v4.16b, {1:v}.16b\nrev64 v3.16b, {0:v}.16b\nst3 {{ v3.2d, v4.2d, v5.2d }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v4bf16.p0`, which becomes `st3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v4bf16.p0", "llvm.aarch64.neon.st3", "st3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v4bf16(a0: bf16x4, a1: bf16x4, a2: bf16x4, a3: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst3 {{ v3.4h, v4.4h, v5.4h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st3.v4f16.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v4f16.p0", "llvm.aarch64.neon.st3", "st3", "vst3_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v4f16(a0: f16x4, a1: f16x4, a2: f16x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst3 {{ v3.4h, v4.4h, v5.4h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v4f32.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3q_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v4f32.p0", "llvm.aarch64.neon.st3", "st3", "vst3q_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v4f32(a0: f32x4, a1: f32x4, a2: f32x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v5.16b, {2:v}.16b\nrev32 v4.16b, {1:v}.16b\nrev32 v3.16b, {0:v}.16b\nst3 {{ v3.4s, v4.4s, v5.4s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v4i16.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v4i16.p0", "llvm.aarch64.neon.st3", "st3", "vst3_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v4i16(a0: i16x4, a1: i16x4, a2: i16x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.4h, v1.4h, v2.4h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst3 {{ v3.4h, v4.4h, v5.4h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v4i32.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3q_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v4i32.p0", "llvm.aarch64.neon.st3", "st3", "vst3q_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v4i32(a0: i32x4, a1: i32x4, a2: i32x4, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.4s, v1.4s, v2.4s }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v5.16b, {2:v}.16b\nrev32 v4.16b, {1:v}.16b\nrev32 v3.16b, {0:v}.16b\nst3 {{ v3.4s, v4.4s, v5.4s }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v8bf16.p0`, which becomes `st3`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v8bf16.p0", "llvm.aarch64.neon.st3", "st3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v8bf16(a0: bf16x8, a1: bf16x8, a2: bf16x8, a3: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst3 {{ v3.8h, v4.8h, v5.8h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st3.v8f16.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3q_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v8f16.p0", "llvm.aarch64.neon.st3", "st3", "vst3q_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v8f16(a0: f16x8, a1: f16x8, a2: f16x8, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst3 {{ v3.8h, v4.8h, v5.8h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v8i16.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3q_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v8i16.p0", "llvm.aarch64.neon.st3", "st3", "vst3q_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v8i16(a0: i16x8, a1: i16x8, a2: i16x8, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.8h, v1.8h, v2.8h }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst3 {{ v3.8h, v4.8h, v5.8h }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3.v8i8.p0`, which becomes `st3`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst3_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3.v8i8.p0", "llvm.aarch64.neon.st3", "st3", "vst3_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3_v8i8(a0: i8x8, a1: i8x8, a2: i8x8, a3: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.8b, v1.8b, v2.8b }}, [{0}]", in(reg) a3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.8b, {2:v}.8b\nrev64 v4.8b, {1:v}.8b\nrev64 v3.8b, {0:v}.8b\nst3 {{ v3.8b, v4.8b, v5.8b }}, [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), a3)
    }
}

/// `llvm.aarch64.neon.st3lane.v16i8.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vst3q_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v16i8.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3q_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v16i8<const IMM3: i64>(a0: i8x16, a1: i8x16, a2: i8x16, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::neon_st3lane_v16i8: IMM3 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.b, v1.b, v2.b }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v1f64.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst3_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v1f64.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v1f64<const IMM3: i64>(a0: f64x1, a1: f64x1, a2: f64x1, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_st3lane_v1f64: IMM3 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.d, v1.d, v2.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v1i64.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst3_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v1i64.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v1i64<const IMM3: i64>(a0: i64x1, a1: i64x1, a2: i64x1, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_st3lane_v1i64: IMM3 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.d, v1.d, v2.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v2f32.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst3_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v2f32.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v2f32<const IMM3: i64>(a0: f32x2, a1: f32x2, a2: f32x2, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_st3lane_v2f32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.s, v1.s, v2.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.2s, {2:v}.2s\nrev64 v4.2s, {1:v}.2s\nrev64 v3.2s, {0:v}.2s\nst3 {{ v3.s, v4.s, v5.s }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v2f64.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst3q_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v2f64.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3q_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v2f64<const IMM3: i64>(a0: f64x2, a1: f64x2, a2: f64x2, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_st3lane_v2f64: IMM3 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.d, v1.d, v2.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.16b, {2:v}.16b\nrev64 v4.16b, {1:v}.16b\nrev64 v3.16b, {0:v}.16b\nst3 {{ v3.d, v4.d, v5.d }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v2i32.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst3_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v2i32.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v2i32<const IMM3: i64>(a0: i32x2, a1: i32x2, a2: i32x2, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_st3lane_v2i32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.s, v1.s, v2.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.2s, {2:v}.2s\nrev64 v4.2s, {1:v}.2s\nrev64 v3.2s, {0:v}.2s\nst3 {{ v3.s, v4.s, v5.s }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v2i64.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst3q_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v2i64.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3q_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v2i64<const IMM3: i64>(a0: i64x2, a1: i64x2, a2: i64x2, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::neon_st3lane_v2i64: IMM3 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.d, v1.d, v2.d }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.16b, {2:v}.16b\nrev64 v4.16b, {1:v}.16b\nrev64 v3.16b, {0:v}.16b\nst3 {{ v3.d, v4.d, v5.d }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v4bf16.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v4bf16.p0", "llvm.aarch64.neon.st3lane", "st3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v4bf16<const IMM3: i64>(a0: bf16x4, a1: bf16x4, a2: bf16x4, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_st3lane_v4bf16: IMM3 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.h, v1.h, v2.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst3 {{ v3.h, v4.h, v5.h }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st3lane.v4f16.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst3_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v4f16.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v4f16<const IMM3: i64>(a0: f16x4, a1: f16x4, a2: f16x4, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_st3lane_v4f16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.h, v1.h, v2.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst3 {{ v3.h, v4.h, v5.h }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v4f32.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst3q_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v4f32.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3q_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v4f32<const IMM3: i64>(a0: f32x4, a1: f32x4, a2: f32x4, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_st3lane_v4f32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.s, v1.s, v2.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v5.16b, {2:v}.16b\nrev32 v4.16b, {1:v}.16b\nrev32 v3.16b, {0:v}.16b\nst3 {{ v3.s, v4.s, v5.s }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v4i16.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst3_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v4i16.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v4i16<const IMM3: i64>(a0: i16x4, a1: i16x4, a2: i16x4, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_st3lane_v4i16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.h, v1.h, v2.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.4h, {2:v}.4h\nrev64 v4.4h, {1:v}.4h\nrev64 v3.4h, {0:v}.4h\nst3 {{ v3.h, v4.h, v5.h }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v4i32.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst3q_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v4i32.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3q_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v4i32<const IMM3: i64>(a0: i32x4, a1: i32x4, a2: i32x4, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::neon_st3lane_v4i32: IMM3 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.s, v1.s, v2.s }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v5.16b, {2:v}.16b\nrev32 v4.16b, {1:v}.16b\nrev32 v3.16b, {0:v}.16b\nst3 {{ v3.s, v4.s, v5.s }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v8bf16.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v8bf16.p0", "llvm.aarch64.neon.st3lane", "st3"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v8bf16<const IMM3: i64>(a0: bf16x8, a1: bf16x8, a2: bf16x8, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_st3lane_v8bf16: IMM3 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.h, v1.h, v2.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst3 {{ v3.h, v4.h, v5.h }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st3lane.v8f16.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst3q_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v8f16.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3q_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v8f16<const IMM3: i64>(a0: f16x8, a1: f16x8, a2: f16x8, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_st3lane_v8f16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.h, v1.h, v2.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst3 {{ v3.h, v4.h, v5.h }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v8i16.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst3q_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v8i16.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3q_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v8i16<const IMM3: i64>(a0: i16x8, a1: i16x8, a2: i16x8, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::neon_st3lane_v8i16: IMM3 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.h, v1.h, v2.h }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v5.16b, {2:v}.16b\nrev16 v4.16b, {1:v}.16b\nrev16 v3.16b, {0:v}.16b\nst3 {{ v3.h, v4.h, v5.h }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st3lane.v8i8.p0`, which becomes `st3`.
///
/// - `IMM3`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vst3_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st3lane.v8i8.p0", "llvm.aarch64.neon.st3lane", "st3", "vst3_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st3lane_v8i8<const IMM3: i64>(a0: i8x8, a1: i8x8, a2: i8x8, a4: *mut u8) {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::neon_st3lane_v8i8: IMM3 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st3 {{ v0.b, v1.b, v2.b }}[{I3}], [{0}]", in(reg) a4, I3 = const IMM3, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v5.8b, {2:v}.8b\nrev64 v4.8b, {1:v}.8b\nrev64 v3.8b, {0:v}.8b\nst3 {{ v3.b, v4.b, v5.b }}[{I3}], [{3}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(reg) a4, I3 = const IMM3, out("v5") _, out("v4") _, out("v3") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st3lane.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4)
    }
}

/// `llvm.aarch64.neon.st4.v16i8.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4q_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v16i8.p0", "llvm.aarch64.neon.st4", "st4", "vst4q_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v16i8(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a4: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.16b, v1.16b, v2.16b, v3.16b }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v1f64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v1f64.p0", "llvm.aarch64.neon.st4", "st1", "vst4_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v1f64(a0: f64x1, a1: f64x1, a2: f64x1, a3: f64x1, a4: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v1i64.p0`, which becomes `st1`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v1i64.p0", "llvm.aarch64.neon.st4", "st1", "vst4_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v1i64(a0: i64x1, a1: i64x1, a2: i64x1, a3: i64x1, a4: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st1 {{ v0.1d, v1.1d, v2.1d, v3.1d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v2f32.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v2f32.p0", "llvm.aarch64.neon.st4", "st4", "vst4_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v2f32(a0: f32x2, a1: f32x2, a2: f32x2, a3: f32x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.2s, {3:v}.2s\nrev64 v6.2s, {2:v}.2s\nrev64 v5.2s, {1:v}.2s\nrev64 v4.2s, {0:v}.2s\nst4 {{ v4.2s, v5.2s, v6.2s, v7.2s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v2f64.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4q_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v2f64.p0", "llvm.aarch64.neon.st4", "st4", "vst4q_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v2f64(a0: f64x2, a1: f64x2, a2: f64x2, a3: f64x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.16b, {3:v}.16b\nrev64 v6.16b, {2:v}.16b\nrev64 v5.16b, {1:v}.16b\nrev64 v4.16b, {0:v}.16b\nst4 {{ v4.2d, v5.2d, v6.2d, v7.2d }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v2i32.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v2i32.p0", "llvm.aarch64.neon.st4", "st4", "vst4_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v2i32(a0: i32x2, a1: i32x2, a2: i32x2, a3: i32x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.2s, v1.2s, v2.2s, v3.2s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.2s, {3:v}.2s\nrev64 v6.2s, {2:v}.2s\nrev64 v5.2s, {1:v}.2s\nrev64 v4.2s, {0:v}.2s\nst4 {{ v4.2s, v5.2s, v6.2s, v7.2s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v2i64.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4q_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v2i64.p0", "llvm.aarch64.neon.st4", "st4", "vst4q_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v2i64(a0: i64x2, a1: i64x2, a2: i64x2, a3: i64x2, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.2d, v1.2d, v2.2d, v3.2d }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.16b, {3:v}.16b\nrev64 v6.16b, {2:v}.16b\nrev64 v5.16b, {1:v}.16b\nrev64 v4.16b, {0:v}.16b\nst4 {{ v4.2d, v5.2d, v6.2d, v7.2d }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v4bf16.p0`, which becomes `st4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v4bf16.p0", "llvm.aarch64.neon.st4", "st4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v4bf16(a0: bf16x4, a1: bf16x4, a2: bf16x4, a3: bf16x4, a4: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst4 {{ v4.4h, v5.4h, v6.4h, v7.4h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st4.v4f16.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v4f16.p0", "llvm.aarch64.neon.st4", "st4", "vst4_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v4f16(a0: f16x4, a1: f16x4, a2: f16x4, a3: f16x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst4 {{ v4.4h, v5.4h, v6.4h, v7.4h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v4f32.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4q_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v4f32.p0", "llvm.aarch64.neon.st4", "st4", "vst4q_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v4f32(a0: f32x4, a1: f32x4, a2: f32x4, a3: f32x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v7.16b, {3:v}.16b\nrev32 v6.16b, {2:v}.16b\nrev32 v5.16b, {1:v}.16b\nrev32 v4.16b, {0:v}.16b\nst4 {{ v4.4s, v5.4s, v6.4s, v7.4s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v4i16.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v4i16.p0", "llvm.aarch64.neon.st4", "st4", "vst4_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v4i16(a0: i16x4, a1: i16x4, a2: i16x4, a3: i16x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.4h, v1.4h, v2.4h, v3.4h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst4 {{ v4.4h, v5.4h, v6.4h, v7.4h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v4i32.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4q_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v4i32.p0", "llvm.aarch64.neon.st4", "st4", "vst4q_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v4i32(a0: i32x4, a1: i32x4, a2: i32x4, a3: i32x4, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.4s, v1.4s, v2.4s, v3.4s }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v7.16b, {3:v}.16b\nrev32 v6.16b, {2:v}.16b\nrev32 v5.16b, {1:v}.16b\nrev32 v4.16b, {0:v}.16b\nst4 {{ v4.4s, v5.4s, v6.4s, v7.4s }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v8bf16.p0`, which becomes `st4`.
///
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v8bf16.p0", "llvm.aarch64.neon.st4", "st4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v8bf16(a0: bf16x8, a1: bf16x8, a2: bf16x8, a3: bf16x8, a4: *mut u8) {
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst4 {{ v4.8h, v5.8h, v6.8h, v7.8h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st4.v8f16.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4q_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v8f16.p0", "llvm.aarch64.neon.st4", "st4", "vst4q_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v8f16(a0: f16x8, a1: f16x8, a2: f16x8, a3: f16x8, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst4 {{ v4.8h, v5.8h, v6.8h, v7.8h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v8i16.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4q_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v8i16.p0", "llvm.aarch64.neon.st4", "st4", "vst4q_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v8i16(a0: i16x8, a1: i16x8, a2: i16x8, a3: i16x8, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.8h, v1.8h, v2.8h, v3.8h }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst4 {{ v4.8h, v5.8h, v6.8h, v7.8h }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4.v8i8.p0`, which becomes `st4`.
///
/// - Features: `neon`
/// - In `core::arch`: `vst4_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4.v8i8.p0", "llvm.aarch64.neon.st4", "st4", "vst4_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4_v8i8(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8, a4: *mut u8) {
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.8b, v1.8b, v2.8b, v3.8b }}, [{0}]", in(reg) a4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.8b, {3:v}.8b\nrev64 v6.8b, {2:v}.8b\nrev64 v5.8b, {1:v}.8b\nrev64 v4.8b, {0:v}.8b\nst4 {{ v4.8b, v5.8b, v6.8b, v7.8b }}, [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4)
    }
}

/// `llvm.aarch64.neon.st4lane.v16i8.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vst4q_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v16i8.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4q_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v16i8<const IMM4: i64>(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 15, "aarch64::neon_st4lane_v16i8: IMM4 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.b, v1.b, v2.b, v3.b }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v16i8.p0", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v1f64.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst4_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v1f64.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v1f64<const IMM4: i64>(a0: f64x1, a1: f64x1, a2: f64x1, a3: f64x1, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_st4lane_v1f64: IMM4 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.d, v1.d, v2.d, v3.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v1f64.p0", fn(Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, Simd<f64, 1>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v1i64.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst4_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v1i64.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v1i64<const IMM4: i64>(a0: i64x1, a1: i64x1, a2: i64x1, a3: i64x1, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_st4lane_v1i64: IMM4 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.d, v1.d, v2.d, v3.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v1i64.p0", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v2f32.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst4_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v2f32.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v2f32<const IMM4: i64>(a0: f32x2, a1: f32x2, a2: f32x2, a3: f32x2, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_st4lane_v2f32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.s, v1.s, v2.s, v3.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.2s, {3:v}.2s\nrev64 v6.2s, {2:v}.2s\nrev64 v5.2s, {1:v}.2s\nrev64 v4.2s, {0:v}.2s\nst4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v2f32.p0", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v2f64.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst4q_lane_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v2f64.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4q_lane_f64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v2f64<const IMM4: i64>(a0: f64x2, a1: f64x2, a2: f64x2, a3: f64x2, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_st4lane_v2f64: IMM4 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.d, v1.d, v2.d, v3.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.16b, {3:v}.16b\nrev64 v6.16b, {2:v}.16b\nrev64 v5.16b, {1:v}.16b\nrev64 v4.16b, {0:v}.16b\nst4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v2f64.p0", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v2i32.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst4_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v2i32.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v2i32<const IMM4: i64>(a0: i32x2, a1: i32x2, a2: i32x2, a3: i32x2, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_st4lane_v2i32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.s, v1.s, v2.s, v3.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.2s, {3:v}.2s\nrev64 v6.2s, {2:v}.2s\nrev64 v5.2s, {1:v}.2s\nrev64 v4.2s, {0:v}.2s\nst4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v2i32.p0", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v2i64.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 1
/// - Features: `neon`
/// - In `core::arch`: `vst4q_lane_s64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v2i64.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4q_lane_s64"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v2i64<const IMM4: i64>(a0: i64x2, a1: i64x2, a2: i64x2, a3: i64x2, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "aarch64::neon_st4lane_v2i64: IMM4 must be 0 to 1") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.d, v1.d, v2.d, v3.d }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.16b, {3:v}.16b\nrev64 v6.16b, {2:v}.16b\nrev64 v5.16b, {1:v}.16b\nrev64 v4.16b, {0:v}.16b\nst4 {{ v4.d, v5.d, v6.d, v7.d }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v2i64.p0", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v4bf16.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v4bf16.p0", "llvm.aarch64.neon.st4lane", "st4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v4bf16<const IMM4: i64>(a0: bf16x4, a1: bf16x4, a2: bf16x4, a3: bf16x4, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_st4lane_v4bf16: IMM4 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.h, v1.h, v2.h, v3.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st4lane.v4f16.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst4_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v4f16.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v4f16<const IMM4: i64>(a0: f16x4, a1: f16x4, a2: f16x4, a3: f16x4, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_st4lane_v4f16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.h, v1.h, v2.h, v3.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v4f16.p0", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v4f32.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst4q_lane_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v4f32.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4q_lane_f32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v4f32<const IMM4: i64>(a0: f32x4, a1: f32x4, a2: f32x4, a3: f32x4, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_st4lane_v4f32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.s, v1.s, v2.s, v3.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v7.16b, {3:v}.16b\nrev32 v6.16b, {2:v}.16b\nrev32 v5.16b, {1:v}.16b\nrev32 v4.16b, {0:v}.16b\nst4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v4f32.p0", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v4i16.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst4_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v4i16.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v4i16<const IMM4: i64>(a0: i16x4, a1: i16x4, a2: i16x4, a3: i16x4, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_st4lane_v4i16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.h, v1.h, v2.h, v3.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.4h, {3:v}.4h\nrev64 v6.4h, {2:v}.4h\nrev64 v5.4h, {1:v}.4h\nrev64 v4.4h, {0:v}.4h\nst4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v4i16.p0", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v4i32.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 3
/// - Features: `neon`
/// - In `core::arch`: `vst4q_lane_s32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v4i32.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4q_lane_s32"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v4i32<const IMM4: i64>(a0: i32x4, a1: i32x4, a2: i32x4, a3: i32x4, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "aarch64::neon_st4lane_v4i32: IMM4 must be 0 to 3") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.s, v1.s, v2.s, v3.s }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev32 v7.16b, {3:v}.16b\nrev32 v6.16b, {2:v}.16b\nrev32 v5.16b, {1:v}.16b\nrev32 v4.16b, {0:v}.16b\nst4 {{ v4.s, v5.s, v6.s, v7.s }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v4i32.p0", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v8bf16.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v8bf16.p0", "llvm.aarch64.neon.st4lane", "st4"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v8bf16<const IMM4: i64>(a0: bf16x8, a1: bf16x8, a2: bf16x8, a3: bf16x8, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_st4lane_v8bf16: IMM4 must be 0 to 7") };
    #[cfg(target_endian = "little")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.h, v1.h, v2.h, v3.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(target_endian = "big")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
}

/// `llvm.aarch64.neon.st4lane.v8f16.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst4q_lane_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v8f16.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4q_lane_f16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v8f16<const IMM4: i64>(a0: f16x8, a1: f16x8, a2: f16x8, a3: f16x8, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_st4lane_v8f16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.h, v1.h, v2.h, v3.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v8f16.p0", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v8i16.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 7
/// - Features: `neon`
/// - In `core::arch`: `vst4q_lane_s16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v8i16.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4q_lane_s16"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v8i16<const IMM4: i64>(a0: i16x8, a1: i16x8, a2: i16x8, a3: i16x8, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "aarch64::neon_st4lane_v8i16: IMM4 must be 0 to 7") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.h, v1.h, v2.h, v3.h }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev16 v7.16b, {3:v}.16b\nrev16 v6.16b, {2:v}.16b\nrev16 v5.16b, {1:v}.16b\nrev16 v4.16b, {0:v}.16b\nst4 {{ v4.h, v5.h, v6.h, v7.h }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v8i16.p0", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}

/// `llvm.aarch64.neon.st4lane.v8i8.p0`, which becomes `st4`.
///
/// - `IMM4`: 0 to 15
/// - Features: `neon`
/// - In `core::arch`: `vst4_lane_s8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.neon.st4lane.v8i8.p0", "llvm.aarch64.neon.st4lane", "st4", "vst4_lane_s8"))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_st4lane_v8i8<const IMM4: i64>(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8, a5: *mut u8) {
    const { check(IMM4 >= 0 && IMM4 <= 15, "aarch64::neon_st4lane_v8i8: IMM4 must be 0 to 15") };
    #[cfg(all(not(feature = "nightly"), target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st4 {{ v0.b, v1.b, v2.b, v3.b }}[{I4}], [{0}]", in(reg) a5, I4 = const IMM4, in("v0") a0.0, in("v1") a1.0, in("v2") a2.0, in("v3") a3.0, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("rev64 v7.8b, {3:v}.8b\nrev64 v6.8b, {2:v}.8b\nrev64 v5.8b, {1:v}.8b\nrev64 v4.8b, {0:v}.8b\nst4 {{ v4.b, v5.b, v6.b, v7.b }}[{I4}], [{4}]", in(vreg) a0.0, in(vreg) a1.0, in(vreg) a2.0, in(vreg) a3.0, in(reg) a5, I4 = const IMM4, out("v7") _, out("v6") _, out("v5") _, out("v4") _, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.neon.st4lane.v8i8.p0", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i64, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), IMM4, a5)
    }
}
