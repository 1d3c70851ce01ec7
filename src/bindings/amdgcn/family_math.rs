// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.add.max.i32`, which becomes `v_add_max_i32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_add_max_i32`
#[doc(alias("llvm.amdgcn.add.max.i32", "v_add_max_i32", "__builtin_amdgcn_add_max_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn add_max_i32<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.add.max.i32", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.add.max.u32`, which becomes `v_add_max_u32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_add_max_u32`
#[doc(alias("llvm.amdgcn.add.max.u32", "v_add_max_u32", "__builtin_amdgcn_add_max_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn add_max_u32<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.add.max.u32", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.add.min.i32`, which becomes `v_add_min_i32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_add_min_i32`
#[doc(alias("llvm.amdgcn.add.min.i32", "v_add_min_i32", "__builtin_amdgcn_add_min_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn add_min_i32<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.add.min.i32", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.add.min.u32`, which becomes `v_add_min_u32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_add_min_u32`
#[doc(alias("llvm.amdgcn.add.min.u32", "v_add_min_u32", "__builtin_amdgcn_add_min_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn add_min_u32<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.add.min.u32", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.alignbyte`, which becomes `v_alignbyte_b32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_alignbyte`
#[doc(alias("llvm.amdgcn.alignbyte", "v_alignbyte_b32", "__builtin_amdgcn_alignbyte"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn alignbyte(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.alignbyte", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.ashr.pk.i8.i32`, which becomes `v_ashr_pk_i8_i32`. Needs `nightly`.
///
/// - Only on: gfx950, gfx1250
/// - In C: `__builtin_amdgcn_ashr_pk_i8_i32`
#[doc(alias("llvm.amdgcn.ashr.pk.i8.i32", "v_ashr_pk_i8_i32", "__builtin_amdgcn_ashr_pk_i8_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn ashr_pk_i8_i32(a0: i32, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.ashr.pk.i8.i32", fn(i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.ashr.pk.u8.i32`, which becomes `v_ashr_pk_u8_i32`. Needs `nightly`.
///
/// - Only on: gfx950, gfx1250
/// - In C: `__builtin_amdgcn_ashr_pk_u8_i32`
#[doc(alias("llvm.amdgcn.ashr.pk.u8.i32", "v_ashr_pk_u8_i32", "__builtin_amdgcn_ashr_pk_u8_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn ashr_pk_u8_i32(a0: i32, a1: i32, a2: i32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.ashr.pk.u8.i32", fn(i32, i32, i32) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.bitop3.i32`, which becomes `v_bitop3_b32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 255
/// - Only on: gfx950, gfx1250
#[doc(alias("llvm.amdgcn.bitop3.i32", "llvm.amdgcn.bitop3", "v_bitop3_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn bitop3_i32<const IMM3: i32>(a0: i32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "amdgcn::bitop3_i32: IMM3 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.bitop3.i32", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.class.f16`, which becomes `v_cmp_class_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.class.f16", "llvm.amdgcn.class", "v_cmp_class_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn class_f16(a0: F16, a1: i32) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.class.f16", fn(f16, i32) -> bool);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.amdgcn.class.f32`, which becomes `v_cmp_class_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.class.f32", "llvm.amdgcn.class", "v_cmp_class_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn class_f32(a0: f32, a1: i32) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.class.f32", fn(f32, i32) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.class.f64`, which becomes `v_cmp_class_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.class.f64", "llvm.amdgcn.class", "v_cmp_class_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn class_f64(a0: f64, a1: i32) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.class.f64", fn(f64, i32) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.cos.f16`, which becomes `v_cos_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.cos.f16", "llvm.amdgcn.cos", "v_cos_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cos_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cos.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.cos.f32`, which becomes `v_cos_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.cos.f32", "llvm.amdgcn.cos", "v_cos_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cos_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cos.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.cubeid`, which becomes `v_cubeid_f32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cubeid`
#[doc(alias("llvm.amdgcn.cubeid", "v_cubeid_f32", "__builtin_amdgcn_cubeid"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cubeid(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cubeid", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.cubema`, which becomes `v_cubema_f32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cubema`
#[doc(alias("llvm.amdgcn.cubema", "v_cubema_f32", "__builtin_amdgcn_cubema"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cubema(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cubema", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.cubesc`, which becomes `v_cubesc_f32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cubesc`
#[doc(alias("llvm.amdgcn.cubesc", "v_cubesc_f32", "__builtin_amdgcn_cubesc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cubesc(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cubesc", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.cubetc`, which becomes `v_cubetc_f32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cubetc`
#[doc(alias("llvm.amdgcn.cubetc", "v_cubetc_f32", "__builtin_amdgcn_cubetc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cubetc(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cubetc", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.cvt.f16.bf8`, which becomes `v_cvt_f16_bf8_e64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_f16_bf8`
#[doc(alias("llvm.amdgcn.cvt.f16.bf8", "v_cvt_f16_bf8_e64", "__builtin_amdgcn_cvt_f16_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_f16_bf8<const IMM1: i32>(a0: i32) -> F16 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::cvt_f16_bf8: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.f16.bf8", fn(i32, i32) -> f16);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.amdgcn.cvt.f16.fp8`, which becomes `v_cvt_f16_fp8_e64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_f16_fp8`
#[doc(alias("llvm.amdgcn.cvt.f16.fp8", "v_cvt_f16_fp8_e64", "__builtin_amdgcn_cvt_f16_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_f16_fp8<const IMM1: i32>(a0: i32) -> F16 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::cvt_f16_fp8: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.f16.fp8", fn(i32, i32) -> f16);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.amdgcn.cvt.f32.bf8`, which becomes `v_cvt_f32_bf8_sdwa`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_f32_bf8`
#[doc(alias("llvm.amdgcn.cvt.f32.bf8", "v_cvt_f32_bf8_sdwa", "__builtin_amdgcn_cvt_f32_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_f32_bf8<const IMM1: i32>(a0: i32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::cvt_f32_bf8: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.f32.bf8", fn(i32, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.cvt.f32.fp8`, which becomes `v_cvt_f32_fp8_sdwa`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_f32_fp8`
#[doc(alias("llvm.amdgcn.cvt.f32.fp8", "v_cvt_f32_fp8_sdwa", "__builtin_amdgcn_cvt_f32_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_f32_fp8<const IMM1: i32>(a0: i32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::cvt_f32_fp8: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.f32.fp8", fn(i32, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.cvt.f32.fp8.e5m3`, which becomes `v_cvt_f32_fp8_e64`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_f32_fp8_e5m3`
#[doc(alias("llvm.amdgcn.cvt.f32.fp8.e5m3", "v_cvt_f32_fp8_e64", "__builtin_amdgcn_cvt_f32_fp8_e5m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_f32_fp8_e5m3<const IMM1: i32>(a0: i32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "amdgcn::cvt_f32_fp8_e5m3: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.f32.fp8.e5m3", fn(i32, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.cvt.off.f32.i4`, which becomes `v_cvt_off_f32_i4_e32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cvt_off_f32_i4`
#[doc(alias("llvm.amdgcn.cvt.off.f32.i4", "v_cvt_off_f32_i4_e32", "__builtin_amdgcn_cvt_off_f32_i4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_off_f32_i4(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.off.f32.i4", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.cvt.pk.bf8.f16`, which becomes `v_cvt_pk_bf8_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_bf8_f16`
#[doc(alias("llvm.amdgcn.cvt.pk.bf8.f16", "v_cvt_pk_bf8_f16", "__builtin_amdgcn_cvt_pk_bf8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_pk_bf8_f16(a0: f16x2) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.bf8.f16", fn(Simd<f16, 2>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.amdgcn.cvt.pk.bf8.f32`, which becomes `v_cvt_pk_bf8_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_bf8_f32`
#[doc(alias("llvm.amdgcn.cvt.pk.bf8.f32", "v_cvt_pk_bf8_f32", "__builtin_amdgcn_cvt_pk_bf8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pk_bf8_f32<const IMM3: bool>(a0: f32, a1: f32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.bf8.f32", fn(f32, f32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.pk.f16.bf8`, which becomes `v_cvt_pk_f16_bf8`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_f16_bf8`
#[doc(alias("llvm.amdgcn.cvt.pk.f16.bf8", "v_cvt_pk_f16_bf8", "__builtin_amdgcn_cvt_pk_f16_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_pk_f16_bf8(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.f16.bf8", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.amdgcn.cvt.pk.f16.fp8`, which becomes `v_cvt_pk_f16_fp8`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_f16_fp8`
#[doc(alias("llvm.amdgcn.cvt.pk.f16.fp8", "v_cvt_pk_f16_fp8", "__builtin_amdgcn_cvt_pk_f16_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_pk_f16_fp8(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.f16.fp8", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.amdgcn.cvt.pk.f32.bf8`, which becomes `v_cvt_pk_f32_bf8_e32`. Needs `nightly`.
///
/// - `IMM1`: false or true
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_f32_bf8`
#[doc(alias("llvm.amdgcn.cvt.pk.f32.bf8", "v_cvt_pk_f32_bf8_e32", "__builtin_amdgcn_cvt_pk_f32_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pk_f32_bf8<const IMM1: bool>(a0: i32) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.f32.bf8", fn(i32, bool) -> Simd<f32, 2>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.amdgcn.cvt.pk.f32.fp8`, which becomes `v_cvt_pk_f32_fp8_e32`. Needs `nightly`.
///
/// - `IMM1`: false or true
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_f32_fp8`
#[doc(alias("llvm.amdgcn.cvt.pk.f32.fp8", "v_cvt_pk_f32_fp8_e32", "__builtin_amdgcn_cvt_pk_f32_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pk_f32_fp8<const IMM1: bool>(a0: i32) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.f32.fp8", fn(i32, bool) -> Simd<f32, 2>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.amdgcn.cvt.pk.fp8.f16`, which becomes `v_cvt_pk_fp8_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_fp8_f16`
#[doc(alias("llvm.amdgcn.cvt.pk.fp8.f16", "v_cvt_pk_fp8_f16", "__builtin_amdgcn_cvt_pk_fp8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_pk_fp8_f16(a0: f16x2) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.fp8.f16", fn(Simd<f16, 2>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.amdgcn.cvt.pk.fp8.f32`, which becomes `v_cvt_pk_fp8_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_fp8_f32`
#[doc(alias("llvm.amdgcn.cvt.pk.fp8.f32", "v_cvt_pk_fp8_f32", "__builtin_amdgcn_cvt_pk_fp8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pk_fp8_f32<const IMM3: bool>(a0: f32, a1: f32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.fp8.f32", fn(f32, f32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.pk.fp8.f32.e5m3`, which becomes `v_cvt_pk_fp8_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_pk_fp8_f32_e5m3`
#[doc(alias("llvm.amdgcn.cvt.pk.fp8.f32.e5m3", "v_cvt_pk_fp8_f32", "__builtin_amdgcn_cvt_pk_fp8_f32_e5m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_pk_fp8_f32_e5m3<const IMM3: bool>(a0: f32, a1: f32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.fp8.f32.e5m3", fn(f32, f32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.pk.i16`, which becomes `v_cvt_pk_i16_i32_e32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cvt_pk_i16`
#[doc(alias("llvm.amdgcn.cvt.pk.i16", "v_cvt_pk_i16_i32_e32", "__builtin_amdgcn_cvt_pk_i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pk_i16(a0: i32, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.i16", fn(i32, i32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.amdgcn.cvt.pk.u16`, which becomes `v_cvt_pk_u16_u32_e32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cvt_pk_u16`
#[doc(alias("llvm.amdgcn.cvt.pk.u16", "v_cvt_pk_u16_u32_e32", "__builtin_amdgcn_cvt_pk_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pk_u16(a0: i32, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.u16", fn(i32, i32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.amdgcn.cvt.pk.u8.f32`, which becomes `v_cvt_pk_u8_f32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cvt_pk_u8_f32`
#[doc(alias("llvm.amdgcn.cvt.pk.u8.f32", "v_cvt_pk_u8_f32", "__builtin_amdgcn_cvt_pk_u8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pk_u8_f32(a0: f32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pk.u8.f32", fn(f32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.cvt.pknorm.i16`, which becomes `v_cvt_pknorm_i16_f32_e32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cvt_pknorm_i16`
#[doc(alias("llvm.amdgcn.cvt.pknorm.i16", "v_cvt_pknorm_i16_f32_e32", "__builtin_amdgcn_cvt_pknorm_i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pknorm_i16(a0: f32, a1: f32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pknorm.i16", fn(f32, f32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.amdgcn.cvt.pknorm.u16`, which becomes `v_cvt_pknorm_u16_f32_e32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cvt_pknorm_u16`
#[doc(alias("llvm.amdgcn.cvt.pknorm.u16", "v_cvt_pknorm_u16_f32_e32", "__builtin_amdgcn_cvt_pknorm_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pknorm_u16(a0: f32, a1: f32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pknorm.u16", fn(f32, f32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.amdgcn.cvt.pkrtz`, which becomes `v_cvt_pkrtz_f16_f32_e32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_cvt_pkrtz`
#[doc(alias("llvm.amdgcn.cvt.pkrtz", "v_cvt_pkrtz_f16_f32_e32", "__builtin_amdgcn_cvt_pkrtz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_pkrtz(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.pkrtz", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.amdgcn.cvt.scale.pk16.f16.bf6`, which becomes `v_cvt_scale_pk16_f16_bf6`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk16_f16_bf6`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk16.f16.bf6", "v_cvt_scale_pk16_f16_bf6", "__builtin_amdgcn_cvt_scale_pk16_f16_bf6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk16_f16_bf6<const IMM2: i32>(a0: i32x3, a1: i32) -> f16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk16_f16_bf6: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk16.f16.bf6", fn(Simd<i32, 3>, i32, i32) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk16.f16.fp6`, which becomes `v_cvt_scale_pk16_f16_fp6`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk16_f16_fp6`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk16.f16.fp6", "v_cvt_scale_pk16_f16_fp6", "__builtin_amdgcn_cvt_scale_pk16_f16_fp6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk16_f16_fp6<const IMM2: i32>(a0: i32x3, a1: i32) -> f16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk16_f16_fp6: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk16.f16.fp6", fn(Simd<i32, 3>, i32, i32) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk16.f32.bf6`, which becomes `v_cvt_scale_pk16_f32_bf6`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk16_f32_bf6`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk16.f32.bf6", "v_cvt_scale_pk16_f32_bf6", "__builtin_amdgcn_cvt_scale_pk16_f32_bf6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk16_f32_bf6<const IMM2: i32>(a0: i32x3, a1: i32) -> f32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk16_f32_bf6: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk16.f32.bf6", fn(Simd<i32, 3>, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk16.f32.fp6`, which becomes `v_cvt_scale_pk16_f32_fp6`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk16_f32_fp6`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk16.f32.fp6", "v_cvt_scale_pk16_f32_fp6", "__builtin_amdgcn_cvt_scale_pk16_f32_fp6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk16_f32_fp6<const IMM2: i32>(a0: i32x3, a1: i32) -> f32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk16_f32_fp6: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk16.f32.fp6", fn(Simd<i32, 3>, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk8.f16.bf8`, which becomes `v_cvt_scale_pk8_f16_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk8_f16_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk8.f16.bf8", "v_cvt_scale_pk8_f16_bf8", "__builtin_amdgcn_cvt_scale_pk8_f16_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk8_f16_bf8<const IMM2: i32>(a0: i32x2, a1: i32) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk8_f16_bf8: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk8.f16.bf8", fn(Simd<i32, 2>, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk8.f16.fp4`, which becomes `v_cvt_scale_pk8_f16_fp4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk8_f16_fp4`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk8.f16.fp4", "v_cvt_scale_pk8_f16_fp4", "__builtin_amdgcn_cvt_scale_pk8_f16_fp4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk8_f16_fp4<const IMM2: i32>(a0: i32, a1: i32) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk8_f16_fp4: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk8.f16.fp4", fn(i32, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk8.f16.fp8`, which becomes `v_cvt_scale_pk8_f16_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk8_f16_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk8.f16.fp8", "v_cvt_scale_pk8_f16_fp8", "__builtin_amdgcn_cvt_scale_pk8_f16_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk8_f16_fp8<const IMM2: i32>(a0: i32x2, a1: i32) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk8_f16_fp8: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk8.f16.fp8", fn(Simd<i32, 2>, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk8.f32.bf8`, which becomes `v_cvt_scale_pk8_f32_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk8_f32_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk8.f32.bf8", "v_cvt_scale_pk8_f32_bf8", "__builtin_amdgcn_cvt_scale_pk8_f32_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk8_f32_bf8<const IMM2: i32>(a0: i32x2, a1: i32) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk8_f32_bf8: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk8.f32.bf8", fn(Simd<i32, 2>, i32, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk8.f32.fp4`, which becomes `v_cvt_scale_pk8_f32_fp4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk8_f32_fp4`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk8.f32.fp4", "v_cvt_scale_pk8_f32_fp4", "__builtin_amdgcn_cvt_scale_pk8_f32_fp4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk8_f32_fp4<const IMM2: i32>(a0: i32, a1: i32) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk8_f32_fp4: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk8.f32.fp4", fn(i32, i32, i32) -> Simd<f32, 8>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scale.pk8.f32.fp8`, which becomes `v_cvt_scale_pk8_f32_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scale_pk8_f32_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.cvt.scale.pk8.f32.fp8", "v_cvt_scale_pk8_f32_fp8", "__builtin_amdgcn_cvt_scale_pk8_f32_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn cvt_scale_pk8_f32_fp8<const IMM2: i32>(a0: i32x2, a1: i32) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::cvt_scale_pk8_f32_fp8: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.cvt.scale.pk8.f32.fp8", fn(Simd<i32, 2>, i32, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32`, which becomes `v_cvt_scalef32_2xpk16_bf6_f32`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_2xpk16_bf6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32", "v_cvt_scalef32_2xpk16_bf6_f32", "__builtin_amdgcn_cvt_scalef32_2xpk16_bf6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_2xpk16_bf6_f32(a0: f32x16, a1: f32x16, a2: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32", fn(Simd<f32, 16>, Simd<f32, 16>, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32`, which becomes `v_cvt_scalef32_2xpk16_fp6_f32`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_2xpk16_fp6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32", "v_cvt_scalef32_2xpk16_fp6_f32", "__builtin_amdgcn_cvt_scalef32_2xpk16_fp6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_2xpk16_fp6_f32(a0: f32x16, a1: f32x16, a2: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32", fn(Simd<f32, 16>, Simd<f32, 16>, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.f16.bf8`, which becomes `v_cvt_scalef32_f16_bf8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_f16_bf8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.f16.bf8", "v_cvt_scalef32_f16_bf8", "__builtin_amdgcn_cvt_scalef32_f16_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_f16_bf8<const IMM3: i32, const IMM4: bool>(a0: f16x2, a1: i32, a2: f32) -> f16x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_scalef32_f16_bf8: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.f16.bf8", fn(Simd<f16, 2>, i32, f32, i32, bool) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3, IMM4))
    }
}

/// `llvm.amdgcn.cvt.scalef32.f16.fp8`, which becomes `v_cvt_scalef32_f16_fp8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_f16_fp8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.f16.fp8", "v_cvt_scalef32_f16_fp8", "__builtin_amdgcn_cvt_scalef32_f16_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_f16_fp8<const IMM3: i32, const IMM4: bool>(a0: f16x2, a1: i32, a2: f32) -> f16x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_scalef32_f16_fp8: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.f16.fp8", fn(Simd<f16, 2>, i32, f32, i32, bool) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3, IMM4))
    }
}

/// `llvm.amdgcn.cvt.scalef32.f32.bf8`, which becomes `v_cvt_scalef32_f32_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_f32_bf8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.f32.bf8", "v_cvt_scalef32_f32_bf8", "__builtin_amdgcn_cvt_scalef32_f32_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_f32_bf8<const IMM2: i32>(a0: i32, a1: f32) -> f32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::cvt_scalef32_f32_bf8: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.f32.bf8", fn(i32, f32, i32) -> f32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.cvt.scalef32.f32.fp8`, which becomes `v_cvt_scalef32_f32_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_f32_fp8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.f32.fp8", "v_cvt_scalef32_f32_fp8", "__builtin_amdgcn_cvt_scalef32_f32_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_f32_fp8<const IMM2: i32>(a0: i32, a1: f32) -> f32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::cvt_scalef32_f32_fp8: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.f32.fp8", fn(i32, f32, i32) -> f32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk16.bf6.f16`, which becomes `v_cvt_scalef32_pk16_bf6_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk16_bf6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk16.bf6.f16", "v_cvt_scalef32_pk16_bf6_f16", "__builtin_amdgcn_cvt_scalef32_pk16_bf6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk16_bf6_f16(a0: f16x16, a1: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk16.bf6.f16", fn(Simd<f16, 16>, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk16.bf6.f32`, which becomes `v_cvt_scalef32_pk16_bf6_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk16_bf6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk16.bf6.f32", "v_cvt_scalef32_pk16_bf6_f32", "__builtin_amdgcn_cvt_scalef32_pk16_bf6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk16_bf6_f32(a0: f32x16, a1: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk16.bf6.f32", fn(Simd<f32, 16>, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk16.fp6.f16`, which becomes `v_cvt_scalef32_pk16_fp6_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk16_fp6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk16.fp6.f16", "v_cvt_scalef32_pk16_fp6_f16", "__builtin_amdgcn_cvt_scalef32_pk16_fp6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk16_fp6_f16(a0: f16x16, a1: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk16.fp6.f16", fn(Simd<f16, 16>, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk16.fp6.f32`, which becomes `v_cvt_scalef32_pk16_fp6_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk16_fp6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk16.fp6.f32", "v_cvt_scalef32_pk16_fp6_f32", "__builtin_amdgcn_cvt_scalef32_pk16_fp6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk16_fp6_f32(a0: f32x16, a1: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk16.fp6.f32", fn(Simd<f32, 16>, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk32.bf6.f16`, which becomes `v_cvt_scalef32_pk32_bf6_f16`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk32_bf6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk32.bf6.f16", "v_cvt_scalef32_pk32_bf6_f16", "__builtin_amdgcn_cvt_scalef32_pk32_bf6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk32_bf6_f16(a0: f16x32, a1: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk32.bf6.f16", fn(Simd<f16, 32>, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk32.f16.bf6`, which becomes `v_cvt_scalef32_pk32_f16_bf6`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk32_f16_bf6`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk32.f16.bf6", "v_cvt_scalef32_pk32_f16_bf6", "__builtin_amdgcn_cvt_scalef32_pk32_f16_bf6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk32_f16_bf6(a0: i32x6, a1: f32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk32.f16.bf6", fn(Simd<i32, 6>, f32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk32.f16.fp6`, which becomes `v_cvt_scalef32_pk32_f16_fp6`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk32_f16_fp6`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk32.f16.fp6", "v_cvt_scalef32_pk32_f16_fp6", "__builtin_amdgcn_cvt_scalef32_pk32_f16_fp6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk32_f16_fp6(a0: i32x6, a1: f32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk32.f16.fp6", fn(Simd<i32, 6>, f32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk32.f32.bf6`, which becomes `v_cvt_scalef32_pk32_f32_bf6`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk32_f32_bf6`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk32.f32.bf6", "v_cvt_scalef32_pk32_f32_bf6", "__builtin_amdgcn_cvt_scalef32_pk32_f32_bf6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk32_f32_bf6(a0: i32x6, a1: f32) -> f32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk32.f32.bf6", fn(Simd<i32, 6>, f32) -> Simd<f32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk32.f32.fp6`, which becomes `v_cvt_scalef32_pk32_f32_fp6`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk32_f32_fp6`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk32.f32.fp6", "v_cvt_scalef32_pk32_f32_fp6", "__builtin_amdgcn_cvt_scalef32_pk32_f32_fp6"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk32_f32_fp6(a0: i32x6, a1: f32) -> f32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk32.f32.fp6", fn(Simd<i32, 6>, f32) -> Simd<f32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk32.fp6.f16`, which becomes `v_cvt_scalef32_pk32_fp6_f16`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk32_fp6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk32.fp6.f16", "v_cvt_scalef32_pk32_fp6_f16", "__builtin_amdgcn_cvt_scalef32_pk32_fp6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk32_fp6_f16(a0: f16x32, a1: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk32.fp6.f16", fn(Simd<f16, 32>, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk8.bf8.f16`, which becomes `v_cvt_scalef32_pk8_bf8_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk8_bf8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk8.bf8.f16", "v_cvt_scalef32_pk8_bf8_f16", "__builtin_amdgcn_cvt_scalef32_pk8_bf8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk8_bf8_f16(a0: f16x8, a1: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk8.bf8.f16", fn(Simd<f16, 8>, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk8.bf8.f32`, which becomes `v_cvt_scalef32_pk8_bf8_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk8_bf8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk8.bf8.f32", "v_cvt_scalef32_pk8_bf8_f32", "__builtin_amdgcn_cvt_scalef32_pk8_bf8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk8_bf8_f32(a0: f32x8, a1: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk8.bf8.f32", fn(Simd<f32, 8>, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk8.fp4.f16`, which becomes `v_cvt_scalef32_pk8_fp4_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk8_fp4_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk8.fp4.f16", "v_cvt_scalef32_pk8_fp4_f16", "__builtin_amdgcn_cvt_scalef32_pk8_fp4_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk8_fp4_f16(a0: f16x8, a1: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk8.fp4.f16", fn(Simd<f16, 8>, f32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk8.fp4.f32`, which becomes `v_cvt_scalef32_pk8_fp4_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk8_fp4_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk8.fp4.f32", "v_cvt_scalef32_pk8_fp4_f32", "__builtin_amdgcn_cvt_scalef32_pk8_fp4_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk8_fp4_f32(a0: f32x8, a1: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk8.fp4.f32", fn(Simd<f32, 8>, f32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk8.fp8.f16`, which becomes `v_cvt_scalef32_pk8_fp8_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk8_fp8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk8.fp8.f16", "v_cvt_scalef32_pk8_fp8_f16", "__builtin_amdgcn_cvt_scalef32_pk8_fp8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk8_fp8_f16(a0: f16x8, a1: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk8.fp8.f16", fn(Simd<f16, 8>, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk8.fp8.f32`, which becomes `v_cvt_scalef32_pk8_fp8_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk8_fp8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk8.fp8.f32", "v_cvt_scalef32_pk8_fp8_f32", "__builtin_amdgcn_cvt_scalef32_pk8_fp8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_pk8_fp8_f32(a0: f32x8, a1: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk8.fp8.f32", fn(Simd<f32, 8>, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.bf8.f16`, which becomes `v_cvt_scalef32_pk_bf8_f16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_bf8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.bf8.f16", "v_cvt_scalef32_pk_bf8_f16", "__builtin_amdgcn_cvt_scalef32_pk_bf8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_bf8_f16<const IMM3: bool>(a0: i16x2, a1: f16x2, a2: f32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.bf8.f16", fn(Simd<i16, 2>, Simd<f16, 2>, f32, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.bf8.f32`, which becomes `v_cvt_scalef32_pk_bf8_f32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_bf8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.bf8.f32", "v_cvt_scalef32_pk_bf8_f32", "__builtin_amdgcn_cvt_scalef32_pk_bf8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_bf8_f32<const IMM4: bool>(a0: i16x2, a1: f32, a2: f32, a3: f32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.bf8.f32", fn(Simd<i16, 2>, f32, f32, f32, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.f16.bf8`, which becomes `v_cvt_scalef32_pk_f16_bf8`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_f16_bf8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.f16.bf8", "v_cvt_scalef32_pk_f16_bf8", "__builtin_amdgcn_cvt_scalef32_pk_f16_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_f16_bf8<const IMM2: bool>(a0: i32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.f16.bf8", fn(i32, f32, bool) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.f16.fp4`, which becomes `v_cvt_scalef32_pk_f16_fp4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_f16_fp4`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.f16.fp4", "v_cvt_scalef32_pk_f16_fp4", "__builtin_amdgcn_cvt_scalef32_pk_f16_fp4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_f16_fp4<const IMM2: i32>(a0: i32, a1: f32) -> f16x2 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::cvt_scalef32_pk_f16_fp4: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.f16.fp4", fn(i32, f32, i32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.f16.fp8`, which becomes `v_cvt_scalef32_pk_f16_fp8`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_f16_fp8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.f16.fp8", "v_cvt_scalef32_pk_f16_fp8", "__builtin_amdgcn_cvt_scalef32_pk_f16_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_f16_fp8<const IMM2: bool>(a0: i32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.f16.fp8", fn(i32, f32, bool) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.f32.bf8`, which becomes `v_cvt_scalef32_pk_f32_bf8`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_f32_bf8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.f32.bf8", "v_cvt_scalef32_pk_f32_bf8", "__builtin_amdgcn_cvt_scalef32_pk_f32_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_f32_bf8<const IMM2: bool>(a0: i32, a1: f32) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.f32.bf8", fn(i32, f32, bool) -> Simd<f32, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.f32.fp4`, which becomes `v_cvt_scalef32_pk_f32_fp4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_f32_fp4`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.f32.fp4", "v_cvt_scalef32_pk_f32_fp4", "__builtin_amdgcn_cvt_scalef32_pk_f32_fp4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_f32_fp4<const IMM2: i32>(a0: i32, a1: f32) -> f32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::cvt_scalef32_pk_f32_fp4: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.f32.fp4", fn(i32, f32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.f32.fp8`, which becomes `v_cvt_scalef32_pk_f32_fp8`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_f32_fp8`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.f32.fp8", "v_cvt_scalef32_pk_f32_fp8", "__builtin_amdgcn_cvt_scalef32_pk_f32_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_f32_fp8<const IMM2: bool>(a0: i32, a1: f32) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.f32.fp8", fn(i32, f32, bool) -> Simd<f32, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.fp4.f16`, which becomes `v_cvt_scalef32_pk_fp4_f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_fp4_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.fp4.f16", "v_cvt_scalef32_pk_fp4_f16", "__builtin_amdgcn_cvt_scalef32_pk_fp4_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_fp4_f16<const IMM3: i32>(a0: i32, a1: f16x2, a2: f32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_scalef32_pk_fp4_f16: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.fp4.f16", fn(i32, Simd<f16, 2>, f32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.fp4.f32`, which becomes `v_cvt_scalef32_pk_fp4_f32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_fp4_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.fp4.f32", "v_cvt_scalef32_pk_fp4_f32", "__builtin_amdgcn_cvt_scalef32_pk_fp4_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_fp4_f32<const IMM4: i32>(a0: i32, a1: f32, a2: f32, a3: f32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::cvt_scalef32_pk_fp4_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.fp4.f32", fn(i32, f32, f32, f32, i32) -> i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.fp8.f16`, which becomes `v_cvt_scalef32_pk_fp8_f16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_fp8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.fp8.f16", "v_cvt_scalef32_pk_fp8_f16", "__builtin_amdgcn_cvt_scalef32_pk_fp8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_fp8_f16<const IMM3: bool>(a0: i16x2, a1: f16x2, a2: f32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.fp8.f16", fn(Simd<i16, 2>, Simd<f16, 2>, f32, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.amdgcn.cvt.scalef32.pk.fp8.f32`, which becomes `v_cvt_scalef32_pk_fp8_f32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_pk_fp8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.pk.fp8.f32", "v_cvt_scalef32_pk_fp8_f32", "__builtin_amdgcn_cvt_scalef32_pk_fp8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_pk_fp8_f32<const IMM4: bool>(a0: i16x2, a1: f32, a2: f32, a3: f32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.pk.fp8.f32", fn(Simd<i16, 2>, f32, f32, f32, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.bf8.f16`, which becomes `v_cvt_scalef32_sr_bf8_f16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_bf8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.bf8.f16", "v_cvt_scalef32_sr_bf8_f16", "__builtin_amdgcn_cvt_scalef32_sr_bf8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_bf8_f16<const IMM4: i32>(a0: i32, a1: F16, a2: i32, a3: f32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::cvt_scalef32_sr_bf8_f16: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.bf8.f16", fn(i32, f16, i32, f32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.bf8.f32`, which becomes `v_cvt_scalef32_sr_bf8_f32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_bf8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.bf8.f32", "v_cvt_scalef32_sr_bf8_f32", "__builtin_amdgcn_cvt_scalef32_sr_bf8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_bf8_f32<const IMM4: i32>(a0: i32, a1: f32, a2: i32, a3: f32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::cvt_scalef32_sr_bf8_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.bf8.f32", fn(i32, f32, i32, f32, i32) -> i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.fp8.f16`, which becomes `v_cvt_scalef32_sr_fp8_f16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_fp8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.fp8.f16", "v_cvt_scalef32_sr_fp8_f16", "__builtin_amdgcn_cvt_scalef32_sr_fp8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_fp8_f16<const IMM4: i32>(a0: i32, a1: F16, a2: i32, a3: f32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::cvt_scalef32_sr_fp8_f16: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.fp8.f16", fn(i32, f16, i32, f32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.fp8.f32`, which becomes `v_cvt_scalef32_sr_fp8_f32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_fp8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.fp8.f32", "v_cvt_scalef32_sr_fp8_f32", "__builtin_amdgcn_cvt_scalef32_sr_fp8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_fp8_f32<const IMM4: i32>(a0: i32, a1: f32, a2: i32, a3: f32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::cvt_scalef32_sr_fp8_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.fp8.f32", fn(i32, f32, i32, f32, i32) -> i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16`, which becomes `v_cvt_scalef32_sr_pk16_bf6_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16", "v_cvt_scalef32_sr_pk16_bf6_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk16_bf6_f16(a0: f16x16, a1: i32, a2: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16", fn(Simd<f16, 16>, i32, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32`, which becomes `v_cvt_scalef32_sr_pk16_bf6_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32", "v_cvt_scalef32_sr_pk16_bf6_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk16_bf6_f32(a0: f32x16, a1: i32, a2: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32", fn(Simd<f32, 16>, i32, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16`, which becomes `v_cvt_scalef32_sr_pk16_fp6_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16", "v_cvt_scalef32_sr_pk16_fp6_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk16_fp6_f16(a0: f16x16, a1: i32, a2: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16", fn(Simd<f16, 16>, i32, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32`, which becomes `v_cvt_scalef32_sr_pk16_fp6_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32", "v_cvt_scalef32_sr_pk16_fp6_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk16_fp6_f32(a0: f32x16, a1: i32, a2: f32) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32", fn(Simd<f32, 16>, i32, f32) -> Simd<i32, 3>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16`, which becomes `v_cvt_scalef32_sr_pk32_bf6_f16`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16", "v_cvt_scalef32_sr_pk32_bf6_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_pk32_bf6_f16(a0: f16x32, a1: i32, a2: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16", fn(Simd<f16, 32>, i32, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32`, which becomes `v_cvt_scalef32_sr_pk32_bf6_f32`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32", "v_cvt_scalef32_sr_pk32_bf6_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_pk32_bf6_f32(a0: f32x32, a1: i32, a2: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32", fn(Simd<f32, 32>, i32, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16`, which becomes `v_cvt_scalef32_sr_pk32_fp6_f16`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16", "v_cvt_scalef32_sr_pk32_fp6_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_pk32_fp6_f16(a0: f16x32, a1: i32, a2: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16", fn(Simd<f16, 32>, i32, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32`, which becomes `v_cvt_scalef32_sr_pk32_fp6_f32`. Needs `nightly`.
///
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32", "v_cvt_scalef32_sr_pk32_fp6_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_pk32_fp6_f32(a0: f32x32, a1: i32, a2: f32) -> i32x6 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32", fn(Simd<f32, 32>, i32, f32) -> Simd<i32, 6>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16`, which becomes `v_cvt_scalef32_sr_pk8_bf8_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16", "v_cvt_scalef32_sr_pk8_bf8_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk8_bf8_f16(a0: f16x8, a1: i32, a2: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16", fn(Simd<f16, 8>, i32, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32`, which becomes `v_cvt_scalef32_sr_pk8_bf8_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32", "v_cvt_scalef32_sr_pk8_bf8_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk8_bf8_f32(a0: f32x8, a1: i32, a2: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32", fn(Simd<f32, 8>, i32, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16`, which becomes `v_cvt_scalef32_sr_pk8_fp4_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16", "v_cvt_scalef32_sr_pk8_fp4_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk8_fp4_f16(a0: f16x8, a1: i32, a2: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16", fn(Simd<f16, 8>, i32, f32) -> i32);
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32`, which becomes `v_cvt_scalef32_sr_pk8_fp4_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32", "v_cvt_scalef32_sr_pk8_fp4_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk8_fp4_f32(a0: f32x8, a1: i32, a2: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32", fn(Simd<f32, 8>, i32, f32) -> i32);
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16`, which becomes `v_cvt_scalef32_sr_pk8_fp8_f16`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16", "v_cvt_scalef32_sr_pk8_fp8_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk8_fp8_f16(a0: f16x8, a1: i32, a2: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16", fn(Simd<f16, 8>, i32, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32`, which becomes `v_cvt_scalef32_sr_pk8_fp8_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32", "v_cvt_scalef32_sr_pk8_fp8_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_scalef32_sr_pk8_fp8_f32(a0: f32x8, a1: i32, a2: f32) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32", fn(Simd<f32, 8>, i32, f32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16`, which becomes `v_cvt_scalef32_sr_pk_fp4_f16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f16`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16", "v_cvt_scalef32_sr_pk_fp4_f16", "__builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_pk_fp4_f16<const IMM4: i32>(a0: i32, a1: f16x2, a2: i32, a3: f32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::cvt_scalef32_sr_pk_fp4_f16: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16", fn(i32, Simd<f16, 2>, i32, f32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32`, which becomes `v_cvt_scalef32_sr_pk_fp4_f32`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f32`
#[doc(alias("llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32", "v_cvt_scalef32_sr_pk_fp4_f32", "__builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_scalef32_sr_pk_fp4_f32<const IMM4: i32>(a0: i32, a1: f32x2, a2: i32, a3: f32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::cvt_scalef32_sr_pk_fp4_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32", fn(i32, Simd<f32, 2>, i32, f32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.cvt.sr.bf8.f16`, which becomes `v_cvt_sr_bf8_f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_sr_bf8_f16`
#[doc(alias("llvm.amdgcn.cvt.sr.bf8.f16", "v_cvt_sr_bf8_f16", "__builtin_amdgcn_cvt_sr_bf8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_sr_bf8_f16<const IMM3: i32>(a0: F16, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_sr_bf8_f16: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.sr.bf8.f16", fn(f16, i32, i32, i32) -> i32);
        intrinsic(transmute(a0), a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.sr.bf8.f32`, which becomes `v_cvt_sr_bf8_f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_sr_bf8_f32`
#[doc(alias("llvm.amdgcn.cvt.sr.bf8.f32", "v_cvt_sr_bf8_f32", "__builtin_amdgcn_cvt_sr_bf8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_sr_bf8_f32<const IMM3: i32>(a0: f32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_sr_bf8_f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.sr.bf8.f32", fn(f32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.sr.f16.f32`, which becomes `v_cvt_sr_f16_f32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_cvt_sr_f16_f32`
#[doc(alias("llvm.amdgcn.cvt.sr.f16.f32", "v_cvt_sr_f16_f32", "__builtin_amdgcn_cvt_sr_f16_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub fn cvt_sr_f16_f32<const IMM3: bool>(a0: f16x2, a1: f32, a2: i32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.sr.f16.f32", fn(Simd<f16, 2>, f32, i32, bool) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.cvt.sr.fp8.f16`, which becomes `v_cvt_sr_fp8_f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_sr_fp8_f16`
#[doc(alias("llvm.amdgcn.cvt.sr.fp8.f16", "v_cvt_sr_fp8_f16", "__builtin_amdgcn_cvt_sr_fp8_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_sr_fp8_f16<const IMM3: i32>(a0: F16, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_sr_fp8_f16: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.sr.fp8.f16", fn(f16, i32, i32, i32) -> i32);
        intrinsic(transmute(a0), a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.sr.fp8.f32`, which becomes `v_cvt_sr_fp8_f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx942, gfx950, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_cvt_sr_fp8_f32`
#[doc(alias("llvm.amdgcn.cvt.sr.fp8.f32", "v_cvt_sr_fp8_f32", "__builtin_amdgcn_cvt_sr_fp8_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn cvt_sr_fp8_f32<const IMM3: i32>(a0: f32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_sr_fp8_f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.sr.fp8.f32", fn(f32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.sr.fp8.f32.e5m3`, which becomes `v_cvt_sr_fp8_f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_sr_fp8_f32_e5m3`
#[doc(alias("llvm.amdgcn.cvt.sr.fp8.f32.e5m3", "v_cvt_sr_fp8_f32", "__builtin_amdgcn_cvt_sr_fp8_f32_e5m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_sr_fp8_f32_e5m3<const IMM3: i32>(a0: f32, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::cvt_sr_fp8_f32_e5m3: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.sr.fp8.f32.e5m3", fn(f32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.cvt.sr.pk.f16.f32`, which becomes `v_cvt_sr_pk_f16_f32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_cvt_sr_pk_f16_f32`
#[doc(alias("llvm.amdgcn.cvt.sr.pk.f16.f32", "v_cvt_sr_pk_f16_f32", "__builtin_amdgcn_cvt_sr_pk_f16_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn cvt_sr_pk_f16_f32(a0: f32, a1: f32, a2: i32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.cvt.sr.pk.f16.f32", fn(f32, f32, i32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, a2))
    }
}

/// `llvm.amdgcn.div.fixup.f16`, which becomes `v_div_fixup_f16`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.div.fixup.f16", "llvm.amdgcn.div.fixup", "v_div_fixup_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn div_fixup_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.div.fixup.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.div.fixup.f32`, which becomes `v_div_fixup_f32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.div.fixup.f32", "llvm.amdgcn.div.fixup", "v_div_fixup_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn div_fixup_f32(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.div.fixup.f32", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.div.fixup.f64`, which becomes `v_div_fixup_f64`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.div.fixup.f64", "llvm.amdgcn.div.fixup", "v_div_fixup_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn div_fixup_f64(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.div.fixup.f64", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.div.fmas.f32`, which becomes `v_div_fmas_f32`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.div.fmas.f32", "llvm.amdgcn.div.fmas", "v_div_fmas_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn div_fmas_f32(a0: f32, a1: f32, a2: f32, a3: bool) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.div.fmas.f32", fn(f32, f32, f32, bool) -> f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.amdgcn.div.fmas.f64`, which becomes `v_div_fmas_f64`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.div.fmas.f64", "llvm.amdgcn.div.fmas", "v_div_fmas_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn div_fmas_f64(a0: f64, a1: f64, a2: f64, a3: bool) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.div.fmas.f64", fn(f64, f64, f64, bool) -> f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.amdgcn.div.scale.f32`, which becomes `v_div_scale_f32`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.div.scale.f32", "llvm.amdgcn.div.scale", "v_div_scale_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn div_scale_f32<const IMM2: bool>(a0: f32, a1: f32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.div.scale.f32", fn(f32, f32, bool) -> (f32, bool));
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.div.scale.f64`, which becomes `v_div_scale_f64`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.div.scale.f64", "llvm.amdgcn.div.scale", "v_div_scale_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn div_scale_f64<const IMM2: bool>(a0: f64, a1: f64) -> (f64, bool) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.div.scale.f64", fn(f64, f64, bool) -> (f64, bool));
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.dot4.f32.bf8.bf8`, which becomes `v_dot4_f32_bf8_bf8`. Needs `nightly`.
///
/// - Only on: gfx1200
/// - In C: `__builtin_amdgcn_dot4_f32_bf8_bf8`
#[doc(alias("llvm.amdgcn.dot4.f32.bf8.bf8", "v_dot4_f32_bf8_bf8", "__builtin_amdgcn_dot4_f32_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub fn dot4_f32_bf8_bf8(a0: i32, a1: i32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.dot4.f32.bf8.bf8", fn(i32, i32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.dot4.f32.bf8.fp8`, which becomes `v_dot4_f32_bf8_fp8`. Needs `nightly`.
///
/// - Only on: gfx1200
/// - In C: `__builtin_amdgcn_dot4_f32_bf8_fp8`
#[doc(alias("llvm.amdgcn.dot4.f32.bf8.fp8", "v_dot4_f32_bf8_fp8", "__builtin_amdgcn_dot4_f32_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub fn dot4_f32_bf8_fp8(a0: i32, a1: i32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.dot4.f32.bf8.fp8", fn(i32, i32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.dot4.f32.fp8.bf8`, which becomes `v_dot4_f32_fp8_bf8`. Needs `nightly`.
///
/// - Only on: gfx1200
/// - In C: `__builtin_amdgcn_dot4_f32_fp8_bf8`
#[doc(alias("llvm.amdgcn.dot4.f32.fp8.bf8", "v_dot4_f32_fp8_bf8", "__builtin_amdgcn_dot4_f32_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub fn dot4_f32_fp8_bf8(a0: i32, a1: i32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.dot4.f32.fp8.bf8", fn(i32, i32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.dot4.f32.fp8.fp8`, which becomes `v_dot4_f32_fp8_fp8`. Needs `nightly`.
///
/// - Only on: gfx1200
/// - In C: `__builtin_amdgcn_dot4_f32_fp8_fp8`
#[doc(alias("llvm.amdgcn.dot4.f32.fp8.fp8", "v_dot4_f32_fp8_fp8", "__builtin_amdgcn_dot4_f32_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub fn dot4_f32_fp8_fp8(a0: i32, a1: i32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.dot4.f32.fp8.fp8", fn(i32, i32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.exp2.f16`, which becomes `v_exp_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.exp2.f16", "llvm.amdgcn.exp2", "v_exp_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn exp2_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.exp2.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.exp2.f32`, which becomes `v_exp_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.exp2.f32", "llvm.amdgcn.exp2", "v_exp_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn exp2_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.exp2.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.fdiv.fast`, which becomes `v_mul_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.fdiv.fast", "v_mul_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fdiv_fast(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fdiv.fast", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.fdot2`, which becomes `v_dot2_f32_f16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1200
/// - In C: `__builtin_amdgcn_fdot2`
#[doc(alias("llvm.amdgcn.fdot2", "v_dot2_f32_f16", "__builtin_amdgcn_fdot2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub fn fdot2<const IMM3: bool>(a0: f16x2, a1: f16x2, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fdot2", fn(Simd<f16, 2>, Simd<f16, 2>, f32, bool) -> f32);
        intrinsic(transmute(a0), transmute(a1), a2, IMM3)
    }
}

/// `llvm.amdgcn.fdot2.f16.f16`, which becomes `v_dot2_f16_f16`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200
/// - In C: `__builtin_amdgcn_fdot2_f16_f16`
#[doc(alias("llvm.amdgcn.fdot2.f16.f16", "v_dot2_f16_f16", "__builtin_amdgcn_fdot2_f16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub fn fdot2_f16_f16(a0: f16x2, a1: f16x2, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fdot2.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.fma.legacy`, which becomes `v_fma_legacy_f32`. Needs `nightly`.
///
/// - Only on: gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.fma.legacy", "v_fma_legacy_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fma_legacy(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fma.legacy", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.fmad.ftz.f16`, which becomes `v_mad_f16`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950
#[doc(alias("llvm.amdgcn.fmad.ftz.f16", "llvm.amdgcn.fmad.ftz", "v_mad_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub fn fmad_ftz_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fmad.ftz.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.fmad.ftz.f32`, which becomes `v_mad_f32`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010
#[doc(alias("llvm.amdgcn.fmad.ftz.f32", "llvm.amdgcn.fmad.ftz", "v_mad_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010"))))]
#[inline]
pub fn fmad_ftz_f32(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fmad.ftz.f32", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.fmed3.f16`, which becomes `v_med3_f16`. Needs `nightly`.
///
/// - Only on: gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.fmed3.f16", "llvm.amdgcn.fmed3", "v_med3_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fmed3_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fmed3.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.fmed3.f32`, which becomes `v_med3_f32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.fmed3.f32", "llvm.amdgcn.fmed3", "v_med3_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fmed3_f32(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fmed3.f32", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.fmul.legacy`, which becomes `v_mul_legacy_f32_e32`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_fmul_legacy`
#[doc(alias("llvm.amdgcn.fmul.legacy", "v_mul_legacy_f32_e32", "__builtin_amdgcn_fmul_legacy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fmul_legacy(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fmul.legacy", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.fract.f16`, which becomes `v_fract_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.fract.f16", "llvm.amdgcn.fract", "v_fract_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fract_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fract.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.fract.f32`, which becomes `v_fract_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.fract.f32", "llvm.amdgcn.fract", "v_fract_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fract_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fract.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.fract.f64`, which becomes `v_fract_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.fract.f64", "llvm.amdgcn.fract", "v_fract_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn fract_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.fract.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.frexp.exp.i16.f16`, which becomes `v_frexp_exp_i16_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.frexp.exp.i16.f16", "llvm.amdgcn.frexp.exp", "v_frexp_exp_i16_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn frexp_exp_i16_f16(a0: F16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.frexp.exp.i16.f16", fn(f16) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.amdgcn.frexp.exp.i32.f32`, which becomes `v_frexp_exp_i32_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.frexp.exp.i32.f32", "llvm.amdgcn.frexp.exp", "v_frexp_exp_i32_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn frexp_exp_i32_f32(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.frexp.exp.i32.f32", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.frexp.exp.i32.f64`, which becomes `v_frexp_exp_i32_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.frexp.exp.i32.f64", "llvm.amdgcn.frexp.exp", "v_frexp_exp_i32_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn frexp_exp_i32_f64(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.frexp.exp.i32.f64", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.frexp.mant.f16`, which becomes `v_frexp_mant_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.frexp.mant.f16", "llvm.amdgcn.frexp.mant", "v_frexp_mant_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn frexp_mant_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.frexp.mant.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.frexp.mant.f32`, which becomes `v_frexp_mant_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.frexp.mant.f32", "llvm.amdgcn.frexp.mant", "v_frexp_mant_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn frexp_mant_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.frexp.mant.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.frexp.mant.f64`, which becomes `v_frexp_mant_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.frexp.mant.f64", "llvm.amdgcn.frexp.mant", "v_frexp_mant_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn frexp_mant_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.frexp.mant.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.lerp`, which becomes `v_lerp_u8`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_lerp`
#[doc(alias("llvm.amdgcn.lerp", "v_lerp_u8", "__builtin_amdgcn_lerp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn lerp(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.lerp", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.log.clamp.f32`, which becomes `v_log_clamp_f32_e32`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700
#[doc(alias("llvm.amdgcn.log.clamp.f32", "llvm.amdgcn.log.clamp", "v_log_clamp_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700"))))]
#[inline]
pub fn log_clamp_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.log.clamp.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.log.f16`, which becomes `v_log_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.log.f16", "llvm.amdgcn.log", "v_log_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn log_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.log.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.log.f32`, which becomes `v_log_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.log.f32", "llvm.amdgcn.log", "v_log_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn log_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.log.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.mqsad.pk.u16.u8`, which becomes `v_mqsad_pk_u16_u8`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_mqsad_pk_u16_u8`
#[doc(alias("llvm.amdgcn.mqsad.pk.u16.u8", "v_mqsad_pk_u16_u8", "__builtin_amdgcn_mqsad_pk_u16_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mqsad_pk_u16_u8(a0: i64, a1: i32, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mqsad.pk.u16.u8", fn(i64, i32, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.mqsad.u32.u8`, which becomes `v_mqsad_u32_u8`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_mqsad_u32_u8`
#[doc(alias("llvm.amdgcn.mqsad.u32.u8", "v_mqsad_u32_u8", "__builtin_amdgcn_mqsad_u32_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mqsad_u32_u8(a0: i64, a1: i32, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mqsad.u32.u8", fn(i64, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2)))
    }
}

/// `llvm.amdgcn.msad.u8`, which becomes `v_msad_u8`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_msad_u8`
#[doc(alias("llvm.amdgcn.msad.u8", "v_msad_u8", "__builtin_amdgcn_msad_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn msad_u8(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.msad.u8", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.mul.i24.i32`, which becomes `v_mul_i32_i24_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.mul.i24.i32", "llvm.amdgcn.mul.i24", "v_mul_i32_i24_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mul_i24_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mul.i24.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.mul.i24.i64`, which becomes `v_mul_i32_i24_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.mul.i24.i64", "llvm.amdgcn.mul.i24", "v_mul_i32_i24_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mul_i24_i64(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mul.i24.i64", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.mul.u24.i32`, which becomes `v_mul_u32_u24_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.mul.u24.i32", "llvm.amdgcn.mul.u24", "v_mul_u32_u24_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mul_u24_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mul.u24.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.mul.u24.i64`, which becomes `v_mul_u32_u24_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.mul.u24.i64", "llvm.amdgcn.mul.u24", "v_mul_u32_u24_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mul_u24_i64(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mul.u24.i64", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.mulhi.i24`, which becomes `v_mul_hi_i32_i24_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.mulhi.i24", "v_mul_hi_i32_i24_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mulhi_i24(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mulhi.i24", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.mulhi.u24`, which becomes `v_mul_hi_u32_u24_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.mulhi.u24", "v_mul_hi_u32_u24_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn mulhi_u24(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.mulhi.u24", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.perm`, which becomes `v_perm_b32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In `core::arch`: `perm`
/// - In C: `__builtin_amdgcn_perm`
#[doc(alias("llvm.amdgcn.perm", "v_perm_b32", "__builtin_amdgcn_perm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn perm(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.perm", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.perm.pk16.b4.u4`, which becomes `v_perm_pk16_b4_u4`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_perm_pk16_b4_u4`
#[doc(alias("llvm.amdgcn.perm.pk16.b4.u4", "v_perm_pk16_b4_u4", "__builtin_amdgcn_perm_pk16_b4_u4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn perm_pk16_b4_u4(a0: i32, a1: i32, a2: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.perm.pk16.b4.u4", fn(i32, i32, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(a0, a1, transmute(a2)))
    }
}

/// `llvm.amdgcn.perm.pk16.b6.u4`, which becomes `v_perm_pk16_b6_u4`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_perm_pk16_b6_u4`
#[doc(alias("llvm.amdgcn.perm.pk16.b6.u4", "v_perm_pk16_b6_u4", "__builtin_amdgcn_perm_pk16_b6_u4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn perm_pk16_b6_u4(a0: i32, a1: i64, a2: i32x2) -> i32x3 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.perm.pk16.b6.u4", fn(i32, i64, Simd<i32, 2>) -> Simd<i32, 3>);
        transmute(intrinsic(a0, a1, transmute(a2)))
    }
}

/// `llvm.amdgcn.perm.pk16.b8.u4`, which becomes `v_perm_pk16_b8_u4`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_perm_pk16_b8_u4`
#[doc(alias("llvm.amdgcn.perm.pk16.b8.u4", "v_perm_pk16_b8_u4", "__builtin_amdgcn_perm_pk16_b8_u4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn perm_pk16_b8_u4(a0: i64, a1: i64, a2: i32x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.perm.pk16.b8.u4", fn(i64, i64, Simd<i32, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2)))
    }
}

/// `llvm.amdgcn.pk.add.max.i16`, which becomes `v_pk_add_max_i16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_pk_add_max_i16`
#[doc(alias("llvm.amdgcn.pk.add.max.i16", "v_pk_add_max_i16", "__builtin_amdgcn_pk_add_max_i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn pk_add_max_i16<const IMM3: bool>(a0: i16x2, a1: i16x2, a2: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.pk.add.max.i16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<i16, 2>, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.pk.add.max.u16`, which becomes `v_pk_add_max_u16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_pk_add_max_u16`
#[doc(alias("llvm.amdgcn.pk.add.max.u16", "v_pk_add_max_u16", "__builtin_amdgcn_pk_add_max_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn pk_add_max_u16<const IMM3: bool>(a0: i16x2, a1: i16x2, a2: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.pk.add.max.u16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<i16, 2>, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.pk.add.min.i16`, which becomes `v_pk_add_min_i16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_pk_add_min_i16`
#[doc(alias("llvm.amdgcn.pk.add.min.i16", "v_pk_add_min_i16", "__builtin_amdgcn_pk_add_min_i16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn pk_add_min_i16<const IMM3: bool>(a0: i16x2, a1: i16x2, a2: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.pk.add.min.i16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<i16, 2>, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.pk.add.min.u16`, which becomes `v_pk_add_min_u16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_pk_add_min_u16`
#[doc(alias("llvm.amdgcn.pk.add.min.u16", "v_pk_add_min_u16", "__builtin_amdgcn_pk_add_min_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn pk_add_min_u16<const IMM3: bool>(a0: i16x2, a1: i16x2, a2: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.pk.add.min.u16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<i16, 2>, bool) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.prng.b32`, which becomes `v_prng_b32_e32`. Needs `nightly`.
///
/// - Only on: gfx950, gfx1250
/// - In C: `__builtin_amdgcn_prng_b32`
#[doc(alias("llvm.amdgcn.prng.b32", "v_prng_b32_e32", "__builtin_amdgcn_prng_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn prng_b32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.prng.b32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.qsad.pk.u16.u8`, which becomes `v_qsad_pk_u16_u8`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_qsad_pk_u16_u8`
#[doc(alias("llvm.amdgcn.qsad.pk.u16.u8", "v_qsad_pk_u16_u8", "__builtin_amdgcn_qsad_pk_u16_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn qsad_pk_u16_u8(a0: i64, a1: i32, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.qsad.pk.u16.u8", fn(i64, i32, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.rcp.f16`, which becomes `v_rcp_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.rcp.f16", "llvm.amdgcn.rcp", "v_rcp_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rcp_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rcp.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.rcp.f32`, which becomes `v_rcp_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.rcp.f32", "llvm.amdgcn.rcp", "v_rcp_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rcp_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rcp.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.rcp.f64`, which becomes `v_rcp_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.rcp.f64", "llvm.amdgcn.rcp", "v_rcp_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rcp_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rcp.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.rcp.legacy`, which becomes `v_rcp_legacy_f32_e32`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700
/// - In C: `__builtin_amdgcn_rcp_legacy`
#[doc(alias("llvm.amdgcn.rcp.legacy", "v_rcp_legacy_f32_e32", "__builtin_amdgcn_rcp_legacy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700"))))]
#[inline]
pub fn rcp_legacy(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rcp.legacy", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.rsq.clamp.f32`, which becomes `v_rsq_clamp_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.rsq.clamp.f32", "llvm.amdgcn.rsq.clamp", "v_rsq_clamp_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rsq_clamp_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rsq.clamp.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.rsq.clamp.f64`, which becomes `v_rsq_clamp_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.rsq.clamp.f64", "llvm.amdgcn.rsq.clamp", "v_rsq_clamp_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rsq_clamp_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rsq.clamp.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.rsq.f16`, which becomes `v_rsq_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.rsq.f16", "llvm.amdgcn.rsq", "v_rsq_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rsq_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rsq.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.rsq.f32`, which becomes `v_rsq_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.rsq.f32", "llvm.amdgcn.rsq", "v_rsq_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rsq_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rsq.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.rsq.f64`, which becomes `v_rsq_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.rsq.f64", "llvm.amdgcn.rsq", "v_rsq_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn rsq_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rsq.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.rsq.legacy`, which becomes `v_rsq_legacy_f32_e32`. Needs `nightly`.
///
/// - Only on: gfx600, gfx700
/// - In C: `__builtin_amdgcn_rsq_legacy`
#[doc(alias("llvm.amdgcn.rsq.legacy", "v_rsq_legacy_f32_e32", "__builtin_amdgcn_rsq_legacy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700"))))]
#[inline]
pub fn rsq_legacy(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.rsq.legacy", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.sad.hi.u8`, which becomes `v_sad_hi_u8`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_sad_hi_u8`
#[doc(alias("llvm.amdgcn.sad.hi.u8", "v_sad_hi_u8", "__builtin_amdgcn_sad_hi_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sad_hi_u8(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sad.hi.u8", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.sad.u16`, which becomes `v_sad_u16`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_sad_u16`
#[doc(alias("llvm.amdgcn.sad.u16", "v_sad_u16", "__builtin_amdgcn_sad_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sad_u16(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sad.u16", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.sad.u8`, which becomes `v_sad_u8`. Needs `nightly`.
///
/// - In C: `__builtin_amdgcn_sad_u8`
#[doc(alias("llvm.amdgcn.sad.u8", "v_sad_u8", "__builtin_amdgcn_sad_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sad_u8(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sad.u8", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.sat.pk4.i4.i8`, which becomes `v_sat_pk4_i4_i8_e32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_sat_pk4_i4_i8`
#[doc(alias("llvm.amdgcn.sat.pk4.i4.i8", "v_sat_pk4_i4_i8_e32", "__builtin_amdgcn_sat_pk4_i4_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn sat_pk4_i4_i8(a0: i32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sat.pk4.i4.i8", fn(i32) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.sat.pk4.u4.u8`, which becomes `v_sat_pk4_u4_u8_e32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_sat_pk4_u4_u8`
#[doc(alias("llvm.amdgcn.sat.pk4.u4.u8", "v_sat_pk4_u4_u8_e32", "__builtin_amdgcn_sat_pk4_u4_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn sat_pk4_u4_u8(a0: i32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sat.pk4.u4.u8", fn(i32) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.sbfe.i32`, which becomes `v_bfe_i32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.sbfe.i32", "llvm.amdgcn.sbfe", "v_bfe_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sbfe_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sbfe.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.sdot2`, which becomes `v_dot2_i32_i16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030
/// - In C: `__builtin_amdgcn_sdot2`
#[doc(alias("llvm.amdgcn.sdot2", "v_dot2_i32_i16", "__builtin_amdgcn_sdot2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub fn sdot2<const IMM3: bool>(a0: i16x2, a1: i16x2, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sdot2", fn(Simd<i16, 2>, Simd<i16, 2>, i32, bool) -> i32);
        intrinsic(transmute(a0), transmute(a1), a2, IMM3)
    }
}

/// `llvm.amdgcn.sdot4`, which becomes `v_dot4_i32_i8`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_sdot4`
#[doc(alias("llvm.amdgcn.sdot4", "v_dot4_i32_i8", "__builtin_amdgcn_sdot4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sdot4<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sdot4", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.sdot8`, which becomes `v_dot8_i32_i4`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_sdot8`
#[doc(alias("llvm.amdgcn.sdot8", "v_dot8_i32_i4", "__builtin_amdgcn_sdot8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sdot8<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sdot8", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.sffbh.i32`, which becomes `v_ffbh_i32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.sffbh.i32", "llvm.amdgcn.sffbh", "v_ffbh_i32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sffbh_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sffbh.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.sin.f16`, which becomes `v_sin_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.sin.f16", "llvm.amdgcn.sin", "v_sin_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sin_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sin.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.sin.f32`, which becomes `v_sin_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.sin.f32", "llvm.amdgcn.sin", "v_sin_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sin_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sin.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.sqrt.f16`, which becomes `v_sqrt_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
#[doc(alias("llvm.amdgcn.sqrt.f16", "llvm.amdgcn.sqrt", "v_sqrt_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sqrt_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sqrt.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.sqrt.f32`, which becomes `v_sqrt_f32_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.sqrt.f32", "llvm.amdgcn.sqrt", "v_sqrt_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sqrt_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sqrt.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.sqrt.f64`, which becomes `v_sqrt_f64_e32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.sqrt.f64", "llvm.amdgcn.sqrt", "v_sqrt_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sqrt_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sqrt.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.sudot4`, which becomes `v_dot4_i32_iu8`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_sudot4`
#[doc(alias("llvm.amdgcn.sudot4", "v_dot4_i32_iu8", "__builtin_amdgcn_sudot4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sudot4<const IMM0: bool, const IMM2: bool, const IMM5: bool>(a1: i32, a3: i32, a4: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sudot4", fn(bool, i32, bool, i32, i32, bool) -> i32);
        intrinsic(IMM0, a1, IMM2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.sudot8`, which becomes `v_dot8_i32_iu4`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_sudot8`
#[doc(alias("llvm.amdgcn.sudot8", "v_dot8_i32_iu4", "__builtin_amdgcn_sudot8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn sudot8<const IMM0: bool, const IMM2: bool, const IMM5: bool>(a1: i32, a3: i32, a4: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.sudot8", fn(bool, i32, bool, i32, i32, bool) -> i32);
        intrinsic(IMM0, a1, IMM2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.tanh.f16`, which becomes `v_tanh_f16_e32`. Needs `nightly`.
///
/// - Only on: gfx1250
#[doc(alias("llvm.amdgcn.tanh.f16", "llvm.amdgcn.tanh", "v_tanh_f16_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn tanh_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.tanh.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.amdgcn.tanh.f32`, which becomes `v_tanh_f32_e32`. Needs `nightly`.
///
/// - Only on: gfx1250
#[doc(alias("llvm.amdgcn.tanh.f32", "llvm.amdgcn.tanh", "v_tanh_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub fn tanh_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.tanh.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.trig.preop.f64`, which becomes `v_trig_preop_f64`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.trig.preop.f64", "llvm.amdgcn.trig.preop", "v_trig_preop_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn trig_preop_f64(a0: f64, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.trig.preop.f64", fn(f64, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.ubfe.i32`, which becomes `v_bfe_u32`. Needs `nightly`.
#[doc(alias("llvm.amdgcn.ubfe.i32", "llvm.amdgcn.ubfe", "v_bfe_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn ubfe_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.ubfe.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.udot2`, which becomes `v_dot2_u32_u16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030
/// - In C: `__builtin_amdgcn_udot2`
#[doc(alias("llvm.amdgcn.udot2", "v_dot2_u32_u16", "__builtin_amdgcn_udot2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub fn udot2<const IMM3: bool>(a0: i16x2, a1: i16x2, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.udot2", fn(Simd<i16, 2>, Simd<i16, 2>, i32, bool) -> i32);
        intrinsic(transmute(a0), transmute(a1), a2, IMM3)
    }
}

/// `llvm.amdgcn.udot4`, which becomes `v_dot4_u32_u8`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_udot4`
#[doc(alias("llvm.amdgcn.udot4", "v_dot4_u32_u8", "__builtin_amdgcn_udot4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn udot4<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.udot4", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.udot8`, which becomes `v_dot8_u32_u4`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1030, gfx1100, gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_udot8`
#[doc(alias("llvm.amdgcn.udot8", "v_dot8_u32_u4", "__builtin_amdgcn_udot8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub fn udot8<const IMM3: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.amdgcn.udot8", fn(i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}
