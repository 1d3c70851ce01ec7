// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.sse3.addsub.pd`, which becomes `addsubpd`.
///
/// - Features: `sse3`
/// - In `core::arch`: `_mm_addsub_pd`
/// - In C: `__builtin_ia32_addsubpd`
#[doc(alias("llvm.x86.sse3.addsub.pd", "addsubpd", "_mm_addsub_pd", "__builtin_ia32_addsubpd"))]
#[inline]
#[target_feature(enable = "sse3")]
pub fn sse3_addsub_pd(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_addsub_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse3.addsub.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse3.addsub.ps`, which becomes `addsubps`.
///
/// - Features: `sse3`
/// - In `core::arch`: `_mm_addsub_ps`
/// - In C: `__builtin_ia32_addsubps`
#[doc(alias("llvm.x86.sse3.addsub.ps", "addsubps", "_mm_addsub_ps", "__builtin_ia32_addsubps"))]
#[inline]
#[target_feature(enable = "sse3")]
pub fn sse3_addsub_ps(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_addsub_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse3.addsub.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse3.hadd.pd`, which becomes `haddpd`.
///
/// - Features: `sse3`
/// - In `core::arch`: `_mm_hadd_pd`
/// - In C: `__builtin_ia32_haddpd`
#[doc(alias("llvm.x86.sse3.hadd.pd", "haddpd", "_mm_hadd_pd", "__builtin_ia32_haddpd"))]
#[inline]
#[target_feature(enable = "sse3")]
pub fn sse3_hadd_pd(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hadd_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse3.hadd.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse3.hadd.ps`, which becomes `haddps`.
///
/// - Features: `sse3`
/// - In `core::arch`: `_mm_hadd_ps`
/// - In C: `__builtin_ia32_haddps`
#[doc(alias("llvm.x86.sse3.hadd.ps", "haddps", "_mm_hadd_ps", "__builtin_ia32_haddps"))]
#[inline]
#[target_feature(enable = "sse3")]
pub fn sse3_hadd_ps(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hadd_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse3.hadd.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse3.hsub.pd`, which becomes `hsubpd`.
///
/// - Features: `sse3`
/// - In `core::arch`: `_mm_hsub_pd`
/// - In C: `__builtin_ia32_hsubpd`
#[doc(alias("llvm.x86.sse3.hsub.pd", "hsubpd", "_mm_hsub_pd", "__builtin_ia32_hsubpd"))]
#[inline]
#[target_feature(enable = "sse3")]
pub fn sse3_hsub_pd(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hsub_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse3.hsub.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse3.hsub.ps`, which becomes `hsubps`.
///
/// - Features: `sse3`
/// - In `core::arch`: `_mm_hsub_ps`
/// - In C: `__builtin_ia32_hsubps`
#[doc(alias("llvm.x86.sse3.hsub.ps", "hsubps", "_mm_hsub_ps", "__builtin_ia32_hsubps"))]
#[inline]
#[target_feature(enable = "sse3")]
pub fn sse3_hsub_ps(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hsub_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse3.hsub.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse3.ldu.dq`, which becomes `lddqu`.
///
/// - Features: `sse3`
/// - In `core::arch`: `_mm_lddqu_si128`
/// - In C: `__builtin_ia32_lddqu`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse3.ldu.dq", "lddqu", "_mm_lddqu_si128", "__builtin_ia32_lddqu"))]
#[inline]
#[target_feature(enable = "sse3")]
pub unsafe fn sse3_ldu_dq(a0: *const u8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_lddqu_si128(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse3.ldu.dq", fn(*const u8) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.sse3.monitor`, which becomes `monitor`.
///
/// - Features: `sse3`
/// - The CPU must also have: `monitor`
/// - In C: `__builtin_ia32_monitor`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.sse3.monitor", "monitor", "__builtin_ia32_monitor"))]
#[inline]
#[target_feature(enable = "sse3")]
pub unsafe fn sse3_monitor(a0: *mut u8, a1: i32, a2: i32) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "monitor"))), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("monitor", in("rax") a0, in("ecx") a1, in("edx") a2, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "monitor"))), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("monitor", in("eax") a0, in("ecx") a1, in("edx") a2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "monitor")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse3.monitor", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.x86.sse3.mwait`, which becomes `mwait`.
///
/// - Features: `sse3`
/// - The CPU must also have: `monitor`
/// - In C: `__builtin_ia32_mwait`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.sse3.mwait", "mwait", "__builtin_ia32_mwait"))]
#[inline]
#[target_feature(enable = "sse3")]
pub unsafe fn sse3_mwait(a0: i32, a1: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "monitor"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mwait", in("ecx") a0, in("eax") a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "monitor")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse3.mwait", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}
