// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.arm.neon.bfmlalb`, which becomes `vfmab.bf16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `bf16`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.bfmlalb", "vfmab.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "bf16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_bfmlalb(a0: f32x4, a1: bf16x8, a2: bf16x8) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vorr q11, q8, q8\nvfmab.bf16 q11, q9, q10", out("d22") r0_0, out("d23") r0_1, in("d16") transmute::<_, [f64; 2]>(a0)[0], in("d17") transmute::<_, [f64; 2]>(a0)[1], in("d18") transmute::<_, [f64; 2]>(a1)[0], in("d19") transmute::<_, [f64; 2]>(a1)[1], in("d20") transmute::<_, [f64; 2]>(a2)[0], in("d21") transmute::<_, [f64; 2]>(a2)[1], options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.neon.bfmlalt`, which becomes `vfmat.bf16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `bf16`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.bfmlalt", "vfmat.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "bf16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_bfmlalt(a0: f32x4, a1: bf16x8, a2: bf16x8) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vorr q11, q8, q8\nvfmat.bf16 q11, q9, q10", out("d22") r0_0, out("d23") r0_1, in("d16") transmute::<_, [f64; 2]>(a0)[0], in("d17") transmute::<_, [f64; 2]>(a0)[1], in("d18") transmute::<_, [f64; 2]>(a1)[0], in("d19") transmute::<_, [f64; 2]>(a1)[1], in("d20") transmute::<_, [f64; 2]>(a2)[0], in("d21") transmute::<_, [f64; 2]>(a2)[1], options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.neon.bfmmla`, which becomes `vmmla.bf16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `bf16`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.bfmmla", "vmmla.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "bf16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_bfmmla(a0: f32x4, a1: bf16x8, a2: bf16x8) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: f64;
        let r0_1: f64;
        asm!("vorr q11, q8, q8\nvmmla.bf16 q11, q9, q10", out("d22") r0_0, out("d23") r0_1, in("d16") transmute::<_, [f64; 2]>(a0)[0], in("d17") transmute::<_, [f64; 2]>(a0)[1], in("d18") transmute::<_, [f64; 2]>(a1)[0], in("d19") transmute::<_, [f64; 2]>(a1)[1], in("d20") transmute::<_, [f64; 2]>(a2)[0], in("d21") transmute::<_, [f64; 2]>(a2)[1], options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.arm.neon.sdot.v2i32.v8i8`, which becomes `vsdot.s8`. Needs `nightly`.
///
/// - Features: `dotprod`
/// - Only on: armv7
/// - In `core::arch`: `vdot_s32`
#[doc(alias("llvm.arm.neon.sdot.v2i32.v8i8", "vsdot.s8", "vdot_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "dotprod")]
pub fn neon_sdot_v2i32_v8i8(a0: i32x2, a1: i8x8, a2: i8x8) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.sdot.v2i32.v8i8", fn(Simd<i32, 2>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.sdot.v4i32.v16i8`, which becomes `vsdot.s8`. Needs `nightly`.
///
/// - Features: `dotprod`
/// - Only on: armv7
/// - In `core::arch`: `vdotq_s32`
#[doc(alias("llvm.arm.neon.sdot.v4i32.v16i8", "vsdot.s8", "vdotq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "dotprod")]
pub fn neon_sdot_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.sdot.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.smmla.v4i32.v16i8`, which becomes `vsmmla.s8`. Needs `nightly`.
///
/// - Features: `i8mm`
/// - Only on: armv7
/// - In `core::arch`: `vmmlaq_s32`
#[doc(alias("llvm.arm.neon.smmla.v4i32.v16i8", "vsmmla.s8", "vmmlaq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "i8mm")]
pub fn neon_smmla_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.smmla.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.udot.v2i32.v8i8`, which becomes `vudot.u8`. Needs `nightly`.
///
/// - Features: `dotprod`
/// - Only on: armv7
/// - In `core::arch`: `vdot_u32`
#[doc(alias("llvm.arm.neon.udot.v2i32.v8i8", "vudot.u8", "vdot_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "dotprod")]
pub fn neon_udot_v2i32_v8i8(a0: i32x2, a1: i8x8, a2: i8x8) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.udot.v2i32.v8i8", fn(Simd<i32, 2>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.udot.v4i32.v16i8`, which becomes `vudot.u8`. Needs `nightly`.
///
/// - Features: `dotprod`
/// - Only on: armv7
/// - In `core::arch`: `vdotq_u32`
#[doc(alias("llvm.arm.neon.udot.v4i32.v16i8", "vudot.u8", "vdotq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "dotprod")]
pub fn neon_udot_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.udot.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.ummla.v4i32.v16i8`, which becomes `vummla.u8`. Needs `nightly`.
///
/// - Features: `i8mm`
/// - Only on: armv7
/// - In `core::arch`: `vmmlaq_u32`
#[doc(alias("llvm.arm.neon.ummla.v4i32.v16i8", "vummla.u8", "vmmlaq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "i8mm")]
pub fn neon_ummla_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.ummla.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.usdot.v2i32.v8i8`, which becomes `vusdot.s8`. Needs `nightly`.
///
/// - Features: `i8mm`
/// - Only on: armv7
/// - In `core::arch`: `vusdot_s32`
#[doc(alias("llvm.arm.neon.usdot.v2i32.v8i8", "vusdot.s8", "vusdot_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "i8mm")]
pub fn neon_usdot_v2i32_v8i8(a0: i32x2, a1: i8x8, a2: i8x8) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.usdot.v2i32.v8i8", fn(Simd<i32, 2>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.usdot.v4i32.v16i8`, which becomes `vusdot.s8`. Needs `nightly`.
///
/// - Features: `i8mm`
/// - Only on: armv7
/// - In `core::arch`: `vusdotq_s32`
#[doc(alias("llvm.arm.neon.usdot.v4i32.v16i8", "vusdot.s8", "vusdotq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "i8mm")]
pub fn neon_usdot_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.usdot.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.usmmla.v4i32.v16i8`, which becomes `vusmmla.s8`. Needs `nightly`.
///
/// - Features: `i8mm`
/// - Only on: armv7
/// - In `core::arch`: `vusmmlaq_s32`
#[doc(alias("llvm.arm.neon.usmmla.v4i32.v16i8", "vusmmla.s8", "vusmmlaq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "i8mm")]
pub fn neon_usmmla_v4i32_v16i8(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.usmmla.v4i32.v16i8", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vabds.v16i8`, which becomes `vabd.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabdq_s8`
#[doc(alias("llvm.arm.neon.vabds.v16i8", "vabd.s8", "vabdq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabds.v2f32`, which becomes `vabd.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabd_f32`
#[doc(alias("llvm.arm.neon.vabds.v2f32", "vabd.f32", "vabd_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabds.v2i32`, which becomes `vabd.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabd_s32`
#[doc(alias("llvm.arm.neon.vabds.v2i32", "vabd.s32", "vabd_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabds.v4f32`, which becomes `vabd.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabdq_f32`
#[doc(alias("llvm.arm.neon.vabds.v4f32", "vabd.f32", "vabdq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabds.v4i16`, which becomes `vabd.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabd_s16`
#[doc(alias("llvm.arm.neon.vabds.v4i16", "vabd.s16", "vabd_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabds.v4i32`, which becomes `vabd.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabdq_s32`
#[doc(alias("llvm.arm.neon.vabds.v4i32", "vabd.s32", "vabdq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabds.v8i16`, which becomes `vabd.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabdq_s16`
#[doc(alias("llvm.arm.neon.vabds.v8i16", "vabd.s16", "vabdq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabds.v8i8`, which becomes `vabd.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabd_s8`
#[doc(alias("llvm.arm.neon.vabds.v8i8", "vabd.s8", "vabd_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabds_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabds.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabdu.v16i8`, which becomes `vabd.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabdq_u8`
#[doc(alias("llvm.arm.neon.vabdu.v16i8", "vabd.u8", "vabdq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabdu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabdu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabdu.v2i32`, which becomes `vabd.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabd_u32`
#[doc(alias("llvm.arm.neon.vabdu.v2i32", "vabd.u32", "vabd_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabdu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabdu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabdu.v4i16`, which becomes `vabd.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabd_u16`
#[doc(alias("llvm.arm.neon.vabdu.v4i16", "vabd.u16", "vabd_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabdu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabdu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabdu.v4i32`, which becomes `vabd.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabdq_u32`
#[doc(alias("llvm.arm.neon.vabdu.v4i32", "vabd.u32", "vabdq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabdu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabdu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabdu.v8i16`, which becomes `vabd.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabdq_u16`
#[doc(alias("llvm.arm.neon.vabdu.v8i16", "vabd.u16", "vabdq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabdu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabdu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabdu.v8i8`, which becomes `vabd.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vabd_u8`
#[doc(alias("llvm.arm.neon.vabdu.v8i8", "vabd.u8", "vabd_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabdu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabdu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vabs.v16i8`, which becomes `vabs.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vabs.v16i8", "vabs.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabs_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabs.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vabs.v2i32`, which becomes `vabs.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vabs.v2i32", "vabs.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabs_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabs.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vabs.v4i16`, which becomes `vabs.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vabs.v4i16", "vabs.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabs_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabs.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vabs.v4i32`, which becomes `vabs.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vabs.v4i32", "vabs.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabs_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabs.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vabs.v8i16`, which becomes `vabs.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vabs.v8i16", "vabs.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabs_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabs.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vabs.v8i8`, which becomes `vabs.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vabs.v8i8", "vabs.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vabs_v8i8(a0: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vabs.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vacge.v2i32.v2f32`, which becomes `vacge.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcage_f32`, `vcale_f32`
#[doc(alias("llvm.arm.neon.vacge.v2i32.v2f32", "vacge.f32", "vcage_f32", "vcale_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vacge_v2i32_v2f32(a0: f32x2, a1: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vacge.v2i32.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vacge.v4i32.v4f32`, which becomes `vacge.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcageq_f32`, `vcaleq_f32`
#[doc(alias("llvm.arm.neon.vacge.v4i32.v4f32", "vacge.f32", "vcageq_f32", "vcaleq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vacge_v4i32_v4f32(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vacge.v4i32.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vacgt.v2i32.v2f32`, which becomes `vacgt.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcagt_f32`, `vcalt_f32`
#[doc(alias("llvm.arm.neon.vacgt.v2i32.v2f32", "vacgt.f32", "vcagt_f32", "vcalt_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vacgt_v2i32_v2f32(a0: f32x2, a1: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vacgt.v2i32.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vacgt.v4i32.v4f32`, which becomes `vacgt.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcagtq_f32`, `vcaltq_f32`
#[doc(alias("llvm.arm.neon.vacgt.v4i32.v4f32", "vacgt.f32", "vcagtq_f32", "vcaltq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vacgt_v4i32_v4f32(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vacgt.v4i32.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vbsl.v16i8`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vbslq_p8`, `vbslq_s8`, `vbslq_u8`
#[doc(alias("llvm.arm.neon.vbsl.v16i8", "vbsl", "vbslq_p8", "vbslq_s8", "vbslq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vbsl.v2f32`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vbsl.v2f32", "vbsl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v2f32(a0: f32x2, a1: f32x2, a2: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vbsl.v2i32`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vbsl_s32`, `vbsl_u32`
#[doc(alias("llvm.arm.neon.vbsl.v2i32", "vbsl", "vbsl_s32", "vbsl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v2i32(a0: i32x2, a1: i32x2, a2: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vbsl.v4f32`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vbsl.v4f32", "vbsl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v4f32(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vbsl.v4i16`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vbsl_p16`, `vbsl_s16`, `vbsl_u16`
#[doc(alias("llvm.arm.neon.vbsl.v4i16", "vbsl", "vbsl_p16", "vbsl_s16", "vbsl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v4i16(a0: i16x4, a1: i16x4, a2: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vbsl.v4i32`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vbslq_s32`, `vbslq_u32`
#[doc(alias("llvm.arm.neon.vbsl.v4i32", "vbsl", "vbslq_s32", "vbslq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vbsl.v8i16`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vbslq_p16`, `vbslq_s16`, `vbslq_u16`
#[doc(alias("llvm.arm.neon.vbsl.v8i16", "vbsl", "vbslq_p16", "vbslq_s16", "vbslq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vbsl.v8i8`, which becomes `vbsl`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vbsl_p8`, `vbsl_s8`, `vbsl_u8`
#[doc(alias("llvm.arm.neon.vbsl.v8i8", "vbsl", "vbsl_p8", "vbsl_s8", "vbsl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vbsl_v8i8(a0: i8x8, a1: i8x8, a2: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vbsl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vcadd.rot270.v2f32`, which becomes `vcadd.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.3a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcadd.rot270.v2f32", "vcadd.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.3a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcadd_rot270_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcadd.rot270.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vcadd.rot270.v4f32`, which becomes `vcadd.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.3a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcadd.rot270.v4f32", "vcadd.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.3a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcadd_rot270_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcadd.rot270.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vcadd.rot90.v2f32`, which becomes `vcadd.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.3a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcadd.rot90.v2f32", "vcadd.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.3a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcadd_rot90_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcadd.rot90.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vcadd.rot90.v4f32`, which becomes `vcadd.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.3a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcadd.rot90.v4f32", "vcadd.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.3a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcadd_rot90_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcadd.rot90.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vcls.v16i8`, which becomes `vcls.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vclsq_s8`
#[doc(alias("llvm.arm.neon.vcls.v16i8", "vcls.s8", "vclsq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcls_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcls.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcls.v2i32`, which becomes `vcls.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcls_s32`
#[doc(alias("llvm.arm.neon.vcls.v2i32", "vcls.s32", "vcls_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcls_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcls.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcls.v4i16`, which becomes `vcls.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcls_s16`
#[doc(alias("llvm.arm.neon.vcls.v4i16", "vcls.s16", "vcls_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcls_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcls.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcls.v4i32`, which becomes `vcls.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vclsq_s32`
#[doc(alias("llvm.arm.neon.vcls.v4i32", "vcls.s32", "vclsq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcls_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcls.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcls.v8i16`, which becomes `vcls.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vclsq_s16`
#[doc(alias("llvm.arm.neon.vcls.v8i16", "vcls.s16", "vclsq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcls_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcls.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcls.v8i8`, which becomes `vcls.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcls_s8`
#[doc(alias("llvm.arm.neon.vcls.v8i8", "vcls.s8", "vcls_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcls_v8i8(a0: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcls.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtas.v2i32.v2f32`, which becomes `vcvta.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtas.v2i32.v2f32", "vcvta.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtas_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtas.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtas.v4i32.v4f32`, which becomes `vcvta.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtas.v4i32.v4f32", "vcvta.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtas_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtas.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtau.v2i32.v2f32`, which becomes `vcvta.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtau.v2i32.v2f32", "vcvta.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtau_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtau.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtau.v4i32.v4f32`, which becomes `vcvta.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtau.v4i32.v4f32", "vcvta.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtau_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtau.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtfp2bf.v4i16`, which becomes `vcvt.bf16.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `bf16`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtfp2bf.v4i16", "vcvt.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "bf16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2bf_v4i16(a0: f32x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2bf.v4i16", fn(Simd<f32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtfp2fxs.v2i32.v2f32`, which becomes `vcvt.s32.f32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_s32_f32`
#[doc(alias("llvm.arm.neon.vcvtfp2fxs.v2i32.v2f32", "vcvt.s32.f32", "vcvt_n_s32_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxs_v2i32_v2f32<const IMM1: i32>(a0: f32x2) -> i32x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfp2fxs_v2i32_v2f32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxs.v2i32.v2f32", fn(Simd<f32, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfp2fxs.v4i16.v4f16`, which becomes `vcvt.s16.f16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_s16_f16`
#[doc(alias("llvm.arm.neon.vcvtfp2fxs.v4i16.v4f16", "vcvt.s16.f16", "vcvt_n_s16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxs_v4i16_v4f16<const IMM1: i32>(a0: f16x4) -> i16x4 {
    const { check(IMM1 == 0, "arm::neon_vcvtfp2fxs_v4i16_v4f16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxs.v4i16.v4f16", fn(Simd<f16, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfp2fxs.v4i32.v4f32`, which becomes `vcvt.s32.f32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_s32_f32`
#[doc(alias("llvm.arm.neon.vcvtfp2fxs.v4i32.v4f32", "vcvt.s32.f32", "vcvtq_n_s32_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxs_v4i32_v4f32<const IMM1: i32>(a0: f32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfp2fxs_v4i32_v4f32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxs.v4i32.v4f32", fn(Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfp2fxs.v8i16.v8f16`, which becomes `vcvt.s16.f16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_s16_f16`
#[doc(alias("llvm.arm.neon.vcvtfp2fxs.v8i16.v8f16", "vcvt.s16.f16", "vcvtq_n_s16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxs_v8i16_v8f16<const IMM1: i32>(a0: f16x8) -> i16x8 {
    const { check(IMM1 == 0, "arm::neon_vcvtfp2fxs_v8i16_v8f16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxs.v8i16.v8f16", fn(Simd<f16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfp2fxu.v2i32.v2f32`, which becomes `vcvt.u32.f32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_u32_f32`
#[doc(alias("llvm.arm.neon.vcvtfp2fxu.v2i32.v2f32", "vcvt.u32.f32", "vcvt_n_u32_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxu_v2i32_v2f32<const IMM1: i32>(a0: f32x2) -> i32x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfp2fxu_v2i32_v2f32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxu.v2i32.v2f32", fn(Simd<f32, 2>, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfp2fxu.v4i16.v4f16`, which becomes `vcvt.u16.f16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_u16_f16`
#[doc(alias("llvm.arm.neon.vcvtfp2fxu.v4i16.v4f16", "vcvt.u16.f16", "vcvt_n_u16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxu_v4i16_v4f16<const IMM1: i32>(a0: f16x4) -> i16x4 {
    const { check(IMM1 == 0, "arm::neon_vcvtfp2fxu_v4i16_v4f16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxu.v4i16.v4f16", fn(Simd<f16, 4>, i32) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfp2fxu.v4i32.v4f32`, which becomes `vcvt.u32.f32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_u32_f32`
#[doc(alias("llvm.arm.neon.vcvtfp2fxu.v4i32.v4f32", "vcvt.u32.f32", "vcvtq_n_u32_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxu_v4i32_v4f32<const IMM1: i32>(a0: f32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfp2fxu_v4i32_v4f32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxu.v4i32.v4f32", fn(Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfp2fxu.v8i16.v8f16`, which becomes `vcvt.u16.f16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_u16_f16`
#[doc(alias("llvm.arm.neon.vcvtfp2fxu.v8i16.v8f16", "vcvt.u16.f16", "vcvtq_n_u16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfp2fxu_v8i16_v8f16<const IMM1: i32>(a0: f16x8) -> i16x8 {
    const { check(IMM1 == 0, "arm::neon_vcvtfp2fxu_v8i16_v8f16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfp2fxu.v8i16.v8f16", fn(Simd<f16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxs2fp.v2f32.v2i32`, which becomes `vcvt.f32.s32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_f32_s32`
#[doc(alias("llvm.arm.neon.vcvtfxs2fp.v2f32.v2i32", "vcvt.f32.s32", "vcvt_n_f32_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxs2fp_v2f32_v2i32<const IMM1: i32>(a0: i32x2) -> f32x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfxs2fp_v2f32_v2i32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxs2fp.v2f32.v2i32", fn(Simd<i32, 2>, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxs2fp.v4f16.v4i16`, which becomes `vcvt.f16.s16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_f16_s16`
#[doc(alias("llvm.arm.neon.vcvtfxs2fp.v4f16.v4i16", "vcvt.f16.s16", "vcvt_n_f16_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxs2fp_v4f16_v4i16<const IMM1: i32>(a0: i16x4) -> f16x4 {
    const { check(IMM1 == 0, "arm::neon_vcvtfxs2fp_v4f16_v4i16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxs2fp.v4f16.v4i16", fn(Simd<i16, 4>, i32) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxs2fp.v4f32.v4i32`, which becomes `vcvt.f32.s32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_f32_s32`
#[doc(alias("llvm.arm.neon.vcvtfxs2fp.v4f32.v4i32", "vcvt.f32.s32", "vcvtq_n_f32_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxs2fp_v4f32_v4i32<const IMM1: i32>(a0: i32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfxs2fp_v4f32_v4i32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxs2fp.v4f32.v4i32", fn(Simd<i32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxs2fp.v8f16.v8i16`, which becomes `vcvt.f16.s16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_f16_s16`
#[doc(alias("llvm.arm.neon.vcvtfxs2fp.v8f16.v8i16", "vcvt.f16.s16", "vcvtq_n_f16_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxs2fp_v8f16_v8i16<const IMM1: i32>(a0: i16x8) -> f16x8 {
    const { check(IMM1 == 0, "arm::neon_vcvtfxs2fp_v8f16_v8i16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxs2fp.v8f16.v8i16", fn(Simd<i16, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxu2fp.v2f32.v2i32`, which becomes `vcvt.f32.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_f32_u32`
#[doc(alias("llvm.arm.neon.vcvtfxu2fp.v2f32.v2i32", "vcvt.f32.u32", "vcvt_n_f32_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxu2fp_v2f32_v2i32<const IMM1: i32>(a0: i32x2) -> f32x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfxu2fp_v2f32_v2i32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxu2fp.v2f32.v2i32", fn(Simd<i32, 2>, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxu2fp.v4f16.v4i16`, which becomes `vcvt.f16.u16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvt_n_f16_u16`
#[doc(alias("llvm.arm.neon.vcvtfxu2fp.v4f16.v4i16", "vcvt.f16.u16", "vcvt_n_f16_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxu2fp_v4f16_v4i16<const IMM1: i32>(a0: i16x4) -> f16x4 {
    const { check(IMM1 == 0, "arm::neon_vcvtfxu2fp_v4f16_v4i16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxu2fp.v4f16.v4i16", fn(Simd<i16, 4>, i32) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxu2fp.v4f32.v4i32`, which becomes `vcvt.f32.u32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_f32_u32`
#[doc(alias("llvm.arm.neon.vcvtfxu2fp.v4f32.v4i32", "vcvt.f32.u32", "vcvtq_n_f32_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxu2fp_v4f32_v4i32<const IMM1: i32>(a0: i32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "arm::neon_vcvtfxu2fp_v4f32_v4i32: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxu2fp.v4f32.v4i32", fn(Simd<i32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtfxu2fp.v8f16.v8i16`, which becomes `vcvt.f16.u16`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vcvtq_n_f16_u16`
#[doc(alias("llvm.arm.neon.vcvtfxu2fp.v8f16.v8i16", "vcvt.f16.u16", "vcvtq_n_f16_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vcvtfxu2fp_v8f16_v8i16<const IMM1: i32>(a0: i16x8) -> f16x8 {
    const { check(IMM1 == 0, "arm::neon_vcvtfxu2fp_v8f16_v8i16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtfxu2fp.v8f16.v8i16", fn(Simd<i16, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.arm.neon.vcvtms.v2i32.v2f32`, which becomes `vcvtm.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtms.v2i32.v2f32", "vcvtm.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtms_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtms.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtms.v4i32.v4f32`, which becomes `vcvtm.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtms.v4i32.v4f32", "vcvtm.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtms_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtms.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtmu.v2i32.v2f32`, which becomes `vcvtm.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtmu.v2i32.v2f32", "vcvtm.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtmu_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtmu.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtmu.v4i32.v4f32`, which becomes `vcvtm.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtmu.v4i32.v4f32", "vcvtm.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtmu_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtmu.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtns.v2i32.v2f32`, which becomes `vcvtn.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtns.v2i32.v2f32", "vcvtn.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtns_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtns.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtns.v4i32.v4f32`, which becomes `vcvtn.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtns.v4i32.v4f32", "vcvtn.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtns_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtns.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtnu.v2i32.v2f32`, which becomes `vcvtn.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtnu.v2i32.v2f32", "vcvtn.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtnu_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtnu.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtnu.v4i32.v4f32`, which becomes `vcvtn.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtnu.v4i32.v4f32", "vcvtn.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtnu_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtnu.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtps.v2i32.v2f32`, which becomes `vcvtp.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtps.v2i32.v2f32", "vcvtp.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtps_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtps.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtps.v4i32.v4f32`, which becomes `vcvtp.s32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtps.v4i32.v4f32", "vcvtp.s32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtps_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtps.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtpu.v2i32.v2f32`, which becomes `vcvtp.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtpu.v2i32.v2f32", "vcvtp.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtpu_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtpu.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vcvtpu.v4i32.v4f32`, which becomes `vcvtp.u32.f32`. Needs `nightly`.
///
/// - Features: `neon`, `v8`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vcvtpu.v4i32.v4f32", "vcvtp.u32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon,v8")]
pub fn neon_vcvtpu_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vcvtpu.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vhadds.v16i8`, which becomes `vhadd.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhaddq_s8`
#[doc(alias("llvm.arm.neon.vhadds.v16i8", "vhadd.s8", "vhaddq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhadds_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhadds.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhadds.v2i32`, which becomes `vhadd.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhadd_s32`
#[doc(alias("llvm.arm.neon.vhadds.v2i32", "vhadd.s32", "vhadd_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhadds_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhadds.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhadds.v4i16`, which becomes `vhadd.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhadd_s16`
#[doc(alias("llvm.arm.neon.vhadds.v4i16", "vhadd.s16", "vhadd_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhadds_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhadds.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhadds.v4i32`, which becomes `vhadd.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhaddq_s32`
#[doc(alias("llvm.arm.neon.vhadds.v4i32", "vhadd.s32", "vhaddq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhadds_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhadds.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhadds.v8i16`, which becomes `vhadd.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhaddq_s16`
#[doc(alias("llvm.arm.neon.vhadds.v8i16", "vhadd.s16", "vhaddq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhadds_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhadds.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhadds.v8i8`, which becomes `vhadd.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhadd_s8`
#[doc(alias("llvm.arm.neon.vhadds.v8i8", "vhadd.s8", "vhadd_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhadds_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhadds.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhaddu.v16i8`, which becomes `vhadd.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhaddq_u8`
#[doc(alias("llvm.arm.neon.vhaddu.v16i8", "vhadd.u8", "vhaddq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhaddu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhaddu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhaddu.v2i32`, which becomes `vhadd.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhadd_u32`
#[doc(alias("llvm.arm.neon.vhaddu.v2i32", "vhadd.u32", "vhadd_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhaddu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhaddu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhaddu.v4i16`, which becomes `vhadd.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhadd_u16`
#[doc(alias("llvm.arm.neon.vhaddu.v4i16", "vhadd.u16", "vhadd_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhaddu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhaddu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhaddu.v4i32`, which becomes `vhadd.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhaddq_u32`
#[doc(alias("llvm.arm.neon.vhaddu.v4i32", "vhadd.u32", "vhaddq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhaddu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhaddu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhaddu.v8i16`, which becomes `vhadd.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhaddq_u16`
#[doc(alias("llvm.arm.neon.vhaddu.v8i16", "vhadd.u16", "vhaddq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhaddu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhaddu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhaddu.v8i8`, which becomes `vhadd.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhadd_u8`
#[doc(alias("llvm.arm.neon.vhaddu.v8i8", "vhadd.u8", "vhadd_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhaddu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhaddu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubs.v16i8`, which becomes `vhsub.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsubq_s8`
#[doc(alias("llvm.arm.neon.vhsubs.v16i8", "vhsub.s8", "vhsubq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubs_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubs.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubs.v2i32`, which becomes `vhsub.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsub_s32`
#[doc(alias("llvm.arm.neon.vhsubs.v2i32", "vhsub.s32", "vhsub_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubs_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubs.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubs.v4i16`, which becomes `vhsub.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsub_s16`
#[doc(alias("llvm.arm.neon.vhsubs.v4i16", "vhsub.s16", "vhsub_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubs_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubs.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubs.v4i32`, which becomes `vhsub.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsubq_s32`
#[doc(alias("llvm.arm.neon.vhsubs.v4i32", "vhsub.s32", "vhsubq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubs_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubs.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubs.v8i16`, which becomes `vhsub.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsubq_s16`
#[doc(alias("llvm.arm.neon.vhsubs.v8i16", "vhsub.s16", "vhsubq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubs_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubs.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubs.v8i8`, which becomes `vhsub.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsub_s8`
#[doc(alias("llvm.arm.neon.vhsubs.v8i8", "vhsub.s8", "vhsub_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubs_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubs.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubu.v16i8`, which becomes `vhsub.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsubq_u8`
#[doc(alias("llvm.arm.neon.vhsubu.v16i8", "vhsub.u8", "vhsubq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubu.v2i32`, which becomes `vhsub.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsub_u32`
#[doc(alias("llvm.arm.neon.vhsubu.v2i32", "vhsub.u32", "vhsub_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubu.v4i16`, which becomes `vhsub.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsub_u16`
#[doc(alias("llvm.arm.neon.vhsubu.v4i16", "vhsub.u16", "vhsub_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubu.v4i32`, which becomes `vhsub.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsubq_u32`
#[doc(alias("llvm.arm.neon.vhsubu.v4i32", "vhsub.u32", "vhsubq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubu.v8i16`, which becomes `vhsub.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsubq_u16`
#[doc(alias("llvm.arm.neon.vhsubu.v8i16", "vhsub.u16", "vhsubq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vhsubu.v8i8`, which becomes `vhsub.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vhsub_u8`
#[doc(alias("llvm.arm.neon.vhsubu.v8i8", "vhsub.u8", "vhsub_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vhsubu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vhsubu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vld1.v16i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v16i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v16i8<const IMM1: i32>(a0: *const u8) -> i8x16 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v16i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v16i8.p0", fn(*const u8, i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld1_p64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v1i64.p0", "vld1.64", "vld1_p64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v1i64<const IMM1: i32>(a0: *const u8) -> i64x1 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v1i64: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v1i64.p0", fn(*const u8, i32) -> Simd<i64, 1>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v2f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v2f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v2f32<const IMM1: i32>(a0: *const u8) -> f32x2 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v2f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v2f32.p0", fn(*const u8, i32) -> Simd<f32, 2>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v2i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v2i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v2i32<const IMM1: i32>(a0: *const u8) -> i32x2 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v2i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v2i32.p0", fn(*const u8, i32) -> Simd<i32, 2>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v4f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v4f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v4f16<const IMM1: i32>(a0: *const u8) -> f16x4 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v4f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v4f16.p0", fn(*const u8, i32) -> Simd<f16, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v4f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v4f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v4f32<const IMM1: i32>(a0: *const u8) -> f32x4 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v4f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v4f32.p0", fn(*const u8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v4i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v4i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v4i16<const IMM1: i32>(a0: *const u8) -> i16x4 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v4i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v4i16.p0", fn(*const u8, i32) -> Simd<i16, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v4i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v4i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v4i32<const IMM1: i32>(a0: *const u8) -> i32x4 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v4i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v4i32.p0", fn(*const u8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v8f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v8f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v8f16<const IMM1: i32>(a0: *const u8) -> f16x8 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v8f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v8f16.p0", fn(*const u8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v8i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v8i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v8i16<const IMM1: i32>(a0: *const u8) -> i16x8 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v8i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v8i16.p0", fn(*const u8, i32) -> Simd<i16, 8>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1.v8i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1.v8i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1_v8i8<const IMM1: i32>(a0: *const u8) -> i8x8 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld1_v8i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vld1.v8i8.p0", fn(*const u8, i32) -> Simd<i8, 8>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.arm.neon.vld1x2.v16i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v16i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v16i8(a0: *const u8) -> (i8x16, i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld1x2.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v1i64.p0", "vld1.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v1i64(a0: *const u8) -> (i64x1, i64x1) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld1x2.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v2f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v2f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v2f32(a0: *const u8) -> (f32x2, f32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld1x2.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v2i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v2i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v2i32(a0: *const u8) -> (i32x2, i32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld1x2.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v4f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v4f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v4f16(a0: *const u8) -> (f16x4, f16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld1x2.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v4f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v4f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v4f32(a0: *const u8) -> (f32x4, f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld1x2.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v4i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v4i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v4i16(a0: *const u8) -> (i16x4, i16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld1x2.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v4i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v4i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v4i32(a0: *const u8) -> (i32x4, i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld1x2.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v8f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v8f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v8f16(a0: *const u8) -> (f16x8, f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld1x2.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v8i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v8i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v8i16(a0: *const u8) -> (i16x8, i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld1x2.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x2.v8i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x2.v8i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x2_v8i8(a0: *const u8) -> (i8x8, i8x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld1x2.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld1x3.v16i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v16i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld1x3.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v1i64.p0", "vld1.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld1x3.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v2f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v2f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld1x3.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v2i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v2i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld1x3.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v4f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v4f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld1x3.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v4f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v4f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld1x3.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v4i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v4i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld1x3.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v4i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v4i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld1x3.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v8f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v8f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld1x3.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v8i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v8i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld1x3.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x3.v8i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x3.v8i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x3_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld1x3.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld1x4.v16i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v16i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v16i8(a0: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld1x4.v16i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v1i64.p0", "vld1.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v1i64(a0: *const u8) -> (i64x1, i64x1, i64x1, i64x1) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld1x4.v1i64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v2f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v2f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v2f32(a0: *const u8) -> (f32x2, f32x2, f32x2, f32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld1x4.v2f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v2i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v2i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v2i32(a0: *const u8) -> (i32x2, i32x2, i32x2, i32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld1x4.v2i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v4f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v4f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v4f16(a0: *const u8) -> (f16x4, f16x4, f16x4, f16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld1x4.v4f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v4f32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v4f32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v4f32(a0: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld1x4.v4f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v4i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v4i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v4i16(a0: *const u8) -> (i16x4, i16x4, i16x4, i16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld1x4.v4i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v4i32.p0`, which becomes `vld1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v4i32.p0", "vld1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v4i32(a0: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld1x4.v4i32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v8f16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v8f16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v8f16(a0: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld1x4.v8f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v8i16.p0`, which becomes `vld1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v8i16.p0", "vld1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v8i16(a0: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld1x4.v8i16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld1x4.v8i8.p0`, which becomes `vld1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld1x4.v8i8.p0", "vld1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld1x4_v8i8(a0: *const u8) -> (i8x8, i8x8, i8x8, i8x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld1x4.v8i8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld2.v16i8.p0`, which becomes `vld2.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v16i8.p0", "vld2.8", "vld2q_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v16i8<const IMM1: i32>(a0: *const u8) -> (i8x16, i8x16) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v16i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld2.v16i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v1i64.p0", "vld1.64", "vld2_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v1i64<const IMM1: i32>(a0: *const u8) -> (i64x1, i64x1) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v1i64: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld2.v1i64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v2f32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v2f32.p0", "vld2.32", "vld2_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v2f32<const IMM1: i32>(a0: *const u8) -> (f32x2, f32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v2f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld2.v2f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v2i32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v2i32.p0", "vld2.32", "vld2_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v2i32<const IMM1: i32>(a0: *const u8) -> (i32x2, i32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v2i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld2.v2i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v4f16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld2_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v4f16.p0", "vld2.16", "vld2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v4f16<const IMM1: i32>(a0: *const u8) -> (f16x4, f16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v4f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld2.v4f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v4f32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v4f32.p0", "vld2.32", "vld2q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v4f32<const IMM1: i32>(a0: *const u8) -> (f32x4, f32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v4f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld2.v4f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v4i16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v4i16.p0", "vld2.16", "vld2_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v4i16<const IMM1: i32>(a0: *const u8) -> (i16x4, i16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v4i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld2.v4i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v4i32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v4i32.p0", "vld2.32", "vld2q_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v4i32<const IMM1: i32>(a0: *const u8) -> (i32x4, i32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v4i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld2.v4i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v8f16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v8f16.p0", "vld2.16", "vld2q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v8f16<const IMM1: i32>(a0: *const u8) -> (f16x8, f16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v8f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld2.v8f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v8i16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v8i16.p0", "vld2.16", "vld2q_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v8i16<const IMM1: i32>(a0: *const u8) -> (i16x8, i16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v8i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld2.v8i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2.v8i8.p0`, which becomes `vld2.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2.v8i8.p0", "vld2.8", "vld2_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2_v8i8<const IMM1: i32>(a0: *const u8) -> (i8x8, i8x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2_v8i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld2.v8i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v16i8.p0`, which becomes `vld2.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_dup_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v16i8.p0", "vld2.8", "vld2q_dup_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v16i8<const IMM1: i32>(a0: *const u8) -> (i8x16, i8x16) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v16i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld2dup.v16i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_dup_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v1i64.p0", "vld1.64", "vld2_dup_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v1i64<const IMM1: i32>(a0: *const u8) -> (i64x1, i64x1) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v1i64: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld2dup.v1i64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v2f32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_dup_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v2f32.p0", "vld2.32", "vld2_dup_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v2f32<const IMM1: i32>(a0: *const u8) -> (f32x2, f32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v2f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld2dup.v2f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v2i32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_dup_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v2i32.p0", "vld2.32", "vld2_dup_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v2i32<const IMM1: i32>(a0: *const u8) -> (i32x2, i32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v2i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld2dup.v2i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v4f16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld2_dup_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v4f16.p0", "vld2.16", "vld2_dup_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v4f16<const IMM1: i32>(a0: *const u8) -> (f16x4, f16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v4f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld2dup.v4f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v4f32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_dup_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v4f32.p0", "vld2.32", "vld2q_dup_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v4f32<const IMM1: i32>(a0: *const u8) -> (f32x4, f32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v4f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld2dup.v4f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v4i16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_dup_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v4i16.p0", "vld2.16", "vld2_dup_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v4i16<const IMM1: i32>(a0: *const u8) -> (i16x4, i16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v4i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld2dup.v4i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v4i32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_dup_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v4i32.p0", "vld2.32", "vld2q_dup_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v4i32<const IMM1: i32>(a0: *const u8) -> (i32x4, i32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v4i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld2dup.v4i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v8f16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_dup_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v8f16.p0", "vld2.16", "vld2q_dup_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v8f16<const IMM1: i32>(a0: *const u8) -> (f16x8, f16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v8f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld2dup.v8f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v8i16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_dup_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v8i16.p0", "vld2.16", "vld2q_dup_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v8i16<const IMM1: i32>(a0: *const u8) -> (i16x8, i16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v8i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld2dup.v8i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2dup.v8i8.p0`, which becomes `vld2.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_dup_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2dup.v8i8.p0", "vld2.8", "vld2_dup_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2dup_v8i8<const IMM1: i32>(a0: *const u8) -> (i8x8, i8x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld2dup_v8i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld2dup.v8i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v2f32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v2f32.p0", "vld2.32", "vld2_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v2f32<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: f32x2, a2: f32x2) -> (f32x2, f32x2) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::neon_vld2lane_v2f32: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v2f32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld2lane.v2f32.p0", fn(*const u8, Simd<f32, 2>, Simd<f32, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v2i32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v2i32.p0", "vld2.32", "vld2_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v2i32<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x2, a2: i32x2) -> (i32x2, i32x2) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::neon_vld2lane_v2i32: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v2i32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld2lane.v2i32.p0", fn(*const u8, Simd<i32, 2>, Simd<i32, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v4f16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld2_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v4f16.p0", "vld2.16", "vld2_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v4f16<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: f16x4, a2: f16x4) -> (f16x4, f16x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vld2lane_v4f16: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v4f16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld2lane.v4f16.p0", fn(*const u8, Simd<f16, 4>, Simd<f16, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v4f32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v4f32.p0", "vld2.32", "vld2q_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v4f32<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: f32x4, a2: f32x4) -> (f32x4, f32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vld2lane_v4f32: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v4f32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld2lane.v4f32.p0", fn(*const u8, Simd<f32, 4>, Simd<f32, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v4i16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v4i16.p0", "vld2.16", "vld2_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v4i16<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x4, a2: i16x4) -> (i16x4, i16x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vld2lane_v4i16: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v4i16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld2lane.v4i16.p0", fn(*const u8, Simd<i16, 4>, Simd<i16, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v4i32.p0`, which becomes `vld2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v4i32.p0", "vld2.32", "vld2q_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v4i32<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i32x4, a2: i32x4) -> (i32x4, i32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vld2lane_v4i32: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v4i32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld2lane.v4i32.p0", fn(*const u8, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v8f16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v8f16.p0", "vld2.16", "vld2q_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v8f16<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: f16x8, a2: f16x8) -> (f16x8, f16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::neon_vld2lane_v8f16: IMM3 must be 0 to 7") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v8f16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld2lane.v8f16.p0", fn(*const u8, Simd<f16, 8>, Simd<f16, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v8i16.p0`, which becomes `vld2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2q_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v8i16.p0", "vld2.16", "vld2q_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v8i16<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i16x8, a2: i16x8) -> (i16x8, i16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::neon_vld2lane_v8i16: IMM3 must be 0 to 7") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v8i16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld2lane.v8i16.p0", fn(*const u8, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld2lane.v8i8.p0`, which becomes `vld2.8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld2_lane_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld2lane.v8i8.p0", "vld2.8", "vld2_lane_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld2lane_v8i8<const IMM3: i32, const IMM4: i32>(a0: *const u8, a1: i8x8, a2: i8x8) -> (i8x8, i8x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::neon_vld2lane_v8i8: IMM3 must be 0 to 7") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vld2lane_v8i8: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld2lane.v8i8.p0", fn(*const u8, Simd<i8, 8>, Simd<i8, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.arm.neon.vld3.v16i8.p0`, which becomes `vld3.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v16i8.p0", "vld3.8", "vld3q_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v16i8<const IMM1: i32>(a0: *const u8) -> (i8x16, i8x16, i8x16) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v16i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld3.v16i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v1i64.p0", "vld1.64", "vld3_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v1i64<const IMM1: i32>(a0: *const u8) -> (i64x1, i64x1, i64x1) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v1i64: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld3.v1i64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v2f32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v2f32.p0", "vld3.32", "vld3_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v2f32<const IMM1: i32>(a0: *const u8) -> (f32x2, f32x2, f32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v2f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld3.v2f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v2i32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v2i32.p0", "vld3.32", "vld3_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v2i32<const IMM1: i32>(a0: *const u8) -> (i32x2, i32x2, i32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v2i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld3.v2i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v4f16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld3_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v4f16.p0", "vld3.16", "vld3_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v4f16<const IMM1: i32>(a0: *const u8) -> (f16x4, f16x4, f16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v4f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld3.v4f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v4f32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v4f32.p0", "vld3.32", "vld3q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v4f32<const IMM1: i32>(a0: *const u8) -> (f32x4, f32x4, f32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v4f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld3.v4f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v4i16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v4i16.p0", "vld3.16", "vld3_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v4i16<const IMM1: i32>(a0: *const u8) -> (i16x4, i16x4, i16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v4i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld3.v4i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v4i32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v4i32.p0", "vld3.32", "vld3q_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v4i32<const IMM1: i32>(a0: *const u8) -> (i32x4, i32x4, i32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v4i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld3.v4i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v8f16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v8f16.p0", "vld3.16", "vld3q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v8f16<const IMM1: i32>(a0: *const u8) -> (f16x8, f16x8, f16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v8f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld3.v8f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v8i16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v8i16.p0", "vld3.16", "vld3q_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v8i16<const IMM1: i32>(a0: *const u8) -> (i16x8, i16x8, i16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v8i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld3.v8i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3.v8i8.p0`, which becomes `vld3.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3.v8i8.p0", "vld3.8", "vld3_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3_v8i8<const IMM1: i32>(a0: *const u8) -> (i8x8, i8x8, i8x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3_v8i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld3.v8i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v16i8.p0`, which becomes `vld3.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_dup_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v16i8.p0", "vld3.8", "vld3q_dup_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v16i8<const IMM1: i32>(a0: *const u8) -> (i8x16, i8x16, i8x16) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v16i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld3dup.v16i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_dup_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v1i64.p0", "vld1.64", "vld3_dup_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v1i64<const IMM1: i32>(a0: *const u8) -> (i64x1, i64x1, i64x1) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v1i64: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld3dup.v1i64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v2f32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_dup_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v2f32.p0", "vld3.32", "vld3_dup_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v2f32<const IMM1: i32>(a0: *const u8) -> (f32x2, f32x2, f32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v2f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld3dup.v2f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v2i32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_dup_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v2i32.p0", "vld3.32", "vld3_dup_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v2i32<const IMM1: i32>(a0: *const u8) -> (i32x2, i32x2, i32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v2i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld3dup.v2i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v4f16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld3_dup_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v4f16.p0", "vld3.16", "vld3_dup_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v4f16<const IMM1: i32>(a0: *const u8) -> (f16x4, f16x4, f16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v4f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld3dup.v4f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v4f32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_dup_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v4f32.p0", "vld3.32", "vld3q_dup_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v4f32<const IMM1: i32>(a0: *const u8) -> (f32x4, f32x4, f32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v4f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld3dup.v4f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v4i16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_dup_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v4i16.p0", "vld3.16", "vld3_dup_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v4i16<const IMM1: i32>(a0: *const u8) -> (i16x4, i16x4, i16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v4i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld3dup.v4i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v4i32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_dup_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v4i32.p0", "vld3.32", "vld3q_dup_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v4i32<const IMM1: i32>(a0: *const u8) -> (i32x4, i32x4, i32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v4i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld3dup.v4i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v8f16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_dup_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v8f16.p0", "vld3.16", "vld3q_dup_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v8f16<const IMM1: i32>(a0: *const u8) -> (f16x8, f16x8, f16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v8f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld3dup.v8f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v8i16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_dup_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v8i16.p0", "vld3.16", "vld3q_dup_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v8i16<const IMM1: i32>(a0: *const u8) -> (i16x8, i16x8, i16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v8i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld3dup.v8i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3dup.v8i8.p0`, which becomes `vld3.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_dup_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3dup.v8i8.p0", "vld3.8", "vld3_dup_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3dup_v8i8<const IMM1: i32>(a0: *const u8) -> (i8x8, i8x8, i8x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld3dup_v8i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld3dup.v8i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v2f32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v2f32.p0", "vld3.32", "vld3_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v2f32<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: f32x2, a2: f32x2, a3: f32x2) -> (f32x2, f32x2, f32x2) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::neon_vld3lane_v2f32: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v2f32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld3lane.v2f32.p0", fn(*const u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v2i32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v2i32.p0", "vld3.32", "vld3_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v2i32<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: i32x2, a2: i32x2, a3: i32x2) -> (i32x2, i32x2, i32x2) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::neon_vld3lane_v2i32: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v2i32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld3lane.v2i32.p0", fn(*const u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v4f16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld3_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v4f16.p0", "vld3.16", "vld3_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v4f16<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: f16x4, a2: f16x4, a3: f16x4) -> (f16x4, f16x4, f16x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vld3lane_v4f16: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v4f16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld3lane.v4f16.p0", fn(*const u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v4f32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v4f32.p0", "vld3.32", "vld3q_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v4f32<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: f32x4, a2: f32x4, a3: f32x4) -> (f32x4, f32x4, f32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vld3lane_v4f32: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v4f32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld3lane.v4f32.p0", fn(*const u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v4i16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v4i16.p0", "vld3.16", "vld3_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v4i16<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: i16x4, a2: i16x4, a3: i16x4) -> (i16x4, i16x4, i16x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vld3lane_v4i16: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v4i16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld3lane.v4i16.p0", fn(*const u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v4i32.p0`, which becomes `vld3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v4i32.p0", "vld3.32", "vld3q_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v4i32<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: i32x4, a2: i32x4, a3: i32x4) -> (i32x4, i32x4, i32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vld3lane_v4i32: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v4i32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld3lane.v4i32.p0", fn(*const u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v8f16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v8f16.p0", "vld3.16", "vld3q_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v8f16<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: f16x8, a2: f16x8, a3: f16x8) -> (f16x8, f16x8, f16x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::neon_vld3lane_v8f16: IMM4 must be 0 to 7") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v8f16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld3lane.v8f16.p0", fn(*const u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v8i16.p0`, which becomes `vld3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3q_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v8i16.p0", "vld3.16", "vld3q_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v8i16<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: i16x8, a2: i16x8, a3: i16x8) -> (i16x8, i16x8, i16x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::neon_vld3lane_v8i16: IMM4 must be 0 to 7") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v8i16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld3lane.v8i16.p0", fn(*const u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld3lane.v8i8.p0`, which becomes `vld3.8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld3_lane_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld3lane.v8i8.p0", "vld3.8", "vld3_lane_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld3lane_v8i8<const IMM4: i32, const IMM5: i32>(a0: *const u8, a1: i8x8, a2: i8x8, a3: i8x8) -> (i8x8, i8x8, i8x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::neon_vld3lane_v8i8: IMM4 must be 0 to 7") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vld3lane_v8i8: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld3lane.v8i8.p0", fn(*const u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5);
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.arm.neon.vld4.v16i8.p0`, which becomes `vld4.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v16i8.p0", "vld4.8", "vld4q_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v16i8<const IMM1: i32>(a0: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v16i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld4.v16i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v1i64.p0", "vld1.64", "vld4_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v1i64<const IMM1: i32>(a0: *const u8) -> (i64x1, i64x1, i64x1, i64x1) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v1i64: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld4.v1i64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v2f32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v2f32.p0", "vld4.32", "vld4_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v2f32<const IMM1: i32>(a0: *const u8) -> (f32x2, f32x2, f32x2, f32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v2f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld4.v2f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v2i32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v2i32.p0", "vld4.32", "vld4_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v2i32<const IMM1: i32>(a0: *const u8) -> (i32x2, i32x2, i32x2, i32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v2i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld4.v2i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v4f16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld4_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v4f16.p0", "vld4.16", "vld4_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v4f16<const IMM1: i32>(a0: *const u8) -> (f16x4, f16x4, f16x4, f16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v4f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld4.v4f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v4f32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v4f32.p0", "vld4.32", "vld4q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v4f32<const IMM1: i32>(a0: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v4f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld4.v4f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v4i16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v4i16.p0", "vld4.16", "vld4_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v4i16<const IMM1: i32>(a0: *const u8) -> (i16x4, i16x4, i16x4, i16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v4i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld4.v4i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v4i32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v4i32.p0", "vld4.32", "vld4q_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v4i32<const IMM1: i32>(a0: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v4i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld4.v4i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v8f16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v8f16.p0", "vld4.16", "vld4q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v8f16<const IMM1: i32>(a0: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v8f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld4.v8f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v8i16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v8i16.p0", "vld4.16", "vld4q_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v8i16<const IMM1: i32>(a0: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v8i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld4.v8i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4.v8i8.p0`, which becomes `vld4.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4.v8i8.p0", "vld4.8", "vld4_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4_v8i8<const IMM1: i32>(a0: *const u8) -> (i8x8, i8x8, i8x8, i8x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4_v8i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld4.v8i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v16i8.p0`, which becomes `vld4.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_dup_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v16i8.p0", "vld4.8", "vld4q_dup_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v16i8<const IMM1: i32>(a0: *const u8) -> (i8x16, i8x16, i8x16, i8x16) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v16i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.arm.neon.vld4dup.v16i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v1i64.p0`, which becomes `vld1.64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_dup_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v1i64.p0", "vld1.64", "vld4_dup_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v1i64<const IMM1: i32>(a0: *const u8) -> (i64x1, i64x1, i64x1, i64x1) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v1i64: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>);
        link!("llvm.arm.neon.vld4dup.v1i64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v2f32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_dup_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v2f32.p0", "vld4.32", "vld4_dup_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v2f32<const IMM1: i32>(a0: *const u8) -> (f32x2, f32x2, f32x2, f32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v2f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld4dup.v2f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v2i32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_dup_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v2i32.p0", "vld4.32", "vld4_dup_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v2i32<const IMM1: i32>(a0: *const u8) -> (i32x2, i32x2, i32x2, i32x2) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v2i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld4dup.v2i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v4f16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld4_dup_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v4f16.p0", "vld4.16", "vld4_dup_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v4f16<const IMM1: i32>(a0: *const u8) -> (f16x4, f16x4, f16x4, f16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v4f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld4dup.v4f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v4f32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_dup_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v4f32.p0", "vld4.32", "vld4q_dup_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v4f32<const IMM1: i32>(a0: *const u8) -> (f32x4, f32x4, f32x4, f32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v4f32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld4dup.v4f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v4i16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_dup_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v4i16.p0", "vld4.16", "vld4_dup_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v4i16<const IMM1: i32>(a0: *const u8) -> (i16x4, i16x4, i16x4, i16x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v4i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld4dup.v4i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v4i32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_dup_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v4i32.p0", "vld4.32", "vld4q_dup_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v4i32<const IMM1: i32>(a0: *const u8) -> (i32x4, i32x4, i32x4, i32x4) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v4i32: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld4dup.v4i32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v8f16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_dup_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v8f16.p0", "vld4.16", "vld4q_dup_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v8f16<const IMM1: i32>(a0: *const u8) -> (f16x8, f16x8, f16x8, f16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v8f16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld4dup.v8f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v8i16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_dup_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v8i16.p0", "vld4.16", "vld4q_dup_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v8i16<const IMM1: i32>(a0: *const u8) -> (i16x8, i16x8, i16x8, i16x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v8i16: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld4dup.v8i16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4dup.v8i8.p0`, which becomes `vld4.8`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_dup_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4dup.v8i8.p0", "vld4.8", "vld4_dup_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4dup_v8i8<const IMM1: i32>(a0: *const u8) -> (i8x8, i8x8, i8x8, i8x8) {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8 || IMM1 == 16 || IMM1 == 32, "arm::neon_vld4dup_v8i8: IMM1 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld4dup.v8i8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, IMM1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v2f32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 1
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v2f32.p0", "vld4.32", "vld4_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v2f32<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: f32x2, a2: f32x2, a3: f32x2, a4: f32x2) -> (f32x2, f32x2, f32x2, f32x2) {
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::neon_vld4lane_v2f32: IMM5 must be 0 to 1") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v2f32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>);
        link!("llvm.arm.neon.vld4lane.v2f32.p0", fn(*const u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v2i32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 1
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v2i32.p0", "vld4.32", "vld4_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v2i32<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: i32x2, a2: i32x2, a3: i32x2, a4: i32x2) -> (i32x2, i32x2, i32x2, i32x2) {
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::neon_vld4lane_v2i32: IMM5 must be 0 to 1") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v2i32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>);
        link!("llvm.arm.neon.vld4lane.v2i32.p0", fn(*const u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v4f16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld4_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v4f16.p0", "vld4.16", "vld4_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v4f16<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: f16x4, a2: f16x4, a3: f16x4, a4: f16x4) -> (f16x4, f16x4, f16x4, f16x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vld4lane_v4f16: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v4f16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>);
        link!("llvm.arm.neon.vld4lane.v4f16.p0", fn(*const u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v4f32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v4f32.p0", "vld4.32", "vld4q_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v4f32<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: f32x4, a2: f32x4, a3: f32x4, a4: f32x4) -> (f32x4, f32x4, f32x4, f32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vld4lane_v4f32: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v4f32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.arm.neon.vld4lane.v4f32.p0", fn(*const u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v4i16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v4i16.p0", "vld4.16", "vld4_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v4i16<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: i16x4, a2: i16x4, a3: i16x4, a4: i16x4) -> (i16x4, i16x4, i16x4, i16x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vld4lane_v4i16: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v4i16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>);
        link!("llvm.arm.neon.vld4lane.v4i16.p0", fn(*const u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v4i32.p0`, which becomes `vld4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v4i32.p0", "vld4.32", "vld4q_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v4i32<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: i32x4, a2: i32x4, a3: i32x4, a4: i32x4) -> (i32x4, i32x4, i32x4, i32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vld4lane_v4i32: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v4i32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.arm.neon.vld4lane.v4i32.p0", fn(*const u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v8f16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 7
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v8f16.p0", "vld4.16", "vld4q_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v8f16<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: f16x8, a2: f16x8, a3: f16x8, a4: f16x8) -> (f16x8, f16x8, f16x8, f16x8) {
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::neon_vld4lane_v8f16: IMM5 must be 0 to 7") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v8f16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>);
        link!("llvm.arm.neon.vld4lane.v8f16.p0", fn(*const u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v8i16.p0`, which becomes `vld4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 7
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4q_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v8i16.p0", "vld4.16", "vld4q_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v8i16<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: i16x8, a2: i16x8, a3: i16x8, a4: i16x8) -> (i16x8, i16x8, i16x8, i16x8) {
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::neon_vld4lane_v8i16: IMM5 must be 0 to 7") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v8i16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.arm.neon.vld4lane.v8i16.p0", fn(*const u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vld4lane.v8i8.p0`, which becomes `vld4.8`. Needs `nightly`.
///
/// - `IMM5`: 0 to 7
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vld4_lane_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vld4lane.v8i8.p0", "vld4.8", "vld4_lane_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vld4lane_v8i8<const IMM5: i32, const IMM6: i32>(a0: *const u8, a1: i8x8, a2: i8x8, a3: i8x8, a4: i8x8) -> (i8x8, i8x8, i8x8, i8x8) {
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::neon_vld4lane_v8i8: IMM5 must be 0 to 7") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vld4lane_v8i8: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>);
        link!("llvm.arm.neon.vld4lane.v8i8.p0", fn(*const u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i32, i32) -> Results);
        let r = intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.arm.neon.vmaxnm.v2f32`, which becomes `vmaxnm.f32`. Needs `nightly`.
///
/// - Features: `fp-armv8`, `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxnm.v2f32", "vmaxnm.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "fp-armv8,neon")]
pub fn neon_vmaxnm_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxnm.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxnm.v4f32`, which becomes `vmaxnm.f32`. Needs `nightly`.
///
/// - Features: `fp-armv8`, `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxnm.v4f32", "vmaxnm.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "fp-armv8,neon")]
pub fn neon_vmaxnm_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxnm.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v16i8`, which becomes `vmax.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxs.v16i8", "vmax.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v2f32`, which becomes `vmax.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmax_f32`
#[doc(alias("llvm.arm.neon.vmaxs.v2f32", "vmax.f32", "vmax_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v2i32`, which becomes `vmax.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxs.v2i32", "vmax.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v4f32`, which becomes `vmax.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmaxq_f32`
#[doc(alias("llvm.arm.neon.vmaxs.v4f32", "vmax.f32", "vmaxq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v4i16`, which becomes `vmax.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxs.v4i16", "vmax.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v4i32`, which becomes `vmax.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxs.v4i32", "vmax.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v8i16`, which becomes `vmax.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxs.v8i16", "vmax.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxs.v8i8`, which becomes `vmax.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxs.v8i8", "vmax.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxs_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxs.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxu.v16i8`, which becomes `vmax.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxu.v16i8", "vmax.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxu.v2i32`, which becomes `vmax.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxu.v2i32", "vmax.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxu.v4i16`, which becomes `vmax.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxu.v4i16", "vmax.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxu.v4i32`, which becomes `vmax.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxu.v4i32", "vmax.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxu.v8i16`, which becomes `vmax.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxu.v8i16", "vmax.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmaxu.v8i8`, which becomes `vmax.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmaxu.v8i8", "vmax.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmaxu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmaxu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminnm.v2f32`, which becomes `vminnm.f32`. Needs `nightly`.
///
/// - Features: `fp-armv8`, `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminnm.v2f32", "vminnm.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "fp-armv8,neon")]
pub fn neon_vminnm_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminnm.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminnm.v4f32`, which becomes `vminnm.f32`. Needs `nightly`.
///
/// - Features: `fp-armv8`, `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminnm.v4f32", "vminnm.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "fp-armv8,neon")]
pub fn neon_vminnm_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminnm.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v16i8`, which becomes `vmin.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmins.v16i8", "vmin.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v2f32`, which becomes `vmin.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmin_f32`
#[doc(alias("llvm.arm.neon.vmins.v2f32", "vmin.f32", "vmin_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v2i32`, which becomes `vmin.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmins.v2i32", "vmin.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v4f32`, which becomes `vmin.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vminq_f32`
#[doc(alias("llvm.arm.neon.vmins.v4f32", "vmin.f32", "vminq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v4i16`, which becomes `vmin.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmins.v4i16", "vmin.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v4i32`, which becomes `vmin.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmins.v4i32", "vmin.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v8i16`, which becomes `vmin.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmins.v8i16", "vmin.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmins.v8i8`, which becomes `vmin.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vmins.v8i8", "vmin.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmins_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmins.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminu.v16i8`, which becomes `vmin.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminu.v16i8", "vmin.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vminu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminu.v2i32`, which becomes `vmin.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminu.v2i32", "vmin.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vminu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminu.v4i16`, which becomes `vmin.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminu.v4i16", "vmin.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vminu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminu.v4i32`, which becomes `vmin.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminu.v4i32", "vmin.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vminu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminu.v8i16`, which becomes `vmin.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminu.v8i16", "vmin.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vminu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vminu.v8i8`, which becomes `vmin.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vminu.v8i8", "vmin.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vminu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vminu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmullp.v8i16`, which becomes `vmull.p8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmull_p8`
#[doc(alias("llvm.arm.neon.vmullp.v8i16", "vmull.p8", "vmull_p8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmullp_v8i16(a0: i8x8, a1: i8x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmullp.v8i16", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmulls.v2i64`, which becomes `vmull.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmull_s32`
#[doc(alias("llvm.arm.neon.vmulls.v2i64", "vmull.s32", "vmull_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmulls_v2i64(a0: i32x2, a1: i32x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmulls.v2i64", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmulls.v4i32`, which becomes `vmull.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmull_s16`
#[doc(alias("llvm.arm.neon.vmulls.v4i32", "vmull.s16", "vmull_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmulls_v4i32(a0: i16x4, a1: i16x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmulls.v4i32", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmulls.v8i16`, which becomes `vmull.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmull_s8`
#[doc(alias("llvm.arm.neon.vmulls.v8i16", "vmull.s8", "vmull_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmulls_v8i16(a0: i8x8, a1: i8x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmulls.v8i16", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmullu.v2i64`, which becomes `vmull.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmull_u32`
#[doc(alias("llvm.arm.neon.vmullu.v2i64", "vmull.u32", "vmull_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmullu_v2i64(a0: i32x2, a1: i32x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmullu.v2i64", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmullu.v4i32`, which becomes `vmull.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmull_u16`
#[doc(alias("llvm.arm.neon.vmullu.v4i32", "vmull.u16", "vmull_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmullu_v4i32(a0: i16x4, a1: i16x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmullu.v4i32", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmullu.v8i16`, which becomes `vmull.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmull_u8`
#[doc(alias("llvm.arm.neon.vmullu.v8i16", "vmull.u8", "vmull_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmullu_v8i16(a0: i8x8, a1: i8x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmullu.v8i16", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmulp.v16i8`, which becomes `vmul.p8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmulq_p8`
#[doc(alias("llvm.arm.neon.vmulp.v16i8", "vmul.p8", "vmulq_p8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmulp_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmulp.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vmulp.v8i8`, which becomes `vmul.p8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vmul_p8`
#[doc(alias("llvm.arm.neon.vmulp.v8i8", "vmul.p8", "vmul_p8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vmulp_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vmulp.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadals.v1i64.v2i32`, which becomes `vpadal.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadal_s32`
#[doc(alias("llvm.arm.neon.vpadals.v1i64.v2i32", "vpadal.s32", "vpadal_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadals_v1i64_v2i32(a0: i64x1, a1: i32x2) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadals.v1i64.v2i32", fn(Simd<i64, 1>, Simd<i32, 2>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadals.v2i32.v4i16`, which becomes `vpadal.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadal_s16`
#[doc(alias("llvm.arm.neon.vpadals.v2i32.v4i16", "vpadal.s16", "vpadal_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadals_v2i32_v4i16(a0: i32x2, a1: i16x4) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadals.v2i32.v4i16", fn(Simd<i32, 2>, Simd<i16, 4>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadals.v2i64.v4i32`, which becomes `vpadal.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadalq_s32`
#[doc(alias("llvm.arm.neon.vpadals.v2i64.v4i32", "vpadal.s32", "vpadalq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadals_v2i64_v4i32(a0: i64x2, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadals.v2i64.v4i32", fn(Simd<i64, 2>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadals.v4i16.v8i8`, which becomes `vpadal.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadal_s8`
#[doc(alias("llvm.arm.neon.vpadals.v4i16.v8i8", "vpadal.s8", "vpadal_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadals_v4i16_v8i8(a0: i16x4, a1: i8x8) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadals.v4i16.v8i8", fn(Simd<i16, 4>, Simd<i8, 8>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadals.v4i32.v8i16`, which becomes `vpadal.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadalq_s16`
#[doc(alias("llvm.arm.neon.vpadals.v4i32.v8i16", "vpadal.s16", "vpadalq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadals_v4i32_v8i16(a0: i32x4, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadals.v4i32.v8i16", fn(Simd<i32, 4>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadals.v8i16.v16i8`, which becomes `vpadal.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadalq_s8`
#[doc(alias("llvm.arm.neon.vpadals.v8i16.v16i8", "vpadal.s8", "vpadalq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadals_v8i16_v16i8(a0: i16x8, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadals.v8i16.v16i8", fn(Simd<i16, 8>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadalu.v1i64.v2i32`, which becomes `vpadal.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadal_u32`
#[doc(alias("llvm.arm.neon.vpadalu.v1i64.v2i32", "vpadal.u32", "vpadal_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadalu_v1i64_v2i32(a0: i64x1, a1: i32x2) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadalu.v1i64.v2i32", fn(Simd<i64, 1>, Simd<i32, 2>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadalu.v2i32.v4i16`, which becomes `vpadal.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadal_u16`
#[doc(alias("llvm.arm.neon.vpadalu.v2i32.v4i16", "vpadal.u16", "vpadal_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadalu_v2i32_v4i16(a0: i32x2, a1: i16x4) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadalu.v2i32.v4i16", fn(Simd<i32, 2>, Simd<i16, 4>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadalu.v2i64.v4i32`, which becomes `vpadal.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadalq_u32`
#[doc(alias("llvm.arm.neon.vpadalu.v2i64.v4i32", "vpadal.u32", "vpadalq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadalu_v2i64_v4i32(a0: i64x2, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadalu.v2i64.v4i32", fn(Simd<i64, 2>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadalu.v4i16.v8i8`, which becomes `vpadal.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadal_u8`
#[doc(alias("llvm.arm.neon.vpadalu.v4i16.v8i8", "vpadal.u8", "vpadal_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadalu_v4i16_v8i8(a0: i16x4, a1: i8x8) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadalu.v4i16.v8i8", fn(Simd<i16, 4>, Simd<i8, 8>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadalu.v4i32.v8i16`, which becomes `vpadal.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadalq_u16`
#[doc(alias("llvm.arm.neon.vpadalu.v4i32.v8i16", "vpadal.u16", "vpadalq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadalu_v4i32_v8i16(a0: i32x4, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadalu.v4i32.v8i16", fn(Simd<i32, 4>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadalu.v8i16.v16i8`, which becomes `vpadal.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadalq_u8`
#[doc(alias("llvm.arm.neon.vpadalu.v8i16.v16i8", "vpadal.u8", "vpadalq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadalu_v8i16_v16i8(a0: i16x8, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadalu.v8i16.v16i8", fn(Simd<i16, 8>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadd.v2f32`, which becomes `vpadd.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadd_f32`
#[doc(alias("llvm.arm.neon.vpadd.v2f32", "vpadd.f32", "vpadd_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadd_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadd.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadd.v2i32`, which becomes `vpadd.i32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadd_s32`
#[doc(alias("llvm.arm.neon.vpadd.v2i32", "vpadd.i32", "vpadd_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadd_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadd.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadd.v4i16`, which becomes `vpadd.i16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadd_s16`
#[doc(alias("llvm.arm.neon.vpadd.v4i16", "vpadd.i16", "vpadd_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadd_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadd.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpadd.v8i8`, which becomes `vpadd.i8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpadd_s8`
#[doc(alias("llvm.arm.neon.vpadd.v8i8", "vpadd.i8", "vpadd_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpadd_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpadd.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpaddls.v1i64.v2i32`, which becomes `vpaddl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddl_s32`
#[doc(alias("llvm.arm.neon.vpaddls.v1i64.v2i32", "vpaddl.s32", "vpaddl_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddls_v1i64_v2i32(a0: i32x2) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddls.v1i64.v2i32", fn(Simd<i32, 2>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddls.v2i32.v4i16`, which becomes `vpaddl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddl_s16`
#[doc(alias("llvm.arm.neon.vpaddls.v2i32.v4i16", "vpaddl.s16", "vpaddl_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddls_v2i32_v4i16(a0: i16x4) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddls.v2i32.v4i16", fn(Simd<i16, 4>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddls.v2i64.v4i32`, which becomes `vpaddl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddlq_s32`
#[doc(alias("llvm.arm.neon.vpaddls.v2i64.v4i32", "vpaddl.s32", "vpaddlq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddls_v2i64_v4i32(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddls.v2i64.v4i32", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddls.v4i16.v8i8`, which becomes `vpaddl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddl_s8`
#[doc(alias("llvm.arm.neon.vpaddls.v4i16.v8i8", "vpaddl.s8", "vpaddl_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddls_v4i16_v8i8(a0: i8x8) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddls.v4i16.v8i8", fn(Simd<i8, 8>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddls.v4i32.v8i16`, which becomes `vpaddl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddlq_s16`
#[doc(alias("llvm.arm.neon.vpaddls.v4i32.v8i16", "vpaddl.s16", "vpaddlq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddls_v4i32_v8i16(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddls.v4i32.v8i16", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddls.v8i16.v16i8`, which becomes `vpaddl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddlq_s8`
#[doc(alias("llvm.arm.neon.vpaddls.v8i16.v16i8", "vpaddl.s8", "vpaddlq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddls_v8i16_v16i8(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddls.v8i16.v16i8", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddlu.v1i64.v2i32`, which becomes `vpaddl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddl_u32`
#[doc(alias("llvm.arm.neon.vpaddlu.v1i64.v2i32", "vpaddl.u32", "vpaddl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddlu_v1i64_v2i32(a0: i32x2) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddlu.v1i64.v2i32", fn(Simd<i32, 2>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddlu.v2i32.v4i16`, which becomes `vpaddl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddl_u16`
#[doc(alias("llvm.arm.neon.vpaddlu.v2i32.v4i16", "vpaddl.u16", "vpaddl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddlu_v2i32_v4i16(a0: i16x4) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddlu.v2i32.v4i16", fn(Simd<i16, 4>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddlu.v2i64.v4i32`, which becomes `vpaddl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddlq_u32`
#[doc(alias("llvm.arm.neon.vpaddlu.v2i64.v4i32", "vpaddl.u32", "vpaddlq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddlu_v2i64_v4i32(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddlu.v2i64.v4i32", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddlu.v4i16.v8i8`, which becomes `vpaddl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddl_u8`
#[doc(alias("llvm.arm.neon.vpaddlu.v4i16.v8i8", "vpaddl.u8", "vpaddl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddlu_v4i16_v8i8(a0: i8x8) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddlu.v4i16.v8i8", fn(Simd<i8, 8>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddlu.v4i32.v8i16`, which becomes `vpaddl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddlq_u16`
#[doc(alias("llvm.arm.neon.vpaddlu.v4i32.v8i16", "vpaddl.u16", "vpaddlq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddlu_v4i32_v8i16(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddlu.v4i32.v8i16", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpaddlu.v8i16.v16i8`, which becomes `vpaddl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpaddlq_u8`
#[doc(alias("llvm.arm.neon.vpaddlu.v8i16.v16i8", "vpaddl.u8", "vpaddlq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpaddlu_v8i16_v16i8(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpaddlu.v8i16.v16i8", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vpmaxs.v2f32`, which becomes `vpmax.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmax_f32`
#[doc(alias("llvm.arm.neon.vpmaxs.v2f32", "vpmax.f32", "vpmax_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmaxs_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmaxs.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmaxs.v2i32`, which becomes `vpmax.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmax_s32`
#[doc(alias("llvm.arm.neon.vpmaxs.v2i32", "vpmax.s32", "vpmax_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmaxs_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmaxs.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmaxs.v4i16`, which becomes `vpmax.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmax_s16`
#[doc(alias("llvm.arm.neon.vpmaxs.v4i16", "vpmax.s16", "vpmax_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmaxs_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmaxs.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmaxs.v8i8`, which becomes `vpmax.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmax_s8`
#[doc(alias("llvm.arm.neon.vpmaxs.v8i8", "vpmax.s8", "vpmax_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmaxs_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmaxs.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmaxu.v2i32`, which becomes `vpmax.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmax_u32`
#[doc(alias("llvm.arm.neon.vpmaxu.v2i32", "vpmax.u32", "vpmax_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmaxu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmaxu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmaxu.v4i16`, which becomes `vpmax.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmax_u16`
#[doc(alias("llvm.arm.neon.vpmaxu.v4i16", "vpmax.u16", "vpmax_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmaxu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmaxu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmaxu.v8i8`, which becomes `vpmax.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmax_u8`
#[doc(alias("llvm.arm.neon.vpmaxu.v8i8", "vpmax.u8", "vpmax_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmaxu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmaxu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmins.v2f32`, which becomes `vpmin.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmin_f32`
#[doc(alias("llvm.arm.neon.vpmins.v2f32", "vpmin.f32", "vpmin_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmins_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmins.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmins.v2i32`, which becomes `vpmin.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmin_s32`
#[doc(alias("llvm.arm.neon.vpmins.v2i32", "vpmin.s32", "vpmin_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmins_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmins.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmins.v4i16`, which becomes `vpmin.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmin_s16`
#[doc(alias("llvm.arm.neon.vpmins.v4i16", "vpmin.s16", "vpmin_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmins_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmins.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpmins.v8i8`, which becomes `vpmin.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmin_s8`
#[doc(alias("llvm.arm.neon.vpmins.v8i8", "vpmin.s8", "vpmin_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpmins_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpmins.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpminu.v2i32`, which becomes `vpmin.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmin_u32`
#[doc(alias("llvm.arm.neon.vpminu.v2i32", "vpmin.u32", "vpmin_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpminu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpminu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpminu.v4i16`, which becomes `vpmin.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmin_u16`
#[doc(alias("llvm.arm.neon.vpminu.v4i16", "vpmin.u16", "vpmin_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpminu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpminu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vpminu.v8i8`, which becomes `vpmin.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vpmin_u8`
#[doc(alias("llvm.arm.neon.vpminu.v8i8", "vpmin.u8", "vpmin_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vpminu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vpminu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqabs.v16i8`, which becomes `vqabs.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqabsq_s8`
#[doc(alias("llvm.arm.neon.vqabs.v16i8", "vqabs.s8", "vqabsq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqabs_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqabs.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqabs.v2i32`, which becomes `vqabs.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqabs_s32`
#[doc(alias("llvm.arm.neon.vqabs.v2i32", "vqabs.s32", "vqabs_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqabs_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqabs.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqabs.v4i16`, which becomes `vqabs.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqabs_s16`
#[doc(alias("llvm.arm.neon.vqabs.v4i16", "vqabs.s16", "vqabs_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqabs_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqabs.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqabs.v4i32`, which becomes `vqabs.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqabsq_s32`
#[doc(alias("llvm.arm.neon.vqabs.v4i32", "vqabs.s32", "vqabsq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqabs_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqabs.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqabs.v8i16`, which becomes `vqabs.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqabsq_s16`
#[doc(alias("llvm.arm.neon.vqabs.v8i16", "vqabs.s16", "vqabsq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqabs_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqabs.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqabs.v8i8`, which becomes `vqabs.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqabs_s8`
#[doc(alias("llvm.arm.neon.vqabs.v8i8", "vqabs.s8", "vqabs_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqabs_v8i8(a0: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqabs.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqdmulh.v2i32`, which becomes `vqdmulh.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqdmulh_s32`
#[doc(alias("llvm.arm.neon.vqdmulh.v2i32", "vqdmulh.s32", "vqdmulh_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqdmulh_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqdmulh.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqdmulh.v4i16`, which becomes `vqdmulh.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqdmulh_s16`
#[doc(alias("llvm.arm.neon.vqdmulh.v4i16", "vqdmulh.s16", "vqdmulh_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqdmulh_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqdmulh.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqdmulh.v4i32`, which becomes `vqdmulh.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqdmulhq_s32`
#[doc(alias("llvm.arm.neon.vqdmulh.v4i32", "vqdmulh.s32", "vqdmulhq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqdmulh_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqdmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqdmulh.v8i16`, which becomes `vqdmulh.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqdmulhq_s16`
#[doc(alias("llvm.arm.neon.vqdmulh.v8i16", "vqdmulh.s16", "vqdmulhq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqdmulh_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqdmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqdmull.v2i64`, which becomes `vqdmull.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqdmull_s32`
#[doc(alias("llvm.arm.neon.vqdmull.v2i64", "vqdmull.s32", "vqdmull_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqdmull_v2i64(a0: i32x2, a1: i32x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqdmull.v2i64", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqdmull.v4i32`, which becomes `vqdmull.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqdmull_s16`
#[doc(alias("llvm.arm.neon.vqdmull.v4i32", "vqdmull.s16", "vqdmull_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqdmull_v4i32(a0: i16x4, a1: i16x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqdmull.v4i32", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqmovns.v2i32`, which becomes `vqmovn.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovn_s64`
#[doc(alias("llvm.arm.neon.vqmovns.v2i32", "vqmovn.s64", "vqmovn_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovns_v2i32(a0: i64x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovns.v2i32", fn(Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovns.v4i16`, which becomes `vqmovn.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovn_s32`
#[doc(alias("llvm.arm.neon.vqmovns.v4i16", "vqmovn.s32", "vqmovn_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovns_v4i16(a0: i32x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovns.v4i16", fn(Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovns.v8i8`, which becomes `vqmovn.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovn_s16`
#[doc(alias("llvm.arm.neon.vqmovns.v8i8", "vqmovn.s16", "vqmovn_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovns_v8i8(a0: i16x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovns.v8i8", fn(Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovnsu.v2i32`, which becomes `vqmovun.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovun_s64`
#[doc(alias("llvm.arm.neon.vqmovnsu.v2i32", "vqmovun.s64", "vqmovun_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovnsu_v2i32(a0: i64x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovnsu.v2i32", fn(Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovnsu.v4i16`, which becomes `vqmovun.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovun_s32`
#[doc(alias("llvm.arm.neon.vqmovnsu.v4i16", "vqmovun.s32", "vqmovun_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovnsu_v4i16(a0: i32x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovnsu.v4i16", fn(Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovnsu.v8i8`, which becomes `vqmovun.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovun_s16`
#[doc(alias("llvm.arm.neon.vqmovnsu.v8i8", "vqmovun.s16", "vqmovun_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovnsu_v8i8(a0: i16x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovnsu.v8i8", fn(Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovnu.v2i32`, which becomes `vqmovn.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovn_u64`
#[doc(alias("llvm.arm.neon.vqmovnu.v2i32", "vqmovn.u64", "vqmovn_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovnu_v2i32(a0: i64x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovnu.v2i32", fn(Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovnu.v4i16`, which becomes `vqmovn.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovn_u32`
#[doc(alias("llvm.arm.neon.vqmovnu.v4i16", "vqmovn.u32", "vqmovn_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovnu_v4i16(a0: i32x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovnu.v4i16", fn(Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqmovnu.v8i8`, which becomes `vqmovn.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqmovn_u16`
#[doc(alias("llvm.arm.neon.vqmovnu.v8i8", "vqmovn.u16", "vqmovn_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqmovnu_v8i8(a0: i16x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqmovnu.v8i8", fn(Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqneg.v16i8`, which becomes `vqneg.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqnegq_s8`
#[doc(alias("llvm.arm.neon.vqneg.v16i8", "vqneg.s8", "vqnegq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqneg_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqneg.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqneg.v2i32`, which becomes `vqneg.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqneg_s32`
#[doc(alias("llvm.arm.neon.vqneg.v2i32", "vqneg.s32", "vqneg_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqneg_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqneg.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqneg.v4i16`, which becomes `vqneg.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqneg_s16`
#[doc(alias("llvm.arm.neon.vqneg.v4i16", "vqneg.s16", "vqneg_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqneg_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqneg.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqneg.v4i32`, which becomes `vqneg.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqnegq_s32`
#[doc(alias("llvm.arm.neon.vqneg.v4i32", "vqneg.s32", "vqnegq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqneg_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqneg.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqneg.v8i16`, which becomes `vqneg.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqnegq_s16`
#[doc(alias("llvm.arm.neon.vqneg.v8i16", "vqneg.s16", "vqnegq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqneg_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqneg.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqneg.v8i8`, which becomes `vqneg.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqneg_s8`
#[doc(alias("llvm.arm.neon.vqneg.v8i8", "vqneg.s8", "vqneg_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqneg_v8i8(a0: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqneg.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vqrdmlah.v2i32`, which becomes `vqrdmlah.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlah.v2i32", "vqrdmlah.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlah_v2i32(a0: i32x2, a1: i32x2, a2: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlah.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmlah.v4i16`, which becomes `vqrdmlah.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlah.v4i16", "vqrdmlah.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlah_v4i16(a0: i16x4, a1: i16x4, a2: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlah.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmlah.v4i32`, which becomes `vqrdmlah.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlah.v4i32", "vqrdmlah.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlah_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlah.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmlah.v8i16`, which becomes `vqrdmlah.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlah.v8i16", "vqrdmlah.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlah_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlah.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmlsh.v2i32`, which becomes `vqrdmlsh.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlsh.v2i32", "vqrdmlsh.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlsh_v2i32(a0: i32x2, a1: i32x2, a2: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlsh.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmlsh.v4i16`, which becomes `vqrdmlsh.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlsh.v4i16", "vqrdmlsh.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlsh_v4i16(a0: i16x4, a1: i16x4, a2: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlsh.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmlsh.v4i32`, which becomes `vqrdmlsh.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlsh.v4i32", "vqrdmlsh.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlsh_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlsh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmlsh.v8i16`, which becomes `vqrdmlsh.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `v8.1a`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vqrdmlsh.v8i16", "vqrdmlsh.s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "v8.1a")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmlsh_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmlsh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vqrdmulh.v2i32`, which becomes `vqrdmulh.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrdmulh_s32`
#[doc(alias("llvm.arm.neon.vqrdmulh.v2i32", "vqrdmulh.s32", "vqrdmulh_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmulh_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmulh.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrdmulh.v4i16`, which becomes `vqrdmulh.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrdmulh_s16`
#[doc(alias("llvm.arm.neon.vqrdmulh.v4i16", "vqrdmulh.s16", "vqrdmulh_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmulh_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmulh.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrdmulh.v4i32`, which becomes `vqrdmulh.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrdmulhq_s32`
#[doc(alias("llvm.arm.neon.vqrdmulh.v4i32", "vqrdmulh.s32", "vqrdmulhq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmulh_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmulh.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrdmulh.v8i16`, which becomes `vqrdmulh.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrdmulhq_s16`
#[doc(alias("llvm.arm.neon.vqrdmulh.v8i16", "vqrdmulh.s16", "vqrdmulhq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrdmulh_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrdmulh.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftns.v2i32`, which becomes `vqrshrn.s64`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrn_n_s64`
#[doc(alias("llvm.arm.neon.vqrshiftns.v2i32", "vqrshrn.s64", "vqrshrn_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftns_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::neon_vqrshiftns_v2i32: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftns.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vqrshiftns.v4i16`, which becomes `vqrshrn.s32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrn_n_s32`
#[doc(alias("llvm.arm.neon.vqrshiftns.v4i16", "vqrshrn.s32", "vqrshrn_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftns_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::neon_vqrshiftns_v4i16: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftns.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vqrshiftns.v8i8`, which becomes `vqrshrn.s16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrn_n_s16`
#[doc(alias("llvm.arm.neon.vqrshiftns.v8i8", "vqrshrn.s16", "vqrshrn_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftns_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::neon_vqrshiftns_v8i8: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftns.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vqrshiftnsu.v2i32`, which becomes `vqrshrun.s64`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrun_n_s64`
#[doc(alias("llvm.arm.neon.vqrshiftnsu.v2i32", "vqrshrun.s64", "vqrshrun_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftnsu_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::neon_vqrshiftnsu_v2i32: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftnsu.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vqrshiftnsu.v4i16`, which becomes `vqrshrun.s32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrun_n_s32`
#[doc(alias("llvm.arm.neon.vqrshiftnsu.v4i16", "vqrshrun.s32", "vqrshrun_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftnsu_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::neon_vqrshiftnsu_v4i16: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftnsu.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vqrshiftnsu.v8i8`, which becomes `vqrshrun.s16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrun_n_s16`
#[doc(alias("llvm.arm.neon.vqrshiftnsu.v8i8", "vqrshrun.s16", "vqrshrun_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftnsu_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::neon_vqrshiftnsu_v8i8: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftnsu.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vqrshiftnu.v2i32`, which becomes `vqrshrn.u64`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrn_n_u64`
#[doc(alias("llvm.arm.neon.vqrshiftnu.v2i32", "vqrshrn.u64", "vqrshrn_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftnu_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::neon_vqrshiftnu_v2i32: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftnu.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vqrshiftnu.v4i16`, which becomes `vqrshrn.u32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrn_n_u32`
#[doc(alias("llvm.arm.neon.vqrshiftnu.v4i16", "vqrshrn.u32", "vqrshrn_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftnu_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::neon_vqrshiftnu_v4i16: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftnu.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vqrshiftnu.v8i8`, which becomes `vqrshrn.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshrn_n_u16`
#[doc(alias("llvm.arm.neon.vqrshiftnu.v8i8", "vqrshrn.u16", "vqrshrn_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftnu_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::neon_vqrshiftnu_v8i8: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftnu.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vqrshifts.v16i8`, which becomes `vqrshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_s8`
#[doc(alias("llvm.arm.neon.vqrshifts.v16i8", "vqrshl.s8", "vqrshlq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshifts.v1i64`, which becomes `vqrshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_s64`
#[doc(alias("llvm.arm.neon.vqrshifts.v1i64", "vqrshl.s64", "vqrshl_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshifts.v2i32`, which becomes `vqrshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_s32`
#[doc(alias("llvm.arm.neon.vqrshifts.v2i32", "vqrshl.s32", "vqrshl_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshifts.v2i64`, which becomes `vqrshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_s64`
#[doc(alias("llvm.arm.neon.vqrshifts.v2i64", "vqrshl.s64", "vqrshlq_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshifts.v4i16`, which becomes `vqrshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_s16`
#[doc(alias("llvm.arm.neon.vqrshifts.v4i16", "vqrshl.s16", "vqrshl_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshifts.v4i32`, which becomes `vqrshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_s32`
#[doc(alias("llvm.arm.neon.vqrshifts.v4i32", "vqrshl.s32", "vqrshlq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshifts.v8i16`, which becomes `vqrshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_s16`
#[doc(alias("llvm.arm.neon.vqrshifts.v8i16", "vqrshl.s16", "vqrshlq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshifts.v8i8`, which becomes `vqrshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_s8`
#[doc(alias("llvm.arm.neon.vqrshifts.v8i8", "vqrshl.s8", "vqrshl_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshifts_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshifts.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v16i8`, which becomes `vqrshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_u8`
#[doc(alias("llvm.arm.neon.vqrshiftu.v16i8", "vqrshl.u8", "vqrshlq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v1i64`, which becomes `vqrshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_u64`
#[doc(alias("llvm.arm.neon.vqrshiftu.v1i64", "vqrshl.u64", "vqrshl_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v2i32`, which becomes `vqrshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_u32`
#[doc(alias("llvm.arm.neon.vqrshiftu.v2i32", "vqrshl.u32", "vqrshl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v2i64`, which becomes `vqrshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_u64`
#[doc(alias("llvm.arm.neon.vqrshiftu.v2i64", "vqrshl.u64", "vqrshlq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v4i16`, which becomes `vqrshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_u16`
#[doc(alias("llvm.arm.neon.vqrshiftu.v4i16", "vqrshl.u16", "vqrshl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v4i32`, which becomes `vqrshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_u32`
#[doc(alias("llvm.arm.neon.vqrshiftu.v4i32", "vqrshl.u32", "vqrshlq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v8i16`, which becomes `vqrshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshlq_u16`
#[doc(alias("llvm.arm.neon.vqrshiftu.v8i16", "vqrshl.u16", "vqrshlq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqrshiftu.v8i8`, which becomes `vqrshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqrshl_u8`
#[doc(alias("llvm.arm.neon.vqrshiftu.v8i8", "vqrshl.u8", "vqrshl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqrshiftu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqrshiftu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftns.v2i32`, which becomes `vqshrn.s64`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrn_n_s64`
#[doc(alias("llvm.arm.neon.vqshiftns.v2i32", "vqshrn.s64", "vqshrn_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftns_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::neon_vqshiftns_v2i32: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftns.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vqshiftns.v4i16`, which becomes `vqshrn.s32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrn_n_s32`
#[doc(alias("llvm.arm.neon.vqshiftns.v4i16", "vqshrn.s32", "vqshrn_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftns_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::neon_vqshiftns_v4i16: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftns.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vqshiftns.v8i8`, which becomes `vqshrn.s16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrn_n_s16`
#[doc(alias("llvm.arm.neon.vqshiftns.v8i8", "vqshrn.s16", "vqshrn_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftns_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::neon_vqshiftns_v8i8: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftns.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vqshiftnsu.v2i32`, which becomes `vqshrun.s64`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrun_n_s64`
#[doc(alias("llvm.arm.neon.vqshiftnsu.v2i32", "vqshrun.s64", "vqshrun_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftnsu_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::neon_vqshiftnsu_v2i32: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftnsu.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vqshiftnsu.v4i16`, which becomes `vqshrun.s32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrun_n_s32`
#[doc(alias("llvm.arm.neon.vqshiftnsu.v4i16", "vqshrun.s32", "vqshrun_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftnsu_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::neon_vqshiftnsu_v4i16: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftnsu.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vqshiftnsu.v8i8`, which becomes `vqshrun.s16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrun_n_s16`
#[doc(alias("llvm.arm.neon.vqshiftnsu.v8i8", "vqshrun.s16", "vqshrun_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftnsu_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::neon_vqshiftnsu_v8i8: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftnsu.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vqshiftnu.v2i32`, which becomes `vqshrn.u64`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrn_n_u64`
#[doc(alias("llvm.arm.neon.vqshiftnu.v2i32", "vqshrn.u64", "vqshrn_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftnu_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::neon_vqshiftnu_v2i32: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftnu.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vqshiftnu.v4i16`, which becomes `vqshrn.u32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrn_n_u32`
#[doc(alias("llvm.arm.neon.vqshiftnu.v4i16", "vqshrn.u32", "vqshrn_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftnu_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::neon_vqshiftnu_v4i16: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftnu.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vqshiftnu.v8i8`, which becomes `vqshrn.u16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshrn_n_u16`
#[doc(alias("llvm.arm.neon.vqshiftnu.v8i8", "vqshrn.u16", "vqshrn_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftnu_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::neon_vqshiftnu_v8i8: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftnu.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vqshifts.v16i8`, which becomes `vqshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_s8`
#[doc(alias("llvm.arm.neon.vqshifts.v16i8", "vqshl.s8", "vqshlq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshifts.v1i64`, which becomes `vqshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_s64`
#[doc(alias("llvm.arm.neon.vqshifts.v1i64", "vqshl.s64", "vqshl_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshifts.v2i32`, which becomes `vqshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_s32`
#[doc(alias("llvm.arm.neon.vqshifts.v2i32", "vqshl.s32", "vqshl_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshifts.v2i64`, which becomes `vqshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_s64`
#[doc(alias("llvm.arm.neon.vqshifts.v2i64", "vqshl.s64", "vqshlq_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshifts.v4i16`, which becomes `vqshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_s16`
#[doc(alias("llvm.arm.neon.vqshifts.v4i16", "vqshl.s16", "vqshl_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshifts.v4i32`, which becomes `vqshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_s32`
#[doc(alias("llvm.arm.neon.vqshifts.v4i32", "vqshl.s32", "vqshlq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshifts.v8i16`, which becomes `vqshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_s16`
#[doc(alias("llvm.arm.neon.vqshifts.v8i16", "vqshl.s16", "vqshlq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshifts.v8i8`, which becomes `vqshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_s8`
#[doc(alias("llvm.arm.neon.vqshifts.v8i8", "vqshl.s8", "vqshl_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshifts_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshifts.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftsu.v16i8`, which becomes `vqshlu.s8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshluq_n_s8`
#[doc(alias("llvm.arm.neon.vqshiftsu.v16i8", "vqshlu.s8", "vqshluq_n_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v16i8<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::neon_vqshiftsu_v16i8: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i8; 16]) }))
    }
}

/// `llvm.arm.neon.vqshiftsu.v1i64`, which becomes `vqshlu.s64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlu_n_s64`
#[doc(alias("llvm.arm.neon.vqshiftsu.v1i64", "vqshlu.s64", "vqshlu_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v1i64<const IMM1: i32>(a0: i64x1) -> i64x1 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "arm::neon_vqshiftsu_v1i64: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 1]) }))
    }
}

/// `llvm.arm.neon.vqshiftsu.v2i32`, which becomes `vqshlu.s32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlu_n_s32`
#[doc(alias("llvm.arm.neon.vqshiftsu.v2i32", "vqshlu.s32", "vqshlu_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v2i32<const IMM1: i32>(a0: i32x2) -> i32x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::neon_vqshiftsu_v2i32: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 2]) }))
    }
}

/// `llvm.arm.neon.vqshiftsu.v2i64`, which becomes `vqshlu.s64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshluq_n_s64`
#[doc(alias("llvm.arm.neon.vqshiftsu.v2i64", "vqshlu.s64", "vqshluq_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v2i64<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "arm::neon_vqshiftsu_v2i64: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vqshiftsu.v4i16`, which becomes `vqshlu.s16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlu_n_s16`
#[doc(alias("llvm.arm.neon.vqshiftsu.v4i16", "vqshlu.s16", "vqshlu_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v4i16<const IMM1: i32>(a0: i16x4) -> i16x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::neon_vqshiftsu_v4i16: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 4]) }))
    }
}

/// `llvm.arm.neon.vqshiftsu.v4i32`, which becomes `vqshlu.s32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshluq_n_s32`
#[doc(alias("llvm.arm.neon.vqshiftsu.v4i32", "vqshlu.s32", "vqshluq_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v4i32<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "arm::neon_vqshiftsu_v4i32: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vqshiftsu.v8i16`, which becomes `vqshlu.s16`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshluq_n_s16`
#[doc(alias("llvm.arm.neon.vqshiftsu.v8i16", "vqshlu.s16", "vqshluq_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v8i16<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "arm::neon_vqshiftsu_v8i16: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vqshiftsu.v8i8`, which becomes `vqshlu.s8`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlu_n_s8`
#[doc(alias("llvm.arm.neon.vqshiftsu.v8i8", "vqshlu.s8", "vqshlu_n_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftsu_v8i8<const IMM1: i32>(a0: i8x8) -> i8x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "arm::neon_vqshiftsu_v8i8: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftsu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i8; 8]) }))
    }
}

/// `llvm.arm.neon.vqshiftu.v16i8`, which becomes `vqshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_u8`
#[doc(alias("llvm.arm.neon.vqshiftu.v16i8", "vqshl.u8", "vqshlq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftu.v1i64`, which becomes `vqshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_u64`
#[doc(alias("llvm.arm.neon.vqshiftu.v1i64", "vqshl.u64", "vqshl_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftu.v2i32`, which becomes `vqshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_u32`
#[doc(alias("llvm.arm.neon.vqshiftu.v2i32", "vqshl.u32", "vqshl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftu.v2i64`, which becomes `vqshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_u64`
#[doc(alias("llvm.arm.neon.vqshiftu.v2i64", "vqshl.u64", "vqshlq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftu.v4i16`, which becomes `vqshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_u16`
#[doc(alias("llvm.arm.neon.vqshiftu.v4i16", "vqshl.u16", "vqshl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftu.v4i32`, which becomes `vqshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_u32`
#[doc(alias("llvm.arm.neon.vqshiftu.v4i32", "vqshl.u32", "vqshlq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftu.v8i16`, which becomes `vqshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshlq_u16`
#[doc(alias("llvm.arm.neon.vqshiftu.v8i16", "vqshl.u16", "vqshlq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vqshiftu.v8i8`, which becomes `vqshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vqshl_u8`
#[doc(alias("llvm.arm.neon.vqshiftu.v8i8", "vqshl.u8", "vqshl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vqshiftu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vqshiftu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vraddhn.v2i32`, which becomes `vraddhn.i64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vraddhn_s64`, `vraddhn_u64`
#[doc(alias("llvm.arm.neon.vraddhn.v2i32", "vraddhn.i64", "vraddhn_s64", "vraddhn_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vraddhn_v2i32(a0: i64x2, a1: i64x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vraddhn.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vraddhn.v4i16`, which becomes `vraddhn.i32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vraddhn_s32`, `vraddhn_u32`
#[doc(alias("llvm.arm.neon.vraddhn.v4i16", "vraddhn.i32", "vraddhn_s32", "vraddhn_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vraddhn_v4i16(a0: i32x4, a1: i32x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vraddhn.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vraddhn.v8i8`, which becomes `vraddhn.i16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vraddhn_s16`, `vraddhn_u16`
#[doc(alias("llvm.arm.neon.vraddhn.v8i8", "vraddhn.i16", "vraddhn_s16", "vraddhn_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vraddhn_v8i8(a0: i16x8, a1: i16x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vraddhn.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrecpe.v2f32`, which becomes `vrecpe.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrecpe_f32`
#[doc(alias("llvm.arm.neon.vrecpe.v2f32", "vrecpe.f32", "vrecpe_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrecpe_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrecpe.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrecpe.v2i32`, which becomes `vrecpe.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrecpe_u32`
#[doc(alias("llvm.arm.neon.vrecpe.v2i32", "vrecpe.u32", "vrecpe_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrecpe_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrecpe.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrecpe.v4f32`, which becomes `vrecpe.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrecpeq_f32`
#[doc(alias("llvm.arm.neon.vrecpe.v4f32", "vrecpe.f32", "vrecpeq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrecpe_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrecpe.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrecpe.v4i32`, which becomes `vrecpe.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrecpeq_u32`
#[doc(alias("llvm.arm.neon.vrecpe.v4i32", "vrecpe.u32", "vrecpeq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrecpe_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrecpe.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrecps.v2f32`, which becomes `vrecps.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrecps_f32`
#[doc(alias("llvm.arm.neon.vrecps.v2f32", "vrecps.f32", "vrecps_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrecps_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrecps.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrecps.v4f32`, which becomes `vrecps.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrecpsq_f32`
#[doc(alias("llvm.arm.neon.vrecps.v4f32", "vrecps.f32", "vrecpsq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrecps_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrecps.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhadds.v16i8`, which becomes `vrhadd.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhaddq_s8`
#[doc(alias("llvm.arm.neon.vrhadds.v16i8", "vrhadd.s8", "vrhaddq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhadds_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhadds.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhadds.v2i32`, which becomes `vrhadd.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhadd_s32`
#[doc(alias("llvm.arm.neon.vrhadds.v2i32", "vrhadd.s32", "vrhadd_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhadds_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhadds.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhadds.v4i16`, which becomes `vrhadd.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhadd_s16`
#[doc(alias("llvm.arm.neon.vrhadds.v4i16", "vrhadd.s16", "vrhadd_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhadds_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhadds.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhadds.v4i32`, which becomes `vrhadd.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhaddq_s32`
#[doc(alias("llvm.arm.neon.vrhadds.v4i32", "vrhadd.s32", "vrhaddq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhadds_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhadds.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhadds.v8i16`, which becomes `vrhadd.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhaddq_s16`
#[doc(alias("llvm.arm.neon.vrhadds.v8i16", "vrhadd.s16", "vrhaddq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhadds_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhadds.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhadds.v8i8`, which becomes `vrhadd.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhadd_s8`
#[doc(alias("llvm.arm.neon.vrhadds.v8i8", "vrhadd.s8", "vrhadd_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhadds_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhadds.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhaddu.v16i8`, which becomes `vrhadd.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhaddq_u8`
#[doc(alias("llvm.arm.neon.vrhaddu.v16i8", "vrhadd.u8", "vrhaddq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhaddu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhaddu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhaddu.v2i32`, which becomes `vrhadd.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhadd_u32`
#[doc(alias("llvm.arm.neon.vrhaddu.v2i32", "vrhadd.u32", "vrhadd_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhaddu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhaddu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhaddu.v4i16`, which becomes `vrhadd.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhadd_u16`
#[doc(alias("llvm.arm.neon.vrhaddu.v4i16", "vrhadd.u16", "vrhadd_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhaddu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhaddu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhaddu.v4i32`, which becomes `vrhadd.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhaddq_u32`
#[doc(alias("llvm.arm.neon.vrhaddu.v4i32", "vrhadd.u32", "vrhaddq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhaddu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhaddu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhaddu.v8i16`, which becomes `vrhadd.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhaddq_u16`
#[doc(alias("llvm.arm.neon.vrhaddu.v8i16", "vrhadd.u16", "vrhaddq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhaddu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhaddu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrhaddu.v8i8`, which becomes `vrhadd.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrhadd_u8`
#[doc(alias("llvm.arm.neon.vrhaddu.v8i8", "vrhadd.u8", "vrhadd_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrhaddu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrhaddu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftn.v2i32`, which becomes `vrshrn.i64`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshrn_n_s64`
#[doc(alias("llvm.arm.neon.vrshiftn.v2i32", "vrshrn.i64", "vrshrn_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftn_v2i32<const IMM1: i32>(a0: i64x2) -> i32x2 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "arm::neon_vrshiftn_v2i32: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftn.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vrshiftn.v4i16`, which becomes `vrshrn.i32`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshrn_n_s32`
#[doc(alias("llvm.arm.neon.vrshiftn.v4i16", "vrshrn.i32", "vrshrn_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftn_v4i16<const IMM1: i32>(a0: i32x4) -> i16x4 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "arm::neon_vrshiftn_v4i16: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftn.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vrshiftn.v8i8`, which becomes `vrshrn.i16`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshrn_n_s16`
#[doc(alias("llvm.arm.neon.vrshiftn.v8i8", "vrshrn.i16", "vrshrn_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftn_v8i8<const IMM1: i32>(a0: i16x8) -> i8x8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "arm::neon_vrshiftn_v8i8: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftn.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), const { Simd([IMM1 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vrshifts.v16i8`, which becomes `vrshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_s8`
#[doc(alias("llvm.arm.neon.vrshifts.v16i8", "vrshl.s8", "vrshlq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshifts.v1i64`, which becomes `vrshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_s64`
#[doc(alias("llvm.arm.neon.vrshifts.v1i64", "vrshl.s64", "vrshl_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshifts.v2i32`, which becomes `vrshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_s32`
#[doc(alias("llvm.arm.neon.vrshifts.v2i32", "vrshl.s32", "vrshl_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshifts.v2i64`, which becomes `vrshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_s64`
#[doc(alias("llvm.arm.neon.vrshifts.v2i64", "vrshl.s64", "vrshlq_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshifts.v4i16`, which becomes `vrshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_s16`
#[doc(alias("llvm.arm.neon.vrshifts.v4i16", "vrshl.s16", "vrshl_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshifts.v4i32`, which becomes `vrshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_s32`
#[doc(alias("llvm.arm.neon.vrshifts.v4i32", "vrshl.s32", "vrshlq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshifts.v8i16`, which becomes `vrshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_s16`
#[doc(alias("llvm.arm.neon.vrshifts.v8i16", "vrshl.s16", "vrshlq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshifts.v8i8`, which becomes `vrshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_s8`
#[doc(alias("llvm.arm.neon.vrshifts.v8i8", "vrshl.s8", "vrshl_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshifts_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshifts.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v16i8`, which becomes `vrshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_u8`
#[doc(alias("llvm.arm.neon.vrshiftu.v16i8", "vrshl.u8", "vrshlq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v1i64`, which becomes `vrshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_u64`
#[doc(alias("llvm.arm.neon.vrshiftu.v1i64", "vrshl.u64", "vrshl_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v2i32`, which becomes `vrshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_u32`
#[doc(alias("llvm.arm.neon.vrshiftu.v2i32", "vrshl.u32", "vrshl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v2i64`, which becomes `vrshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_u64`
#[doc(alias("llvm.arm.neon.vrshiftu.v2i64", "vrshl.u64", "vrshlq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v4i16`, which becomes `vrshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_u16`
#[doc(alias("llvm.arm.neon.vrshiftu.v4i16", "vrshl.u16", "vrshl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v4i32`, which becomes `vrshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_u32`
#[doc(alias("llvm.arm.neon.vrshiftu.v4i32", "vrshl.u32", "vrshlq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v8i16`, which becomes `vrshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshlq_u16`
#[doc(alias("llvm.arm.neon.vrshiftu.v8i16", "vrshl.u16", "vrshlq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrshiftu.v8i8`, which becomes `vrshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrshl_u8`
#[doc(alias("llvm.arm.neon.vrshiftu.v8i8", "vrshl.u8", "vrshl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrshiftu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrshiftu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrsqrte.v2f32`, which becomes `vrsqrte.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsqrte_f32`
#[doc(alias("llvm.arm.neon.vrsqrte.v2f32", "vrsqrte.f32", "vrsqrte_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsqrte_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsqrte.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrsqrte.v2i32`, which becomes `vrsqrte.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsqrte_u32`
#[doc(alias("llvm.arm.neon.vrsqrte.v2i32", "vrsqrte.u32", "vrsqrte_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsqrte_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsqrte.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrsqrte.v4f32`, which becomes `vrsqrte.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsqrteq_f32`
#[doc(alias("llvm.arm.neon.vrsqrte.v4f32", "vrsqrte.f32", "vrsqrteq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsqrte_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsqrte.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrsqrte.v4i32`, which becomes `vrsqrte.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsqrteq_u32`
#[doc(alias("llvm.arm.neon.vrsqrte.v4i32", "vrsqrte.u32", "vrsqrteq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsqrte_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsqrte.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arm.neon.vrsqrts.v2f32`, which becomes `vrsqrts.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsqrts_f32`
#[doc(alias("llvm.arm.neon.vrsqrts.v2f32", "vrsqrts.f32", "vrsqrts_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsqrts_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsqrts.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrsqrts.v4f32`, which becomes `vrsqrts.f32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsqrtsq_f32`
#[doc(alias("llvm.arm.neon.vrsqrts.v4f32", "vrsqrts.f32", "vrsqrtsq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsqrts_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsqrts.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrsubhn.v2i32`, which becomes `vrsubhn.i64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsubhn_s64`
#[doc(alias("llvm.arm.neon.vrsubhn.v2i32", "vrsubhn.i64", "vrsubhn_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsubhn_v2i32(a0: i64x2, a1: i64x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsubhn.v2i32", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrsubhn.v4i16`, which becomes `vrsubhn.i32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsubhn_s32`
#[doc(alias("llvm.arm.neon.vrsubhn.v4i16", "vrsubhn.i32", "vrsubhn_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsubhn_v4i16(a0: i32x4, a1: i32x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsubhn.v4i16", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vrsubhn.v8i8`, which becomes `vrsubhn.i16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vrsubhn_s16`
#[doc(alias("llvm.arm.neon.vrsubhn.v8i8", "vrsubhn.i16", "vrsubhn_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vrsubhn_v8i8(a0: i16x8, a1: i16x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vrsubhn.v8i8", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftins.v16i8`, which becomes `vsli.8`. Needs `nightly`.
///
/// - `IMM2`: -7 to 8
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v16i8", "vsli.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v16i8<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= -7 && IMM2 <= 8, "arm::neon_vshiftins_v16i8: IMM2 must be -7 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i8; 16]) }))
    }
}

/// `llvm.arm.neon.vshiftins.v1i64`, which becomes `vsli.64`. Needs `nightly`.
///
/// - `IMM2`: -63 to 64
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v1i64", "vsli.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v1i64<const IMM2: i32>(a0: i64x1, a1: i64x1) -> i64x1 {
    const { check(IMM2 >= -63 && IMM2 <= 64, "arm::neon_vshiftins_v1i64: IMM2 must be -63 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i64; 1]) }))
    }
}

/// `llvm.arm.neon.vshiftins.v2i32`, which becomes `vsli.32`. Needs `nightly`.
///
/// - `IMM2`: -31 to 32
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v2i32", "vsli.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v2i32<const IMM2: i32>(a0: i32x2, a1: i32x2) -> i32x2 {
    const { check(IMM2 >= -31 && IMM2 <= 32, "arm::neon_vshiftins_v2i32: IMM2 must be -31 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i32; 2]) }))
    }
}

/// `llvm.arm.neon.vshiftins.v2i64`, which becomes `vsli.64`. Needs `nightly`.
///
/// - `IMM2`: -63 to 64
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v2i64", "vsli.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v2i64<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= -63 && IMM2 <= 64, "arm::neon_vshiftins_v2i64: IMM2 must be -63 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i64; 2]) }))
    }
}

/// `llvm.arm.neon.vshiftins.v4i16`, which becomes `vsli.16`. Needs `nightly`.
///
/// - `IMM2`: -15 to 16
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v4i16", "vsli.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v4i16<const IMM2: i32>(a0: i16x4, a1: i16x4) -> i16x4 {
    const { check(IMM2 >= -15 && IMM2 <= 16, "arm::neon_vshiftins_v4i16: IMM2 must be -15 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i16; 4]) }))
    }
}

/// `llvm.arm.neon.vshiftins.v4i32`, which becomes `vsli.32`. Needs `nightly`.
///
/// - `IMM2`: -31 to 32
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v4i32", "vsli.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= -31 && IMM2 <= 32, "arm::neon_vshiftins_v4i32: IMM2 must be -31 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i32; 4]) }))
    }
}

/// `llvm.arm.neon.vshiftins.v8i16`, which becomes `vsli.16`. Needs `nightly`.
///
/// - `IMM2`: -15 to 16
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v8i16", "vsli.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v8i16<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= -15 && IMM2 <= 16, "arm::neon_vshiftins_v8i16: IMM2 must be -15 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i16; 8]) }))
    }
}

/// `llvm.arm.neon.vshiftins.v8i8`, which becomes `vsli.8`. Needs `nightly`.
///
/// - `IMM2`: -7 to 8
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vshiftins.v8i8", "vsli.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftins_v8i8<const IMM2: i32>(a0: i8x8, a1: i8x8) -> i8x8 {
    const { check(IMM2 >= -7 && IMM2 <= 8, "arm::neon_vshiftins_v8i8: IMM2 must be -7 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftins.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { Simd([IMM2 as i8; 8]) }))
    }
}

/// `llvm.arm.neon.vshifts.v16i8`, which becomes `vshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_s8`
#[doc(alias("llvm.arm.neon.vshifts.v16i8", "vshl.s8", "vshlq_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshifts.v1i64`, which becomes `vshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_s64`
#[doc(alias("llvm.arm.neon.vshifts.v1i64", "vshl.s64", "vshl_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshifts.v2i32`, which becomes `vshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_s32`
#[doc(alias("llvm.arm.neon.vshifts.v2i32", "vshl.s32", "vshl_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshifts.v2i64`, which becomes `vshl.s64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_s64`
#[doc(alias("llvm.arm.neon.vshifts.v2i64", "vshl.s64", "vshlq_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshifts.v4i16`, which becomes `vshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_s16`
#[doc(alias("llvm.arm.neon.vshifts.v4i16", "vshl.s16", "vshl_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshifts.v4i32`, which becomes `vshl.s32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_s32`
#[doc(alias("llvm.arm.neon.vshifts.v4i32", "vshl.s32", "vshlq_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshifts.v8i16`, which becomes `vshl.s16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_s16`
#[doc(alias("llvm.arm.neon.vshifts.v8i16", "vshl.s16", "vshlq_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshifts.v8i8`, which becomes `vshl.s8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_s8`
#[doc(alias("llvm.arm.neon.vshifts.v8i8", "vshl.s8", "vshl_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshifts_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshifts.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v16i8`, which becomes `vshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_u8`
#[doc(alias("llvm.arm.neon.vshiftu.v16i8", "vshl.u8", "vshlq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v1i64`, which becomes `vshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_u64`
#[doc(alias("llvm.arm.neon.vshiftu.v1i64", "vshl.u64", "vshl_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v1i64(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v1i64", fn(Simd<i64, 1>, Simd<i64, 1>) -> Simd<i64, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v2i32`, which becomes `vshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_u32`
#[doc(alias("llvm.arm.neon.vshiftu.v2i32", "vshl.u32", "vshl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v2i64`, which becomes `vshl.u64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_u64`
#[doc(alias("llvm.arm.neon.vshiftu.v2i64", "vshl.u64", "vshlq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v4i16`, which becomes `vshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_u16`
#[doc(alias("llvm.arm.neon.vshiftu.v4i16", "vshl.u16", "vshl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v4i32`, which becomes `vshl.u32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_u32`
#[doc(alias("llvm.arm.neon.vshiftu.v4i32", "vshl.u32", "vshlq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v8i16`, which becomes `vshl.u16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshlq_u16`
#[doc(alias("llvm.arm.neon.vshiftu.v8i16", "vshl.u16", "vshlq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vshiftu.v8i8`, which becomes `vshl.u8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vshl_u8`
#[doc(alias("llvm.arm.neon.vshiftu.v8i8", "vshl.u8", "vshl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vshiftu_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vshiftu.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vst1.p0.v16i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v16i8", "vst1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v16i8<const IMM2: i32>(a0: *mut u8, a1: i8x16) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v16i8: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v16i8", fn(*mut u8, Simd<i8, 16>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v1i64`, which becomes `vst1.64`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v1i64", "vst1.64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v1i64<const IMM2: i32>(a0: *mut u8, a1: i64x1) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v1i64: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v1i64", fn(*mut u8, Simd<i64, 1>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v2f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v2f32", "vst1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v2f32<const IMM2: i32>(a0: *mut u8, a1: f32x2) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v2f32: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v2f32", fn(*mut u8, Simd<f32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v2i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v2i32", "vst1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v2i32<const IMM2: i32>(a0: *mut u8, a1: i32x2) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v2i32: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v2i32", fn(*mut u8, Simd<i32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v4f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v4f16", "vst1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v4f16<const IMM2: i32>(a0: *mut u8, a1: f16x4) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v4f16: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v4f16", fn(*mut u8, Simd<f16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v4f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v4f32", "vst1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v4f32<const IMM2: i32>(a0: *mut u8, a1: f32x4) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v4f32: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v4f32", fn(*mut u8, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v4i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v4i16", "vst1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v4i16<const IMM2: i32>(a0: *mut u8, a1: i16x4) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v4i16: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v4i16", fn(*mut u8, Simd<i16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v4i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v4i32", "vst1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v4i32<const IMM2: i32>(a0: *mut u8, a1: i32x4) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v4i32: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v4i32", fn(*mut u8, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v8f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v8f16", "vst1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v8f16<const IMM2: i32>(a0: *mut u8, a1: f16x8) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v8f16: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v8f16", fn(*mut u8, Simd<f16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v8i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v8i16", "vst1.16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v8i16<const IMM2: i32>(a0: *mut u8, a1: i16x8) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v8i16: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v8i16", fn(*mut u8, Simd<i16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1.p0.v8i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - `IMM2`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1.p0.v8i8", "vst1.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1_v8i8<const IMM2: i32>(a0: *mut u8, a1: i8x8) {
    const { check(IMM2 == 1 || IMM2 == 2 || IMM2 == 4 || IMM2 == 8 || IMM2 == 16 || IMM2 == 32, "arm::neon_vst1_v8i8: IMM2 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1.p0.v8i8", fn(*mut u8, Simd<i8, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), IMM2)
    }
}

/// `llvm.arm.neon.vst1x2.p0.v16i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s8_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v16i8", "vst1.8", "vst1q_s8_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v16i8(a0: *mut u8, a1: i8x16, a2: i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v1i64`, which becomes `vst1.64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s64_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v1i64", "vst1.64", "vst1_s64_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v1i64(a0: *mut u8, a1: i64x1, a2: i64x1) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v1i64", fn(*mut u8, Simd<i64, 1>, Simd<i64, 1>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v2f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_f32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v2f32", "vst1.32", "vst1_f32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v2f32(a0: *mut u8, a1: f32x2, a2: f32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v2i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v2i32", "vst1.32", "vst1_s32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v2i32(a0: *mut u8, a1: i32x2, a2: i32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v4f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst1_f16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v4f16", "vst1.16", "vst1_f16_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v4f16(a0: *mut u8, a1: f16x4, a2: f16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v4f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_f32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v4f32", "vst1.32", "vst1q_f32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v4f32(a0: *mut u8, a1: f32x4, a2: f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v4i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v4i16", "vst1.16", "vst1_s16_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v4i16(a0: *mut u8, a1: i16x4, a2: i16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v4i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s32_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v4i32", "vst1.32", "vst1q_s32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v4i32(a0: *mut u8, a1: i32x4, a2: i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v8f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_f16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v8f16", "vst1.16", "vst1q_f16_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v8f16(a0: *mut u8, a1: f16x8, a2: f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v8i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s16_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v8i16", "vst1.16", "vst1q_s16_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v8i16(a0: *mut u8, a1: i16x8, a2: i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x2.p0.v8i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s8_x2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x2.p0.v8i8", "vst1.8", "vst1_s8_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x2_v8i8(a0: *mut u8, a1: i8x8, a2: i8x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x2.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v16i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s8_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v16i8", "vst1.8", "vst1q_s8_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v16i8(a0: *mut u8, a1: i8x16, a2: i8x16, a3: i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v1i64`, which becomes `vst1.64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s64_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v1i64", "vst1.64", "vst1_s64_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v1i64(a0: *mut u8, a1: i64x1, a2: i64x1, a3: i64x1) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v1i64", fn(*mut u8, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v2f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v2f32", "vst1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v2f32(a0: *mut u8, a1: f32x2, a2: f32x2, a3: f32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v2i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s32_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v2i32", "vst1.32", "vst1_s32_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v2i32(a0: *mut u8, a1: i32x2, a2: i32x2, a3: i32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v4f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst1_f16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v4f16", "vst1.16", "vst1_f16_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v4f16(a0: *mut u8, a1: f16x4, a2: f16x4, a3: f16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v4f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v4f32", "vst1.32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v4f32(a0: *mut u8, a1: f32x4, a2: f32x4, a3: f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v4i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v4i16", "vst1.16", "vst1_s16_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v4i16(a0: *mut u8, a1: i16x4, a2: i16x4, a3: i16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v4i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s32_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v4i32", "vst1.32", "vst1q_s32_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v4i32(a0: *mut u8, a1: i32x4, a2: i32x4, a3: i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v8f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_f16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v8f16", "vst1.16", "vst1q_f16_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v8f16(a0: *mut u8, a1: f16x8, a2: f16x8, a3: f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v8i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s16_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v8i16", "vst1.16", "vst1q_s16_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v8i16(a0: *mut u8, a1: i16x8, a2: i16x8, a3: i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x3.p0.v8i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s8_x3`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x3.p0.v8i8", "vst1.8", "vst1_s8_x3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x3_v8i8(a0: *mut u8, a1: i8x8, a2: i8x8, a3: i8x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x3.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v16i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s8_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v16i8", "vst1.8", "vst1q_s8_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v16i8(a0: *mut u8, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v1i64`, which becomes `vst1.64`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s64_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v1i64", "vst1.64", "vst1_s64_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v1i64(a0: *mut u8, a1: i64x1, a2: i64x1, a3: i64x1, a4: i64x1) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v1i64", fn(*mut u8, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v2f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_f32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v2f32", "vst1.32", "vst1_f32_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v2f32(a0: *mut u8, a1: f32x2, a2: f32x2, a3: f32x2, a4: f32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v2i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v2i32", "vst1.32", "vst1_s32_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v2i32(a0: *mut u8, a1: i32x2, a2: i32x2, a3: i32x2, a4: i32x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v4f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst1_f16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v4f16", "vst1.16", "vst1_f16_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v4f16(a0: *mut u8, a1: f16x4, a2: f16x4, a3: f16x4, a4: f16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v4f32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_f32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v4f32", "vst1.32", "vst1q_f32_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v4f32(a0: *mut u8, a1: f32x4, a2: f32x4, a3: f32x4, a4: f32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v4i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v4i16", "vst1.16", "vst1_s16_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v4i16(a0: *mut u8, a1: i16x4, a2: i16x4, a3: i16x4, a4: i16x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v4i32`, which becomes `vst1.32`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s32_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v4i32", "vst1.32", "vst1q_s32_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v4i32(a0: *mut u8, a1: i32x4, a2: i32x4, a3: i32x4, a4: i32x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v8f16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_f16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v8f16", "vst1.16", "vst1q_f16_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v8f16(a0: *mut u8, a1: f16x8, a2: f16x8, a3: f16x8, a4: f16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v8i16`, which becomes `vst1.16`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1q_s16_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v8i16", "vst1.16", "vst1q_s16_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v8i16(a0: *mut u8, a1: i16x8, a2: i16x8, a3: i16x8, a4: i16x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst1x4.p0.v8i8`, which becomes `vst1.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst1_s8_x4`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst1x4.p0.v8i8", "vst1.8", "vst1_s8_x4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst1x4_v8i8(a0: *mut u8, a1: i8x8, a2: i8x8, a3: i8x8, a4: i8x8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst1x4.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.arm.neon.vst2.p0.v16i8`, which becomes `vst2.8`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v16i8", "vst2.8", "vst2q_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v16i8<const IMM3: i32>(a0: *mut u8, a1: i8x16, a2: i8x16) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v16i8: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v1i64`, which becomes `vst1.64`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v1i64", "vst1.64", "vst2_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v1i64<const IMM3: i32>(a0: *mut u8, a1: i64x1, a2: i64x1) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v1i64: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v1i64", fn(*mut u8, Simd<i64, 1>, Simd<i64, 1>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v2f32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v2f32", "vst2.32", "vst2_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v2f32<const IMM3: i32>(a0: *mut u8, a1: f32x2, a2: f32x2) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v2f32: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v2i32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v2i32", "vst2.32", "vst2_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v2i32<const IMM3: i32>(a0: *mut u8, a1: i32x2, a2: i32x2) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v2i32: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v4f16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst2_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v4f16", "vst2.16", "vst2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v4f16<const IMM3: i32>(a0: *mut u8, a1: f16x4, a2: f16x4) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v4f16: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v4f32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v4f32", "vst2.32", "vst2q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v4f32<const IMM3: i32>(a0: *mut u8, a1: f32x4, a2: f32x4) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v4f32: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v4i16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v4i16", "vst2.16", "vst2_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v4i16<const IMM3: i32>(a0: *mut u8, a1: i16x4, a2: i16x4) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v4i16: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v4i32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v4i32", "vst2.32", "vst2q_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v4i32<const IMM3: i32>(a0: *mut u8, a1: i32x4, a2: i32x4) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v4i32: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v8f16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v8f16", "vst2.16", "vst2q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v8f16<const IMM3: i32>(a0: *mut u8, a1: f16x8, a2: f16x8) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v8f16: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v8i16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v8i16", "vst2.16", "vst2q_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v8i16<const IMM3: i32>(a0: *mut u8, a1: i16x8, a2: i16x8) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v8i16: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2.p0.v8i8`, which becomes `vst2.8`. Needs `nightly`.
///
/// - `IMM3`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2.p0.v8i8", "vst2.8", "vst2_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2_v8i8<const IMM3: i32>(a0: *mut u8, a1: i8x8, a2: i8x8) {
    const { check(IMM3 == 1 || IMM3 == 2 || IMM3 == 4 || IMM3 == 8 || IMM3 == 16 || IMM3 == 32, "arm::neon_vst2_v8i8: IMM3 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v2f32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v2f32", "vst2.32", "vst2_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v2f32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: f32x2, a2: f32x2) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::neon_vst2lane_v2f32: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v2f32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v2i32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v2i32", "vst2.32", "vst2_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v2i32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x2, a2: i32x2) {
    const { check(IMM3 >= 0 && IMM3 <= 1, "arm::neon_vst2lane_v2i32: IMM3 must be 0 to 1") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v2i32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v4f16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst2_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v4f16", "vst2.16", "vst2_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v4f16<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: f16x4, a2: f16x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vst2lane_v4f16: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v4f16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v4f32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v4f32", "vst2.32", "vst2q_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v4f32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: f32x4, a2: f32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vst2lane_v4f32: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v4f32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v4i16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v4i16", "vst2.16", "vst2_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v4i16<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x4, a2: i16x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vst2lane_v4i16: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v4i16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v4i32`, which becomes `vst2.32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v4i32", "vst2.32", "vst2q_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v4i32<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4) {
    const { check(IMM3 >= 0 && IMM3 <= 3, "arm::neon_vst2lane_v4i32: IMM3 must be 0 to 3") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v4i32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v8f16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v8f16", "vst2.16", "vst2q_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v8f16<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: f16x8, a2: f16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::neon_vst2lane_v8f16: IMM3 must be 0 to 7") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v8f16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v8i16`, which becomes `vst2.16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2q_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v8i16", "vst2.16", "vst2q_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v8i16<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: i16x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::neon_vst2lane_v8i16: IMM3 must be 0 to 7") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v8i16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst2lane.p0.v8i8`, which becomes `vst2.8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst2_lane_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst2lane.p0.v8i8", "vst2.8", "vst2_lane_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst2lane_v8i8<const IMM3: i32, const IMM4: i32>(a0: *mut u8, a1: i8x8, a2: i8x8) {
    const { check(IMM3 >= 0 && IMM3 <= 7, "arm::neon_vst2lane_v8i8: IMM3 must be 0 to 7") };
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst2lane_v8i8: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst2lane.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), IMM3, IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v16i8`, which becomes `vst3.8`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v16i8", "vst3.8", "vst3q_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v16i8<const IMM4: i32>(a0: *mut u8, a1: i8x16, a2: i8x16, a3: i8x16) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v16i8: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v1i64`, which becomes `vst1.64`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v1i64", "vst1.64", "vst3_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v1i64<const IMM4: i32>(a0: *mut u8, a1: i64x1, a2: i64x1, a3: i64x1) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v1i64: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v1i64", fn(*mut u8, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v2f32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v2f32", "vst3.32", "vst3_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v2f32<const IMM4: i32>(a0: *mut u8, a1: f32x2, a2: f32x2, a3: f32x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v2f32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v2i32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v2i32", "vst3.32", "vst3_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v2i32<const IMM4: i32>(a0: *mut u8, a1: i32x2, a2: i32x2, a3: i32x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v2i32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v4f16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst3_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v4f16", "vst3.16", "vst3_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v4f16<const IMM4: i32>(a0: *mut u8, a1: f16x4, a2: f16x4, a3: f16x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v4f16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v4f32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v4f32", "vst3.32", "vst3q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v4f32<const IMM4: i32>(a0: *mut u8, a1: f32x4, a2: f32x4, a3: f32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v4f32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v4i16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v4i16", "vst3.16", "vst3_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v4i16<const IMM4: i32>(a0: *mut u8, a1: i16x4, a2: i16x4, a3: i16x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v4i16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v4i32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v4i32", "vst3.32", "vst3q_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v4i32<const IMM4: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a3: i32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v4i32: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v8f16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v8f16", "vst3.16", "vst3q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v8f16<const IMM4: i32>(a0: *mut u8, a1: f16x8, a2: f16x8, a3: f16x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v8f16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v8i16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v8i16", "vst3.16", "vst3q_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v8i16<const IMM4: i32>(a0: *mut u8, a1: i16x8, a2: i16x8, a3: i16x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v8i16: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3.p0.v8i8`, which becomes `vst3.8`. Needs `nightly`.
///
/// - `IMM4`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3.p0.v8i8", "vst3.8", "vst3_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3_v8i8<const IMM4: i32>(a0: *mut u8, a1: i8x8, a2: i8x8, a3: i8x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8 || IMM4 == 16 || IMM4 == 32, "arm::neon_vst3_v8i8: IMM4 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v2f32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v2f32", "vst3.32", "vst3_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v2f32<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: f32x2, a2: f32x2, a3: f32x2) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::neon_vst3lane_v2f32: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v2f32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v2i32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 1
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v2i32", "vst3.32", "vst3_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v2i32<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: i32x2, a2: i32x2, a3: i32x2) {
    const { check(IMM4 >= 0 && IMM4 <= 1, "arm::neon_vst3lane_v2i32: IMM4 must be 0 to 1") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v2i32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v4f16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst3_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v4f16", "vst3.16", "vst3_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v4f16<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: f16x4, a2: f16x4, a3: f16x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vst3lane_v4f16: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v4f16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v4f32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v4f32", "vst3.32", "vst3q_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v4f32<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: f32x4, a2: f32x4, a3: f32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vst3lane_v4f32: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v4f32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v4i16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v4i16", "vst3.16", "vst3_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v4i16<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: i16x4, a2: i16x4, a3: i16x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vst3lane_v4i16: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v4i16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v4i32`, which becomes `vst3.32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v4i32", "vst3.32", "vst3q_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v4i32<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a3: i32x4) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "arm::neon_vst3lane_v4i32: IMM4 must be 0 to 3") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v4i32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v8f16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v8f16", "vst3.16", "vst3q_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v8f16<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: f16x8, a2: f16x8, a3: f16x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::neon_vst3lane_v8f16: IMM4 must be 0 to 7") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v8f16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v8i16`, which becomes `vst3.16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3q_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v8i16", "vst3.16", "vst3q_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v8i16<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: i16x8, a2: i16x8, a3: i16x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::neon_vst3lane_v8i16: IMM4 must be 0 to 7") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v8i16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst3lane.p0.v8i8`, which becomes `vst3.8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst3_lane_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst3lane.p0.v8i8", "vst3.8", "vst3_lane_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst3lane_v8i8<const IMM4: i32, const IMM5: i32>(a0: *mut u8, a1: i8x8, a2: i8x8, a3: i8x8) {
    const { check(IMM4 >= 0 && IMM4 <= 7, "arm::neon_vst3lane_v8i8: IMM4 must be 0 to 7") };
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst3lane_v8i8: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst3lane.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v16i8`, which becomes `vst4.8`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v16i8", "vst4.8", "vst4q_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v16i8<const IMM5: i32>(a0: *mut u8, a1: i8x16, a2: i8x16, a3: i8x16, a4: i8x16) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v16i8: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v16i8", fn(*mut u8, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v1i64`, which becomes `vst1.64`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_s64`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v1i64", "vst1.64", "vst4_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v1i64<const IMM5: i32>(a0: *mut u8, a1: i64x1, a2: i64x1, a3: i64x1, a4: i64x1) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v1i64: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v1i64", fn(*mut u8, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, Simd<i64, 1>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v2f32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v2f32", "vst4.32", "vst4_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v2f32<const IMM5: i32>(a0: *mut u8, a1: f32x2, a2: f32x2, a3: f32x2, a4: f32x2) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v2f32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v2i32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v2i32", "vst4.32", "vst4_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v2i32<const IMM5: i32>(a0: *mut u8, a1: i32x2, a2: i32x2, a3: i32x2, a4: i32x2) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v2i32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v4f16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst4_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v4f16", "vst4.16", "vst4_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v4f16<const IMM5: i32>(a0: *mut u8, a1: f16x4, a2: f16x4, a3: f16x4, a4: f16x4) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v4f16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v4f32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v4f32", "vst4.32", "vst4q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v4f32<const IMM5: i32>(a0: *mut u8, a1: f32x4, a2: f32x4, a3: f32x4, a4: f32x4) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v4f32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v4i16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v4i16", "vst4.16", "vst4_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v4i16<const IMM5: i32>(a0: *mut u8, a1: i16x4, a2: i16x4, a3: i16x4, a4: i16x4) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v4i16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v4i32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v4i32", "vst4.32", "vst4q_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v4i32<const IMM5: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a3: i32x4, a4: i32x4) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v4i32: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v8f16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v8f16", "vst4.16", "vst4q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v8f16<const IMM5: i32>(a0: *mut u8, a1: f16x8, a2: f16x8, a3: f16x8, a4: f16x8) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v8f16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v8i16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v8i16", "vst4.16", "vst4q_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v8i16<const IMM5: i32>(a0: *mut u8, a1: i16x8, a2: i16x8, a3: i16x8, a4: i16x8) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v8i16: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4.p0.v8i8`, which becomes `vst4.8`. Needs `nightly`.
///
/// - `IMM5`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4.p0.v8i8", "vst4.8", "vst4_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4_v8i8<const IMM5: i32>(a0: *mut u8, a1: i8x8, a2: i8x8, a3: i8x8, a4: i8x8) {
    const { check(IMM5 == 1 || IMM5 == 2 || IMM5 == 4 || IMM5 == 8 || IMM5 == 16 || IMM5 == 32, "arm::neon_vst4_v8i8: IMM5 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v2f32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 1
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v2f32", "vst4.32", "vst4_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v2f32<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: f32x2, a2: f32x2, a3: f32x2, a4: f32x2) {
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::neon_vst4lane_v2f32: IMM5 must be 0 to 1") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v2f32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v2f32", fn(*mut u8, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v2i32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 1
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v2i32", "vst4.32", "vst4_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v2i32<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: i32x2, a2: i32x2, a3: i32x2, a4: i32x2) {
    const { check(IMM5 >= 0 && IMM5 <= 1, "arm::neon_vst4lane_v2i32: IMM5 must be 0 to 1") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v2i32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v2i32", fn(*mut u8, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v4f16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst4_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v4f16", "vst4.16", "vst4_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v4f16<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: f16x4, a2: f16x4, a3: f16x4, a4: f16x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vst4lane_v4f16: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v4f16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v4f16", fn(*mut u8, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v4f32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_lane_f32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v4f32", "vst4.32", "vst4q_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v4f32<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: f32x4, a2: f32x4, a3: f32x4, a4: f32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vst4lane_v4f32: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v4f32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v4f32", fn(*mut u8, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v4i16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v4i16", "vst4.16", "vst4_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v4i16<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: i16x4, a2: i16x4, a3: i16x4, a4: i16x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vst4lane_v4i16: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v4i16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v4i16", fn(*mut u8, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v4i32`, which becomes `vst4.32`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_lane_s32`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v4i32", "vst4.32", "vst4q_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v4i32<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: i32x4, a2: i32x4, a3: i32x4, a4: i32x4) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "arm::neon_vst4lane_v4i32: IMM5 must be 0 to 3") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v4i32: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v4i32", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v8f16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 7
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - The build must be for: `fullfp16`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_lane_f16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v8f16", "vst4.16", "vst4q_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7", llvm_intrinsics_has = "fullfp16")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v8f16<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: f16x8, a2: f16x8, a3: f16x8, a4: f16x8) {
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::neon_vst4lane_v8f16: IMM5 must be 0 to 7") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v8f16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v8f16", fn(*mut u8, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v8i16`, which becomes `vst4.16`. Needs `nightly`.
///
/// - `IMM5`: 0 to 7
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4q_lane_s16`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v8i16", "vst4.16", "vst4q_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v8i16<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: i16x8, a2: i16x8, a3: i16x8, a4: i16x8) {
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::neon_vst4lane_v8i16: IMM5 must be 0 to 7") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v8i16: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v8i16", fn(*mut u8, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vst4lane.p0.v8i8`, which becomes `vst4.8`. Needs `nightly`.
///
/// - `IMM5`: 0 to 7
/// - `IMM6`: 1, 2, 4, 8, 16, 32
/// - Features: `neon`
/// - Only on: armv7
/// - In `core::arch`: `vst4_lane_s8`
/// - Note: The last immediate is the alignment that the pointer has, in bytes.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.arm.neon.vst4lane.p0.v8i8", "vst4.8", "vst4_lane_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub unsafe fn neon_vst4lane_v8i8<const IMM5: i32, const IMM6: i32>(a0: *mut u8, a1: i8x8, a2: i8x8, a3: i8x8, a4: i8x8) {
    const { check(IMM5 >= 0 && IMM5 <= 7, "arm::neon_vst4lane_v8i8: IMM5 must be 0 to 7") };
    const { check(IMM6 == 1 || IMM6 == 2 || IMM6 == 4 || IMM6 == 8 || IMM6 == 16 || IMM6 == 32, "arm::neon_vst4lane_v8i8: IMM6 must be 1, 2, 4, 8, 16, 32") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.arm.neon.vst4lane.p0.v8i8", fn(*mut u8, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, i32, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.arm.neon.vtbl1`, which becomes `vtbl.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbl1", "vtbl.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbl1(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbl1", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.arm.neon.vtbl2`, which becomes `vtbl.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbl2", "vtbl.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbl2(a0: i8x8, a1: i8x8, a2: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbl2", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vtbl3`, which becomes `vtbl.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbl3", "vtbl.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbl3(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbl3", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.neon.vtbl4`, which becomes `vtbl.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbl4", "vtbl.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbl4(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8, a4: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbl4", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4)))
    }
}

/// `llvm.arm.neon.vtbx1`, which becomes `vtbx.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbx1", "vtbx.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbx1(a0: i8x8, a1: i8x8, a2: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbx1", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.arm.neon.vtbx2`, which becomes `vtbx.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbx2", "vtbx.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbx2(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbx2", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3)))
    }
}

/// `llvm.arm.neon.vtbx3`, which becomes `vtbx.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbx3", "vtbx.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbx3(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8, a4: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbx3", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4)))
    }
}

/// `llvm.arm.neon.vtbx4`, which becomes `vtbx.8`. Needs `nightly`.
///
/// - Features: `neon`
/// - Only on: armv7
#[doc(alias("llvm.arm.neon.vtbx4", "vtbx.8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "armv7")))]
#[inline]
#[target_feature(enable = "neon")]
pub fn neon_vtbx4(a0: i8x8, a1: i8x8, a2: i8x8, a3: i8x8, a4: i8x8, a5: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arm.neon.vtbx4", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5)))
    }
}
