// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.xop.vfrcz.pd`, which becomes `vfrczpd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vfrczpd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vfrcz.pd", "vfrczpd", "__builtin_ia32_vfrczpd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vfrcz_pd(a0: f64x2) -> f64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfrczpd {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vfrcz.pd", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vfrcz.pd.256`, which becomes `vfrczpd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vfrczpd256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vfrcz.pd.256", "vfrczpd", "__builtin_ia32_vfrczpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vfrcz_pd_256(a0: f64x4) -> f64x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfrczpd {0:y}, {1:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vfrcz.pd.256", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vfrcz.ps`, which becomes `vfrczps`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vfrczps`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vfrcz.ps", "vfrczps", "__builtin_ia32_vfrczps"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vfrcz_ps(a0: f32x4) -> f32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfrczps {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vfrcz.ps", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vfrcz.ps.256`, which becomes `vfrczps`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vfrczps256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vfrcz.ps.256", "vfrczps", "__builtin_ia32_vfrczps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vfrcz_ps_256(a0: f32x8) -> f32x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfrczps {0:y}, {1:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vfrcz.ps.256", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vfrcz.sd`, which becomes `vfrczsd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vfrczsd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vfrcz.sd", "vfrczsd", "__builtin_ia32_vfrczsd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vfrcz_sd(a0: f64x2) -> f64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfrczsd {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vfrcz.sd", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vfrcz.ss`, which becomes `vfrczss`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vfrczss`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vfrcz.ss", "vfrczss", "__builtin_ia32_vfrczss"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vfrcz_ss(a0: f32x4) -> f32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vfrczss {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vfrcz.ss", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vpcmov`, which becomes `vpcmov`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpcmov", "vpcmov"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpcmov(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpcmov {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpcmov", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpcmov.256`, which becomes `vpcmov`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpcmov.256", "vpcmov"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpcmov_256(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpcmov {0:y}, {1:y}, {2:y}, {3:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpcmov.256", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpcomb`, which becomes `vpcomleb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomb", "vpcomleb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomb<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomb: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomb", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpcomd`, which becomes `vpcomled`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomd", "vpcomled"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomd<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomd: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomd", fn(Simd<i32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpcomq`, which becomes `vpcomleq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomq", "vpcomleq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomq<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomq: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomq", fn(Simd<i64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpcomub`, which becomes `vpcomleub`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomub", "vpcomleub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomub<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomub: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomub", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpcomud`, which becomes `vpcomleud`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomud", "vpcomleud"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomud<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomud: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomud", fn(Simd<i32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpcomuq`, which becomes `vpcomleuq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomuq", "vpcomleuq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomuq<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomuq: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomuq", fn(Simd<i64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpcomuw`, which becomes `vpcomleuw`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomuw", "vpcomleuw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomuw<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomuw: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomuw", fn(Simd<i16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpcomw`, which becomes `vpcomlew`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vpcomw", "vpcomlew"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vpcomw<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::xop_vpcomw: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vpcomw", fn(Simd<i16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.xop.vpermil2pd`, which becomes `vpermil2pd`.
///
/// - `IMM3`: 0 to 3
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpermil2pd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpermil2pd", "vpermil2pd", "__builtin_ia32_vpermil2pd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpermil2pd<const IMM3: i32>(a0: f64x2, a1: f64x2, a2: i64x2) -> f64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "x86::xop_vpermil2pd: IMM3 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpermil2pd {0:x}, {1:x}, {2:x}, {3:x}, {I3}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpermil2pd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<i64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), const { IMM3 as i8 }))
    }
}

/// `llvm.x86.xop.vpermil2pd.256`, which becomes `vpermil2pd`.
///
/// - `IMM3`: 0 to 3
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpermil2pd256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpermil2pd.256", "vpermil2pd", "__builtin_ia32_vpermil2pd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpermil2pd_256<const IMM3: i32>(a0: f64x4, a1: f64x4, a2: i64x4) -> f64x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "x86::xop_vpermil2pd_256: IMM3 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpermil2pd {0:y}, {1:y}, {2:y}, {3:y}, {I3}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpermil2pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<i64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), const { IMM3 as i8 }))
    }
}

/// `llvm.x86.xop.vpermil2ps`, which becomes `vpermil2ps`.
///
/// - `IMM3`: 0 to 3
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpermil2ps`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpermil2ps", "vpermil2ps", "__builtin_ia32_vpermil2ps"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpermil2ps<const IMM3: i32>(a0: f32x4, a1: f32x4, a2: i32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "x86::xop_vpermil2ps: IMM3 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpermil2ps {0:x}, {1:x}, {2:x}, {3:x}, {I3}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpermil2ps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), const { IMM3 as i8 }))
    }
}

/// `llvm.x86.xop.vpermil2ps.256`, which becomes `vpermil2ps`.
///
/// - `IMM3`: 0 to 3
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpermil2ps256`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpermil2ps.256", "vpermil2ps", "__builtin_ia32_vpermil2ps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpermil2ps_256<const IMM3: i32>(a0: f32x8, a1: f32x8, a2: i32x8) -> f32x8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "x86::xop_vpermil2ps_256: IMM3 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpermil2ps {0:y}, {1:y}, {2:y}, {3:y}, {I3}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpermil2ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), const { IMM3 as i8 }))
    }
}

/// `llvm.x86.xop.vphaddbd`, which becomes `vphaddbd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddbd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddbd", "vphaddbd", "__builtin_ia32_vphaddbd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddbd(a0: i8x16) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddbd {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddbd", fn(Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddbq`, which becomes `vphaddbq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddbq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddbq", "vphaddbq", "__builtin_ia32_vphaddbq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddbq(a0: i8x16) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddbq {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddbq", fn(Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddbw`, which becomes `vphaddbw`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddbw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddbw", "vphaddbw", "__builtin_ia32_vphaddbw"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddbw(a0: i8x16) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddbw {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddbw", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphadddq`, which becomes `vphadddq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphadddq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphadddq", "vphadddq", "__builtin_ia32_vphadddq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphadddq(a0: i32x4) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphadddq {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphadddq", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddubd`, which becomes `vphaddubd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddubd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddubd", "vphaddubd", "__builtin_ia32_vphaddubd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddubd(a0: i8x16) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddubd {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddubd", fn(Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddubq`, which becomes `vphaddubq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddubq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddubq", "vphaddubq", "__builtin_ia32_vphaddubq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddubq(a0: i8x16) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddubq {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddubq", fn(Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddubw`, which becomes `vphaddubw`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddubw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddubw", "vphaddubw", "__builtin_ia32_vphaddubw"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddubw(a0: i8x16) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddubw {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddubw", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddudq`, which becomes `vphaddudq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddudq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddudq", "vphaddudq", "__builtin_ia32_vphaddudq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddudq(a0: i32x4) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddudq {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddudq", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphadduwd`, which becomes `vphadduwd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphadduwd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphadduwd", "vphadduwd", "__builtin_ia32_vphadduwd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphadduwd(a0: i16x8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphadduwd {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphadduwd", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphadduwq`, which becomes `vphadduwq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphadduwq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphadduwq", "vphadduwq", "__builtin_ia32_vphadduwq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphadduwq(a0: i16x8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphadduwq {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphadduwq", fn(Simd<i16, 8>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddwd`, which becomes `vphaddwd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddwd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddwd", "vphaddwd", "__builtin_ia32_vphaddwd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddwd(a0: i16x8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddwd {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddwd", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphaddwq`, which becomes `vphaddwq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphaddwq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphaddwq", "vphaddwq", "__builtin_ia32_vphaddwq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphaddwq(a0: i16x8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphaddwq {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphaddwq", fn(Simd<i16, 8>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphsubbw`, which becomes `vphsubbw`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphsubbw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphsubbw", "vphsubbw", "__builtin_ia32_vphsubbw"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphsubbw(a0: i8x16) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphsubbw {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphsubbw", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphsubdq`, which becomes `vphsubdq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphsubdq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphsubdq", "vphsubdq", "__builtin_ia32_vphsubdq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphsubdq(a0: i32x4) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphsubdq {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphsubdq", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vphsubwd`, which becomes `vphsubwd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vphsubwd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vphsubwd", "vphsubwd", "__builtin_ia32_vphsubwd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vphsubwd(a0: i16x8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vphsubwd {0:x}, {1:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vphsubwd", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.xop.vpmacsdd`, which becomes `vpmacsdd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacsdd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacsdd", "vpmacsdd", "__builtin_ia32_vpmacsdd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacsdd(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacsdd {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacsdd", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacsdqh`, which becomes `vpmacsdqh`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacsdqh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacsdqh", "vpmacsdqh", "__builtin_ia32_vpmacsdqh"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacsdqh(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacsdqh {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacsdqh", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacsdql`, which becomes `vpmacsdql`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacsdql`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacsdql", "vpmacsdql", "__builtin_ia32_vpmacsdql"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacsdql(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacsdql {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacsdql", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacssdd`, which becomes `vpmacssdd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacssdd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacssdd", "vpmacssdd", "__builtin_ia32_vpmacssdd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacssdd(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacssdd {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacssdd", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacssdqh`, which becomes `vpmacssdqh`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacssdqh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacssdqh", "vpmacssdqh", "__builtin_ia32_vpmacssdqh"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacssdqh(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacssdqh {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacssdqh", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacssdql`, which becomes `vpmacssdql`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacssdql`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacssdql", "vpmacssdql", "__builtin_ia32_vpmacssdql"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacssdql(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacssdql {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacssdql", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacsswd`, which becomes `vpmacsswd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacsswd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacsswd", "vpmacsswd", "__builtin_ia32_vpmacsswd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacsswd(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacsswd {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacsswd", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacssww`, which becomes `vpmacssww`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacssww`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacssww", "vpmacssww", "__builtin_ia32_vpmacssww"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacssww(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacssww {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacssww", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacswd`, which becomes `vpmacswd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacswd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacswd", "vpmacswd", "__builtin_ia32_vpmacswd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacswd(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacswd {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacswd", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmacsww`, which becomes `vpmacsww`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmacsww`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmacsww", "vpmacsww", "__builtin_ia32_vpmacsww"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmacsww(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmacsww {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmacsww", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmadcsswd`, which becomes `vpmadcsswd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmadcsswd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmadcsswd", "vpmadcsswd", "__builtin_ia32_vpmadcsswd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmadcsswd(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmadcsswd {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmadcsswd", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpmadcswd`, which becomes `vpmadcswd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpmadcswd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpmadcswd", "vpmadcswd", "__builtin_ia32_vpmadcswd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpmadcswd(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpmadcswd {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpmadcswd", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vpperm`, which becomes `vpperm`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpperm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpperm", "vpperm", "__builtin_ia32_vpperm"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpperm(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpperm {0:x}, {1:x}, {2:x}, {3:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpperm", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.xop.vprotb`, which becomes `vprotb`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vprotb", "vprotb"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vprotb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vprotb {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vprotb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vprotbi`, which becomes `vprotb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vprotbi", "vprotb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vprotbi<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "x86::xop_vprotbi: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vprotbi", fn(Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.xop.vprotd`, which becomes `vprotd`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vprotd", "vprotd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vprotd(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vprotd {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vprotd", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vprotdi`, which becomes `vprotd`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vprotdi", "vprotd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vprotdi<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "x86::xop_vprotdi: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vprotdi", fn(Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.xop.vprotq`, which becomes `vprotq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vprotq", "vprotq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vprotq(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vprotq {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vprotq", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vprotqi`, which becomes `vprotq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vprotqi", "vprotq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vprotqi<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "x86::xop_vprotqi: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vprotqi", fn(Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.xop.vprotw`, which becomes `vprotw`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vprotw", "vprotw"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vprotw(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vprotw {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vprotw", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vprotwi`, which becomes `vprotw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `xop`
#[doc(alias("llvm.x86.xop.vprotwi", "vprotw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "xop")]
pub fn xop_vprotwi<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::xop_vprotwi: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.xop.vprotwi", fn(Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.xop.vpshab`, which becomes `vpshab`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshab`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshab", "vpshab", "__builtin_ia32_vpshab"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshab(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshab {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshab", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vpshad`, which becomes `vpshad`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshad`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshad", "vpshad", "__builtin_ia32_vpshad"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshad(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshad {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshad", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vpshaq`, which becomes `vpshaq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshaq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshaq", "vpshaq", "__builtin_ia32_vpshaq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshaq(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshaq {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshaq", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vpshaw`, which becomes `vpshaw`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshaw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshaw", "vpshaw", "__builtin_ia32_vpshaw"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshaw(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshaw {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshaw", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vpshlb`, which becomes `vpshlb`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshlb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshlb", "vpshlb", "__builtin_ia32_vpshlb"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshlb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshlb {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshlb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vpshld`, which becomes `vpshld`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshld`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshld", "vpshld", "__builtin_ia32_vpshld"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshld(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshld {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshld", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vpshlq`, which becomes `vpshlq`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshlq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshlq", "vpshlq", "__builtin_ia32_vpshlq"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshlq(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshlq {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshlq", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.xop.vpshlw`, which becomes `vpshlw`.
///
/// - Features: `avx`
/// - The CPU must also have: `xop`
/// - In C: `__builtin_ia32_vpshlw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.x86.xop.vpshlw", "vpshlw", "__builtin_ia32_vpshlw"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn xop_vpshlw(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpshlw {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "xop")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.xop.vpshlw", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}
