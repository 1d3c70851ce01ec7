// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.sse42.crc32.32.16`, which becomes `crc32`.
///
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_crc32_u16`
/// - In C: `__builtin_ia32_crc32hi`
#[doc(alias("llvm.x86.sse42.crc32.32.16", "crc32", "_mm_crc32_u16", "__builtin_ia32_crc32hi"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_crc32_32_16(a0: i32, a1: i16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_crc32_u16(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.crc32.32.16", fn(i32, i16) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.sse42.crc32.32.32`, which becomes `crc32`.
///
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_crc32_u32`
/// - In C: `__builtin_ia32_crc32si`
#[doc(alias("llvm.x86.sse42.crc32.32.32", "crc32", "_mm_crc32_u32", "__builtin_ia32_crc32si"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_crc32_32_32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_crc32_u32(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.crc32.32.32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.sse42.crc32.32.8`, which becomes `crc32`.
///
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_crc32_u8`
/// - In C: `__builtin_ia32_crc32qi`
#[doc(alias("llvm.x86.sse42.crc32.32.8", "crc32", "_mm_crc32_u8", "__builtin_ia32_crc32qi"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_crc32_32_8(a0: i32, a1: i8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_crc32_u8(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.crc32.32.8", fn(i32, i8) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.sse42.crc32.64.64`, which becomes `crc32`.
///
/// - Features: `sse4.2`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_crc32_u64`
/// - In C: `__builtin_ia32_crc32di`
#[doc(alias("llvm.x86.sse42.crc32.64.64", "crc32", "_mm_crc32_u64", "__builtin_ia32_crc32di"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_crc32_64_64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_crc32_u64(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.crc32.64.64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.sse42.pcmpestri128`, which becomes `pcmpestri`.
///
/// - `IMM4`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpestri`
/// - In C: `__builtin_ia32_pcmpestri128`
#[doc(alias("llvm.x86.sse42.pcmpestri128", "pcmpestri", "_mm_cmpestri", "__builtin_ia32_pcmpestri128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpestri128<const IMM4: i32>(a0: i8x16, a1: i32, a2: i8x16, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::sse42_pcmpestri128: IMM4 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpestri::<IMM4>(transmute(a0), a1 as _, transmute(a2), a3 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpestri128", fn(Simd<i8, 16>, i32, Simd<i8, 16>, i32, i8) -> i32);
        intrinsic(transmute(a0), a1, transmute(a2), a3, const { IMM4 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpestria128`, which becomes `pcmpestri`.
///
/// - `IMM4`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpestra`
/// - In C: `__builtin_ia32_pcmpestria128`
#[doc(alias("llvm.x86.sse42.pcmpestria128", "pcmpestri", "_mm_cmpestra", "__builtin_ia32_pcmpestria128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpestria128<const IMM4: i32>(a0: i8x16, a1: i32, a2: i8x16, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::sse42_pcmpestria128: IMM4 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpestra::<IMM4>(transmute(a0), a1 as _, transmute(a2), a3 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpestria128", fn(Simd<i8, 16>, i32, Simd<i8, 16>, i32, i8) -> i32);
        intrinsic(transmute(a0), a1, transmute(a2), a3, const { IMM4 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpestric128`, which becomes `pcmpestri`.
///
/// - `IMM4`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpestrc`
/// - In C: `__builtin_ia32_pcmpestric128`
#[doc(alias("llvm.x86.sse42.pcmpestric128", "pcmpestri", "_mm_cmpestrc", "__builtin_ia32_pcmpestric128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpestric128<const IMM4: i32>(a0: i8x16, a1: i32, a2: i8x16, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::sse42_pcmpestric128: IMM4 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpestrc::<IMM4>(transmute(a0), a1 as _, transmute(a2), a3 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpestric128", fn(Simd<i8, 16>, i32, Simd<i8, 16>, i32, i8) -> i32);
        intrinsic(transmute(a0), a1, transmute(a2), a3, const { IMM4 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpestrio128`, which becomes `pcmpestri`.
///
/// - `IMM4`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpestro`
/// - In C: `__builtin_ia32_pcmpestrio128`
#[doc(alias("llvm.x86.sse42.pcmpestrio128", "pcmpestri", "_mm_cmpestro", "__builtin_ia32_pcmpestrio128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpestrio128<const IMM4: i32>(a0: i8x16, a1: i32, a2: i8x16, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::sse42_pcmpestrio128: IMM4 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpestro::<IMM4>(transmute(a0), a1 as _, transmute(a2), a3 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpestrio128", fn(Simd<i8, 16>, i32, Simd<i8, 16>, i32, i8) -> i32);
        intrinsic(transmute(a0), a1, transmute(a2), a3, const { IMM4 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpestris128`, which becomes `pcmpestri`.
///
/// - `IMM4`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpestrs`
/// - In C: `__builtin_ia32_pcmpestris128`
#[doc(alias("llvm.x86.sse42.pcmpestris128", "pcmpestri", "_mm_cmpestrs", "__builtin_ia32_pcmpestris128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpestris128<const IMM4: i32>(a0: i8x16, a1: i32, a2: i8x16, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::sse42_pcmpestris128: IMM4 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpestrs::<IMM4>(transmute(a0), a1 as _, transmute(a2), a3 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpestris128", fn(Simd<i8, 16>, i32, Simd<i8, 16>, i32, i8) -> i32);
        intrinsic(transmute(a0), a1, transmute(a2), a3, const { IMM4 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpestriz128`, which becomes `pcmpestri`.
///
/// - `IMM4`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpestrz`
/// - In C: `__builtin_ia32_pcmpestriz128`
#[doc(alias("llvm.x86.sse42.pcmpestriz128", "pcmpestri", "_mm_cmpestrz", "__builtin_ia32_pcmpestriz128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpestriz128<const IMM4: i32>(a0: i8x16, a1: i32, a2: i8x16, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::sse42_pcmpestriz128: IMM4 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpestrz::<IMM4>(transmute(a0), a1 as _, transmute(a2), a3 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpestriz128", fn(Simd<i8, 16>, i32, Simd<i8, 16>, i32, i8) -> i32);
        intrinsic(transmute(a0), a1, transmute(a2), a3, const { IMM4 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpestrm128`, which becomes `pcmpestrm`.
///
/// - `IMM4`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpestrm`
/// - In C: `__builtin_ia32_pcmpestrm128`
#[doc(alias("llvm.x86.sse42.pcmpestrm128", "pcmpestrm", "_mm_cmpestrm", "__builtin_ia32_pcmpestrm128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpestrm128<const IMM4: i32>(a0: i8x16, a1: i32, a2: i8x16, a3: i32) -> i8x16 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::sse42_pcmpestrm128: IMM4 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cmpestrm::<IMM4>(transmute(a0), a1 as _, transmute(a2), a3 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpestrm128", fn(Simd<i8, 16>, i32, Simd<i8, 16>, i32, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, const { IMM4 as i8 }))
    }
}

/// `llvm.x86.sse42.pcmpistri128`, which becomes `pcmpistri`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpistri`
/// - In C: `__builtin_ia32_pcmpistri128`
#[doc(alias("llvm.x86.sse42.pcmpistri128", "pcmpistri", "_mm_cmpistri", "__builtin_ia32_pcmpistri128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpistri128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse42_pcmpistri128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpistri::<IMM2>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpistri128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> i32);
        intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpistria128`, which becomes `pcmpistri`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpistra`
/// - In C: `__builtin_ia32_pcmpistria128`
#[doc(alias("llvm.x86.sse42.pcmpistria128", "pcmpistri", "_mm_cmpistra", "__builtin_ia32_pcmpistria128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpistria128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse42_pcmpistria128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpistra::<IMM2>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpistria128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> i32);
        intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpistric128`, which becomes `pcmpistri`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpistrc`
/// - In C: `__builtin_ia32_pcmpistric128`
#[doc(alias("llvm.x86.sse42.pcmpistric128", "pcmpistri", "_mm_cmpistrc", "__builtin_ia32_pcmpistric128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpistric128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse42_pcmpistric128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpistrc::<IMM2>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpistric128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> i32);
        intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpistrio128`, which becomes `pcmpistri`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpistro`
/// - In C: `__builtin_ia32_pcmpistrio128`
#[doc(alias("llvm.x86.sse42.pcmpistrio128", "pcmpistri", "_mm_cmpistro", "__builtin_ia32_pcmpistrio128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpistrio128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse42_pcmpistrio128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpistro::<IMM2>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpistrio128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> i32);
        intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpistris128`, which becomes `pcmpistri`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpistrs`
/// - In C: `__builtin_ia32_pcmpistris128`
#[doc(alias("llvm.x86.sse42.pcmpistris128", "pcmpistri", "_mm_cmpistrs", "__builtin_ia32_pcmpistris128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpistris128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse42_pcmpistris128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpistrs::<IMM2>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpistris128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> i32);
        intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpistriz128`, which becomes `pcmpistri`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpistrz`
/// - In C: `__builtin_ia32_pcmpistriz128`
#[doc(alias("llvm.x86.sse42.pcmpistriz128", "pcmpistri", "_mm_cmpistrz", "__builtin_ia32_pcmpistriz128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpistriz128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse42_pcmpistriz128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cmpistrz::<IMM2>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpistriz128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> i32);
        intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 })
    }
}

/// `llvm.x86.sse42.pcmpistrm128`, which becomes `pcmpistrm`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.2`
/// - In `core::arch`: `_mm_cmpistrm`
/// - In C: `__builtin_ia32_pcmpistrm128`
#[doc(alias("llvm.x86.sse42.pcmpistrm128", "pcmpistrm", "_mm_cmpistrm", "__builtin_ia32_pcmpistrm128"))]
#[inline]
#[target_feature(enable = "sse4.2")]
pub fn sse42_pcmpistrm128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse42_pcmpistrm128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cmpistrm::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse42.pcmpistrm128", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}
