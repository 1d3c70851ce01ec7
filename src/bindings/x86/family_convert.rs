// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.vbcstnebf162ps128`, which becomes `vbcstnebf162ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm_bcstnebf16_ps`
/// - In C: `__builtin_ia32_vbcstnebf162ps128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vbcstnebf162ps128", "vbcstnebf162ps", "_mm_bcstnebf16_ps", "__builtin_ia32_vbcstnebf162ps128"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vbcstnebf162ps128(a0: *const u8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vbcstnebf162ps {0:x}, word ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vbcstnebf162ps128", fn(*const u8) -> Simd<f32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vbcstnebf162ps256`, which becomes `vbcstnebf162ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm256_bcstnebf16_ps`
/// - In C: `__builtin_ia32_vbcstnebf162ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vbcstnebf162ps256", "vbcstnebf162ps", "_mm256_bcstnebf16_ps", "__builtin_ia32_vbcstnebf162ps256"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vbcstnebf162ps256(a0: *const u8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vbcstnebf162ps {0:y}, word ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vbcstnebf162ps256", fn(*const u8) -> Simd<f32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vbcstnesh2ps128`, which becomes `vbcstnesh2ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm_bcstnesh_ps`
/// - In C: `__builtin_ia32_vbcstnesh2ps128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vbcstnesh2ps128", "vbcstnesh2ps", "_mm_bcstnesh_ps", "__builtin_ia32_vbcstnesh2ps128"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vbcstnesh2ps128(a0: *const u8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vbcstnesh2ps {0:x}, word ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vbcstnesh2ps128", fn(*const u8) -> Simd<f32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vbcstnesh2ps256`, which becomes `vbcstnesh2ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm256_bcstnesh_ps`
/// - In C: `__builtin_ia32_vbcstnesh2ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vbcstnesh2ps256", "vbcstnesh2ps", "_mm256_bcstnesh_ps", "__builtin_ia32_vbcstnesh2ps256"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vbcstnesh2ps256(a0: *const u8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vbcstnesh2ps {0:y}, word ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vbcstnesh2ps256", fn(*const u8) -> Simd<f32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneebf162ps128`, which becomes `vcvtneebf162ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm_cvtneebf16_ps`
/// - In C: `__builtin_ia32_vcvtneebf162ps128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneebf162ps128", "vcvtneebf162ps", "_mm_cvtneebf16_ps", "__builtin_ia32_vcvtneebf162ps128"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneebf162ps128(a0: *const u8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_cvtneebf16_ps(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneebf162ps128", fn(*const u8) -> Simd<f32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneebf162ps256`, which becomes `vcvtneebf162ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm256_cvtneebf16_ps`
/// - In C: `__builtin_ia32_vcvtneebf162ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneebf162ps256", "vcvtneebf162ps", "_mm256_cvtneebf16_ps", "__builtin_ia32_vcvtneebf162ps256"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneebf162ps256(a0: *const u8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_cvtneebf16_ps(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneebf162ps256", fn(*const u8) -> Simd<f32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneeph2ps128`, which becomes `vcvtneeph2ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm_cvtneeph_ps`
/// - In C: `__builtin_ia32_vcvtneeph2ps128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneeph2ps128", "vcvtneeph2ps", "_mm_cvtneeph_ps", "__builtin_ia32_vcvtneeph2ps128"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneeph2ps128(a0: *const u8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtneeph2ps {0:x}, xmmword ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneeph2ps128", fn(*const u8) -> Simd<f32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneeph2ps256`, which becomes `vcvtneeph2ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm256_cvtneeph_ps`
/// - In C: `__builtin_ia32_vcvtneeph2ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneeph2ps256", "vcvtneeph2ps", "_mm256_cvtneeph_ps", "__builtin_ia32_vcvtneeph2ps256"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneeph2ps256(a0: *const u8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtneeph2ps {0:y}, ymmword ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneeph2ps256", fn(*const u8) -> Simd<f32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneobf162ps128`, which becomes `vcvtneobf162ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm_cvtneobf16_ps`
/// - In C: `__builtin_ia32_vcvtneobf162ps128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneobf162ps128", "vcvtneobf162ps", "_mm_cvtneobf16_ps", "__builtin_ia32_vcvtneobf162ps128"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneobf162ps128(a0: *const u8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_cvtneobf16_ps(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneobf162ps128", fn(*const u8) -> Simd<f32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneobf162ps256`, which becomes `vcvtneobf162ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm256_cvtneobf16_ps`
/// - In C: `__builtin_ia32_vcvtneobf162ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneobf162ps256", "vcvtneobf162ps", "_mm256_cvtneobf16_ps", "__builtin_ia32_vcvtneobf162ps256"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneobf162ps256(a0: *const u8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_cvtneobf16_ps(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneobf162ps256", fn(*const u8) -> Simd<f32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneoph2ps128`, which becomes `vcvtneoph2ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm_cvtneoph_ps`
/// - In C: `__builtin_ia32_vcvtneoph2ps128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneoph2ps128", "vcvtneoph2ps", "_mm_cvtneoph_ps", "__builtin_ia32_vcvtneoph2ps128"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneoph2ps128(a0: *const u8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtneoph2ps {0:x}, xmmword ptr [{1}]", lateout(xmm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneoph2ps128", fn(*const u8) -> Simd<f32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneoph2ps256`, which becomes `vcvtneoph2ps`.
///
/// - Features: `avxneconvert`
/// - In `core::arch`: `_mm256_cvtneoph_ps`
/// - In C: `__builtin_ia32_vcvtneoph2ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.vcvtneoph2ps256", "vcvtneoph2ps", "_mm256_cvtneoph_ps", "__builtin_ia32_vcvtneoph2ps256"))]
#[inline]
#[target_feature(enable = "avxneconvert")]
pub unsafe fn vcvtneoph2ps256(a0: *const u8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vcvtneoph2ps {0:y}, ymmword ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(pure, readonly, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.vcvtneoph2ps256", fn(*const u8) -> Simd<f32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.vcvtneps2bf16128`, which becomes `vcvtneps2bf16`.
///
/// - Features: `avx512bf16`, `avx512vl`
/// - In `core::arch`: `_mm_cvtneps_pbh`
/// - In C: `__builtin_ia32_vcvtneps2bf16128`
#[doc(alias("llvm.x86.vcvtneps2bf16128", "vcvtneps2bf16", "_mm_cvtneps_pbh", "__builtin_ia32_vcvtneps2bf16128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn vcvtneps2bf16128(a0: f32x4) -> bf16x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtneps_pbh(transmute(a0))) }
}

/// `llvm.x86.vcvtneps2bf16256`, which becomes `vcvtneps2bf16`.
///
/// - Features: `avx512bf16`, `avx512vl`
/// - In C: `__builtin_ia32_vcvtneps2bf16256`
#[doc(alias("llvm.x86.vcvtneps2bf16256", "vcvtneps2bf16", "__builtin_ia32_vcvtneps2bf16256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn vcvtneps2bf16256(a0: f32x8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtneps2bf16 {0:x}, {1:y}", lateout(xmm_reg) r0, in(ymm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.vcvtph2ps.128`, which becomes `vcvtph2ps`.
///
/// - Features: `f16c`
/// - In `core::arch`: `_mm_cvtph_ps`
#[doc(alias("llvm.x86.vcvtph2ps.128", "vcvtph2ps", "_mm_cvtph_ps"))]
#[inline]
#[target_feature(enable = "f16c")]
pub fn vcvtph2ps_128(a0: i16x8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtph_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vcvtph2ps.128", fn(Simd<i16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.vcvtph2ps.256`, which becomes `vcvtph2ps`.
///
/// - Features: `f16c`
/// - In `core::arch`: `_mm256_cvtph_ps`
#[doc(alias("llvm.x86.vcvtph2ps.256", "vcvtph2ps", "_mm256_cvtph_ps"))]
#[inline]
#[target_feature(enable = "f16c")]
pub fn vcvtph2ps_256(a0: i16x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtph_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vcvtph2ps.256", fn(Simd<i16, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.vcvtps2ph.128`, which becomes `vcvtps2ph`.
///
/// - `IMM1`: 0 to 15
/// - Features: `f16c`
/// - In `core::arch`: `_mm_cvtps_ph`
/// - In C: `__builtin_ia32_vcvtps2ph`
#[doc(alias("llvm.x86.vcvtps2ph.128", "vcvtps2ph", "_mm_cvtps_ph", "__builtin_ia32_vcvtps2ph"))]
#[inline]
#[target_feature(enable = "f16c")]
pub fn vcvtps2ph_128<const IMM1: i32>(a0: f32x4) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::vcvtps2ph_128: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::to_halves::<IMM1>(a0) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vcvtps2ph.128", fn(Simd<f32, 4>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.vcvtps2ph.256`, which becomes `vcvtps2ph`.
///
/// - `IMM1`: 0 to 15
/// - Features: `f16c`
/// - In `core::arch`: `_mm256_cvtps_ph`
/// - In C: `__builtin_ia32_vcvtps2ph256`
#[doc(alias("llvm.x86.vcvtps2ph.256", "vcvtps2ph", "_mm256_cvtps_ph", "__builtin_ia32_vcvtps2ph256"))]
#[inline]
#[target_feature(enable = "f16c")]
pub fn vcvtps2ph_256<const IMM1: i32>(a0: f32x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::vcvtps2ph_256: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtps2ph {0:x}, {1:y}, {I1}", lateout(xmm_reg) r0, in(ymm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.vcvtps2ph.256", fn(Simd<f32, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}
