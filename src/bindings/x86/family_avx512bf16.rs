// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.avx512bf16.cvtne2ps2bf16.128`, which becomes `vcvtne2ps2bf16`.
///
/// - Features: `avx512bf16`, `avx512vl`
/// - In `core::arch`: `_mm_cvtne2ps_pbh`
/// - In C: `__builtin_ia32_cvtne2ps2bf16_128`
#[doc(alias("llvm.x86.avx512bf16.cvtne2ps2bf16.128", "vcvtne2ps2bf16", "_mm_cvtne2ps_pbh", "__builtin_ia32_cvtne2ps2bf16_128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn avx512bf16_cvtne2ps2bf16_128(a0: f32x4, a1: f32x4) -> bf16x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtne2ps_pbh(transmute(a0), transmute(a1))) }
}

/// `llvm.x86.avx512bf16.cvtne2ps2bf16.256`, which becomes `vcvtne2ps2bf16`.
///
/// - Features: `avx512bf16`, `avx512vl`
/// - In `core::arch`: `_mm256_cvtne2ps_pbh`
/// - In C: `__builtin_ia32_cvtne2ps2bf16_256`
#[doc(alias("llvm.x86.avx512bf16.cvtne2ps2bf16.256", "vcvtne2ps2bf16", "_mm256_cvtne2ps_pbh", "__builtin_ia32_cvtne2ps2bf16_256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn avx512bf16_cvtne2ps2bf16_256(a0: f32x8, a1: f32x8) -> bf16x16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtne2ps_pbh(transmute(a0), transmute(a1))) }
}

/// `llvm.x86.avx512bf16.cvtne2ps2bf16.512`, which becomes `vcvtne2ps2bf16`.
///
/// - Features: `avx512bf16`
/// - In `core::arch`: `_mm512_cvtne2ps_pbh`
/// - In C: `__builtin_ia32_cvtne2ps2bf16_512`
#[doc(alias("llvm.x86.avx512bf16.cvtne2ps2bf16.512", "vcvtne2ps2bf16", "_mm512_cvtne2ps_pbh", "__builtin_ia32_cvtne2ps2bf16_512"))]
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn avx512bf16_cvtne2ps2bf16_512(a0: f32x16, a1: f32x16) -> bf16x32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvtne2ps_pbh(transmute(a0), transmute(a1))) }
}

/// `llvm.x86.avx512bf16.cvtneps2bf16.256`, which becomes `vcvtneps2bf16`.
///
/// - Features: `avx512bf16`, `avx512vl`
/// - In `core::arch`: `_mm256_cvtneps_pbh`
/// - In C: `__builtin_ia32_cvtneps2bf16_256`
#[doc(alias("llvm.x86.avx512bf16.cvtneps2bf16.256", "vcvtneps2bf16", "_mm256_cvtneps_pbh", "__builtin_ia32_cvtneps2bf16_256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn avx512bf16_cvtneps2bf16_256(a0: f32x8) -> bf16x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtneps_pbh(transmute(a0))) }
}

/// `llvm.x86.avx512bf16.cvtneps2bf16.512`, which becomes `vcvtneps2bf16`.
///
/// - Features: `avx512bf16`
/// - In `core::arch`: `_mm512_cvtneps_pbh`
/// - In C: `__builtin_ia32_cvtneps2bf16_512`
#[doc(alias("llvm.x86.avx512bf16.cvtneps2bf16.512", "vcvtneps2bf16", "_mm512_cvtneps_pbh", "__builtin_ia32_cvtneps2bf16_512"))]
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn avx512bf16_cvtneps2bf16_512(a0: f32x16) -> bf16x16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvtneps_pbh(transmute(a0))) }
}

/// `llvm.x86.avx512bf16.dpbf16ps.128`, which becomes `vdpbf16ps`.
///
/// - Features: `avx512bf16`, `avx512vl`
/// - In `core::arch`: `_mm_dpbf16_ps`
/// - In C: `__builtin_ia32_dpbf16ps_128`
#[doc(alias("llvm.x86.avx512bf16.dpbf16ps.128", "vdpbf16ps", "_mm_dpbf16_ps", "__builtin_ia32_dpbf16ps_128"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn avx512bf16_dpbf16ps_128(a0: f32x4, a1: bf16x8, a2: bf16x8) -> f32x4 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbf16_ps(transmute(a0), transmute(a1), transmute(a2))) }
}

/// `llvm.x86.avx512bf16.dpbf16ps.256`, which becomes `vdpbf16ps`.
///
/// - Features: `avx512bf16`, `avx512vl`
/// - In `core::arch`: `_mm256_dpbf16_ps`
/// - In C: `__builtin_ia32_dpbf16ps_256`
#[doc(alias("llvm.x86.avx512bf16.dpbf16ps.256", "vdpbf16ps", "_mm256_dpbf16_ps", "__builtin_ia32_dpbf16ps_256"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn avx512bf16_dpbf16ps_256(a0: f32x8, a1: bf16x16, a2: bf16x16) -> f32x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbf16_ps(transmute(a0), transmute(a1), transmute(a2))) }
}

/// `llvm.x86.avx512bf16.dpbf16ps.512`, which becomes `vdpbf16ps`.
///
/// - Features: `avx512bf16`
/// - In `core::arch`: `_mm512_dpbf16_ps`
/// - In C: `__builtin_ia32_dpbf16ps_512`
#[doc(alias("llvm.x86.avx512bf16.dpbf16ps.512", "vdpbf16ps", "_mm512_dpbf16_ps", "__builtin_ia32_dpbf16ps_512"))]
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn avx512bf16_dpbf16ps_512(a0: f32x16, a1: bf16x32, a2: bf16x32) -> f32x16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_dpbf16_ps(transmute(a0), transmute(a1), transmute(a2))) }
}

/// `llvm.x86.avx512bf16.mask.cvtneps2bf16.128`, which becomes `vcvtneps2bf16`.
///
/// - Features: `avx512bf16`, `avx512vl`
#[doc(alias("llvm.x86.avx512bf16.mask.cvtneps2bf16.128", "vcvtneps2bf16"))]
#[inline]
#[target_feature(enable = "avx512bf16,avx512vl")]
pub fn avx512bf16_mask_cvtneps2bf16_128(a0: f32x4, a1: bf16x8, a2: u8) -> bf16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtneps2bf16 {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}
