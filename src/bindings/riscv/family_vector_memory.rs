// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.vle.mask.nxv1f64.p0.i64`, which becomes `vle64.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.mask.nxv1f64.p0.i64", "llvm.riscv.vle.mask", "vle64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_mask_nxv1f64_i64<const IMM4: i64>(a0: nxv1f64, a1: *const u8, a2: nxv1i1, a3: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vle_mask_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.mask.nxv1f64.p0.i64", fn(nxv1f64, *const u8, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vle.mask.nxv1i64.p0.i64`, which becomes `vle64.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.mask.nxv1i64.p0.i64", "llvm.riscv.vle.mask", "vle64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: *const u8, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vle_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.mask.nxv1i64.p0.i64", fn(nxv1i64, *const u8, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vle.mask.nxv2f32.p0.i64`, which becomes `vle32.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.mask.nxv2f32.p0.i64", "llvm.riscv.vle.mask", "vle32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_mask_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: *const u8, a2: nxv2i1, a3: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vle_mask_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.mask.nxv2f32.p0.i64", fn(nxv2f32, *const u8, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vle.mask.nxv2i32.p0.i64`, which becomes `vle32.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.mask.nxv2i32.p0.i64", "llvm.riscv.vle.mask", "vle32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: *const u8, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vle_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.mask.nxv2i32.p0.i64", fn(nxv2i32, *const u8, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vle.mask.nxv4f16.p0.i64`, which becomes `vle16.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.mask.nxv4f16.p0.i64", "llvm.riscv.vle.mask", "vle16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vle_mask_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: *const u8, a2: nxv4i1, a3: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vle_mask_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.mask.nxv4f16.p0.i64", fn(nxv4f16, *const u8, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vle.mask.nxv4i16.p0.i64`, which becomes `vle16.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.mask.nxv4i16.p0.i64", "llvm.riscv.vle.mask", "vle16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: *const u8, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vle_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.mask.nxv4i16.p0.i64", fn(nxv4i16, *const u8, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vle.mask.nxv8i8.p0.i64`, which becomes `vle8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.mask.nxv8i8.p0.i64", "llvm.riscv.vle.mask", "vle8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: *const u8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vle_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.mask.nxv8i8.p0.i64", fn(nxv8i8, *const u8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vle.nxv1f64.p0.i64`, which becomes `vle64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vle`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.nxv1f64.p0.i64", "llvm.riscv.vle", "vle64.v", "__riscv_vle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_nxv1f64_i64(a0: nxv1f64, a1: *const u8, a2: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.nxv1f64.p0.i64", fn(nxv1f64, *const u8, i64) -> nxv1f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vle.nxv1i64.p0.i64`, which becomes `vle64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vle`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.nxv1i64.p0.i64", "llvm.riscv.vle", "vle64.v", "__riscv_vle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_nxv1i64_i64(a0: nxv1i64, a1: *const u8, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.nxv1i64.p0.i64", fn(nxv1i64, *const u8, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vle.nxv2f32.p0.i64`, which becomes `vle32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vle`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.nxv2f32.p0.i64", "llvm.riscv.vle", "vle32.v", "__riscv_vle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_nxv2f32_i64(a0: nxv2f32, a1: *const u8, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.nxv2f32.p0.i64", fn(nxv2f32, *const u8, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vle.nxv2i32.p0.i64`, which becomes `vle32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vle`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.nxv2i32.p0.i64", "llvm.riscv.vle", "vle32.v", "__riscv_vle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_nxv2i32_i64(a0: nxv2i32, a1: *const u8, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.nxv2i32.p0.i64", fn(nxv2i32, *const u8, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vle.nxv4f16.p0.i64`, which becomes `vle16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vle`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.nxv4f16.p0.i64", "llvm.riscv.vle", "vle16.v", "__riscv_vle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vle_nxv4f16_i64(a0: nxv4f16, a1: *const u8, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.nxv4f16.p0.i64", fn(nxv4f16, *const u8, i64) -> nxv4f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vle.nxv4i16.p0.i64`, which becomes `vle16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vle`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.nxv4i16.p0.i64", "llvm.riscv.vle", "vle16.v", "__riscv_vle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_nxv4i16_i64(a0: nxv4i16, a1: *const u8, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.nxv4i16.p0.i64", fn(nxv4i16, *const u8, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vle.nxv8i8.p0.i64`, which becomes `vle8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vle`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vle.nxv8i8.p0.i64", "llvm.riscv.vle", "vle8.v", "__riscv_vle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vle_nxv8i8_i64(a0: nxv8i8, a1: *const u8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vle.nxv8i8.p0.i64", fn(nxv8i8, *const u8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vlm.nxv1i1.p0.i64`, which becomes `vlm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlm.nxv1i1.p0.i64", "llvm.riscv.vlm", "vlm.v", "__riscv_vlm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlm_nxv1i1_i64(a0: *const u8, a1: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlm.nxv1i1.p0.i64", fn(*const u8, i64) -> nxv1i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vlm.nxv2i1.p0.i64`, which becomes `vlm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlm.nxv2i1.p0.i64", "llvm.riscv.vlm", "vlm.v", "__riscv_vlm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlm_nxv2i1_i64(a0: *const u8, a1: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlm.nxv2i1.p0.i64", fn(*const u8, i64) -> nxv2i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vlm.nxv4i1.p0.i64`, which becomes `vlm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlm.nxv4i1.p0.i64", "llvm.riscv.vlm", "vlm.v", "__riscv_vlm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlm_nxv4i1_i64(a0: *const u8, a1: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlm.nxv4i1.p0.i64", fn(*const u8, i64) -> nxv4i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vlm.nxv8i1.p0.i64`, which becomes `vlm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlm.nxv8i1.p0.i64", "llvm.riscv.vlm", "vlm.v", "__riscv_vlm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlm_nxv8i1_i64(a0: *const u8, a1: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlm.nxv8i1.p0.i64", fn(*const u8, i64) -> nxv8i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vloxei.mask.nxv1f64.p0.nxv1i64.i64`, which becomes `vloxei64.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.mask.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vloxei.mask", "vloxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_mask_nxv1f64_nxv1i64_i64<const IMM5: i64>(a0: nxv1f64, a1: *const u8, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vloxei_mask_nxv1f64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.mask.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *const u8, nxv1i64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vloxei.mask.nxv1i64.p0.nxv1i64.i64`, which becomes `vloxei64.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.mask.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vloxei.mask", "vloxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: *const u8, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vloxei_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.mask.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *const u8, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vloxei.mask.nxv2f32.p0.nxv2i32.i64`, which becomes `vloxei32.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.mask.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vloxei.mask", "vloxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_mask_nxv2f32_nxv2i32_i64<const IMM5: i64>(a0: nxv2f32, a1: *const u8, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vloxei_mask_nxv2f32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.mask.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *const u8, nxv2i32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vloxei.mask.nxv2i32.p0.nxv2i32.i64`, which becomes `vloxei32.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.mask.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vloxei.mask", "vloxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: *const u8, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vloxei_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.mask.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *const u8, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vloxei.mask.nxv4f16.p0.nxv4i16.i64`, which becomes `vloxei16.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.mask.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vloxei.mask", "vloxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vloxei_mask_nxv4f16_nxv4i16_i64<const IMM5: i64>(a0: nxv4f16, a1: *const u8, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vloxei_mask_nxv4f16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.mask.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *const u8, nxv4i16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vloxei.mask.nxv4i16.p0.nxv4i16.i64`, which becomes `vloxei16.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.mask.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vloxei.mask", "vloxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: *const u8, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vloxei_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.mask.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *const u8, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vloxei.mask.nxv8i8.p0.nxv8i8.i64`, which becomes `vloxei8.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.mask.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vloxei.mask", "vloxei8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: *const u8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vloxei_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.mask.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *const u8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vloxei.nxv1f64.p0.nxv1i64.i64`, which becomes `vloxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vloxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vloxei", "vloxei64.v", "__riscv_vloxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_nxv1f64_nxv1i64_i64(a0: nxv1f64, a1: *const u8, a2: nxv1i64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *const u8, nxv1i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vloxei.nxv1i64.p0.nxv1i64.i64`, which becomes `vloxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vloxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vloxei", "vloxei64.v", "__riscv_vloxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: *const u8, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *const u8, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vloxei.nxv2f32.p0.nxv2i32.i64`, which becomes `vloxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vloxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vloxei", "vloxei32.v", "__riscv_vloxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_nxv2f32_nxv2i32_i64(a0: nxv2f32, a1: *const u8, a2: nxv2i32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *const u8, nxv2i32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vloxei.nxv2i32.p0.nxv2i32.i64`, which becomes `vloxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vloxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vloxei", "vloxei32.v", "__riscv_vloxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: *const u8, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *const u8, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vloxei.nxv4f16.p0.nxv4i16.i64`, which becomes `vloxei16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vloxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vloxei", "vloxei16.v", "__riscv_vloxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vloxei_nxv4f16_nxv4i16_i64(a0: nxv4f16, a1: *const u8, a2: nxv4i16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *const u8, nxv4i16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vloxei.nxv4i16.p0.nxv4i16.i64`, which becomes `vloxei16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vloxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vloxei", "vloxei16.v", "__riscv_vloxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: *const u8, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *const u8, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vloxei.nxv8i8.p0.nxv8i8.i64`, which becomes `vloxei8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vloxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vloxei.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vloxei", "vloxei8.v", "__riscv_vloxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vloxei_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: *const u8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vloxei.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *const u8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vlse.mask.nxv1f64.p0.i64`, which becomes `vlse64.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.mask.nxv1f64.p0.i64", "llvm.riscv.vlse.mask", "vlse64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_mask_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: *const u8, a2: i64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vlse_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.mask.nxv1f64.p0.i64", fn(nxv1f64, *const u8, i64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vlse.mask.nxv1i64.p0.i64`, which becomes `vlse64.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.mask.nxv1i64.p0.i64", "llvm.riscv.vlse.mask", "vlse64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_mask_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: *const u8, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vlse_mask_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.mask.nxv1i64.p0.i64", fn(nxv1i64, *const u8, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vlse.mask.nxv2f32.p0.i64`, which becomes `vlse32.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.mask.nxv2f32.p0.i64", "llvm.riscv.vlse.mask", "vlse32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_mask_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: *const u8, a2: i64, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vlse_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.mask.nxv2f32.p0.i64", fn(nxv2f32, *const u8, i64, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vlse.mask.nxv2i32.p0.i64`, which becomes `vlse32.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.mask.nxv2i32.p0.i64", "llvm.riscv.vlse.mask", "vlse32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_mask_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: *const u8, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vlse_mask_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.mask.nxv2i32.p0.i64", fn(nxv2i32, *const u8, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vlse.mask.nxv4f16.p0.i64`, which becomes `vlse16.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.mask.nxv4f16.p0.i64", "llvm.riscv.vlse.mask", "vlse16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vlse_mask_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: *const u8, a2: i64, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vlse_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.mask.nxv4f16.p0.i64", fn(nxv4f16, *const u8, i64, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vlse.mask.nxv4i16.p0.i64`, which becomes `vlse16.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.mask.nxv4i16.p0.i64", "llvm.riscv.vlse.mask", "vlse16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_mask_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: *const u8, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vlse_mask_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.mask.nxv4i16.p0.i64", fn(nxv4i16, *const u8, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vlse.mask.nxv8i8.p0.i64`, which becomes `vlse8.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.mask.nxv8i8.p0.i64", "llvm.riscv.vlse.mask", "vlse8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_mask_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: *const u8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vlse_mask_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.mask.nxv8i8.p0.i64", fn(nxv8i8, *const u8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vlse.nxv1f64.p0.i64`, which becomes `vlse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.nxv1f64.p0.i64", "llvm.riscv.vlse", "vlse64.v", "__riscv_vlse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_nxv1f64_i64(a0: nxv1f64, a1: *const u8, a2: i64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.nxv1f64.p0.i64", fn(nxv1f64, *const u8, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vlse.nxv1i64.p0.i64`, which becomes `vlse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.nxv1i64.p0.i64", "llvm.riscv.vlse", "vlse64.v", "__riscv_vlse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_nxv1i64_i64(a0: nxv1i64, a1: *const u8, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.nxv1i64.p0.i64", fn(nxv1i64, *const u8, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vlse.nxv2f32.p0.i64`, which becomes `vlse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.nxv2f32.p0.i64", "llvm.riscv.vlse", "vlse32.v", "__riscv_vlse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_nxv2f32_i64(a0: nxv2f32, a1: *const u8, a2: i64, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.nxv2f32.p0.i64", fn(nxv2f32, *const u8, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vlse.nxv2i32.p0.i64`, which becomes `vlse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.nxv2i32.p0.i64", "llvm.riscv.vlse", "vlse32.v", "__riscv_vlse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_nxv2i32_i64(a0: nxv2i32, a1: *const u8, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.nxv2i32.p0.i64", fn(nxv2i32, *const u8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vlse.nxv4f16.p0.i64`, which becomes `vlse16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vlse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.nxv4f16.p0.i64", "llvm.riscv.vlse", "vlse16.v", "__riscv_vlse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vlse_nxv4f16_i64(a0: nxv4f16, a1: *const u8, a2: i64, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.nxv4f16.p0.i64", fn(nxv4f16, *const u8, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vlse.nxv4i16.p0.i64`, which becomes `vlse16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.nxv4i16.p0.i64", "llvm.riscv.vlse", "vlse16.v", "__riscv_vlse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_nxv4i16_i64(a0: nxv4i16, a1: *const u8, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.nxv4i16.p0.i64", fn(nxv4i16, *const u8, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vlse.nxv8i8.p0.i64`, which becomes `vlse8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vlse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vlse.nxv8i8.p0.i64", "llvm.riscv.vlse", "vlse8.v", "__riscv_vlse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vlse_nxv8i8_i64(a0: nxv8i8, a1: *const u8, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vlse.nxv8i8.p0.i64", fn(nxv8i8, *const u8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vluxei.mask.nxv1f64.p0.nxv1i64.i64`, which becomes `vluxei64.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.mask.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vluxei.mask", "vluxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_mask_nxv1f64_nxv1i64_i64<const IMM5: i64>(a0: nxv1f64, a1: *const u8, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vluxei_mask_nxv1f64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.mask.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *const u8, nxv1i64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vluxei.mask.nxv1i64.p0.nxv1i64.i64`, which becomes `vluxei64.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.mask.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vluxei.mask", "vluxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: *const u8, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vluxei_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.mask.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *const u8, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vluxei.mask.nxv2f32.p0.nxv2i32.i64`, which becomes `vluxei32.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.mask.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vluxei.mask", "vluxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_mask_nxv2f32_nxv2i32_i64<const IMM5: i64>(a0: nxv2f32, a1: *const u8, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vluxei_mask_nxv2f32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.mask.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *const u8, nxv2i32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vluxei.mask.nxv2i32.p0.nxv2i32.i64`, which becomes `vluxei32.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.mask.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vluxei.mask", "vluxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: *const u8, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vluxei_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.mask.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *const u8, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vluxei.mask.nxv4f16.p0.nxv4i16.i64`, which becomes `vluxei16.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.mask.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vluxei.mask", "vluxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vluxei_mask_nxv4f16_nxv4i16_i64<const IMM5: i64>(a0: nxv4f16, a1: *const u8, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vluxei_mask_nxv4f16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.mask.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *const u8, nxv4i16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vluxei.mask.nxv4i16.p0.nxv4i16.i64`, which becomes `vluxei16.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.mask.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vluxei.mask", "vluxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: *const u8, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vluxei_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.mask.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *const u8, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vluxei.mask.nxv8i8.p0.nxv8i8.i64`, which becomes `vluxei8.v`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.mask.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vluxei.mask", "vluxei8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: *const u8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vluxei_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.mask.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *const u8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vluxei.nxv1f64.p0.nxv1i64.i64`, which becomes `vluxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vluxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vluxei", "vluxei64.v", "__riscv_vluxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_nxv1f64_nxv1i64_i64(a0: nxv1f64, a1: *const u8, a2: nxv1i64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *const u8, nxv1i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vluxei.nxv1i64.p0.nxv1i64.i64`, which becomes `vluxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vluxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vluxei", "vluxei64.v", "__riscv_vluxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: *const u8, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *const u8, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vluxei.nxv2f32.p0.nxv2i32.i64`, which becomes `vluxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vluxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vluxei", "vluxei32.v", "__riscv_vluxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_nxv2f32_nxv2i32_i64(a0: nxv2f32, a1: *const u8, a2: nxv2i32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *const u8, nxv2i32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vluxei.nxv2i32.p0.nxv2i32.i64`, which becomes `vluxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vluxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vluxei", "vluxei32.v", "__riscv_vluxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: *const u8, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *const u8, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vluxei.nxv4f16.p0.nxv4i16.i64`, which becomes `vluxei16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vluxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vluxei", "vluxei16.v", "__riscv_vluxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vluxei_nxv4f16_nxv4i16_i64(a0: nxv4f16, a1: *const u8, a2: nxv4i16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *const u8, nxv4i16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vluxei.nxv4i16.p0.nxv4i16.i64`, which becomes `vluxei16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vluxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vluxei", "vluxei16.v", "__riscv_vluxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: *const u8, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *const u8, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vluxei.nxv8i8.p0.nxv8i8.i64`, which becomes `vluxei8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vluxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vluxei.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vluxei", "vluxei8.v", "__riscv_vluxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vluxei_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: *const u8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vluxei.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *const u8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.mask.nxv1f64.p0.i64`, which becomes `vse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.mask.nxv1f64.p0.i64", "llvm.riscv.vse.mask", "vse64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_mask_nxv1f64_i64(a0: nxv1f64, a1: *mut u8, a2: nxv1i1, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.mask.nxv1f64.p0.i64", fn(nxv1f64, *mut u8, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.mask.nxv1i64.p0.i64`, which becomes `vse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.mask.nxv1i64.p0.i64", "llvm.riscv.vse.mask", "vse64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_mask_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: nxv1i1, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.mask.nxv1i64.p0.i64", fn(nxv1i64, *mut u8, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.mask.nxv2f32.p0.i64`, which becomes `vse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.mask.nxv2f32.p0.i64", "llvm.riscv.vse.mask", "vse32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_mask_nxv2f32_i64(a0: nxv2f32, a1: *mut u8, a2: nxv2i1, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.mask.nxv2f32.p0.i64", fn(nxv2f32, *mut u8, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.mask.nxv2i32.p0.i64`, which becomes `vse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.mask.nxv2i32.p0.i64", "llvm.riscv.vse.mask", "vse32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_mask_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: nxv2i1, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.mask.nxv2i32.p0.i64", fn(nxv2i32, *mut u8, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.mask.nxv4f16.p0.i64`, which becomes `vse16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.mask.nxv4f16.p0.i64", "llvm.riscv.vse.mask", "vse16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vse_mask_nxv4f16_i64(a0: nxv4f16, a1: *mut u8, a2: nxv4i1, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.mask.nxv4f16.p0.i64", fn(nxv4f16, *mut u8, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.mask.nxv4i16.p0.i64`, which becomes `vse16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.mask.nxv4i16.p0.i64", "llvm.riscv.vse.mask", "vse16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_mask_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: nxv4i1, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.mask.nxv4i16.p0.i64", fn(nxv4i16, *mut u8, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.mask.nxv8i8.p0.i64`, which becomes `vse8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.mask.nxv8i8.p0.i64", "llvm.riscv.vse.mask", "vse8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_mask_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: nxv8i1, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.mask.nxv8i8.p0.i64", fn(nxv8i8, *mut u8, nxv8i1, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vse.nxv1f64.p0.i64`, which becomes `vse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.nxv1f64.p0.i64", "llvm.riscv.vse", "vse64.v", "__riscv_vse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_nxv1f64_i64(a0: nxv1f64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.nxv1f64.p0.i64", fn(nxv1f64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vse.nxv1i64.p0.i64`, which becomes `vse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.nxv1i64.p0.i64", "llvm.riscv.vse", "vse64.v", "__riscv_vse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.nxv1i64.p0.i64", fn(nxv1i64, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vse.nxv2f32.p0.i64`, which becomes `vse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.nxv2f32.p0.i64", "llvm.riscv.vse", "vse32.v", "__riscv_vse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_nxv2f32_i64(a0: nxv2f32, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.nxv2f32.p0.i64", fn(nxv2f32, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vse.nxv2i32.p0.i64`, which becomes `vse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.nxv2i32.p0.i64", "llvm.riscv.vse", "vse32.v", "__riscv_vse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.nxv2i32.p0.i64", fn(nxv2i32, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vse.nxv4f16.p0.i64`, which becomes `vse16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.nxv4f16.p0.i64", "llvm.riscv.vse", "vse16.v", "__riscv_vse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vse_nxv4f16_i64(a0: nxv4f16, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.nxv4f16.p0.i64", fn(nxv4f16, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vse.nxv4i16.p0.i64`, which becomes `vse16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.nxv4i16.p0.i64", "llvm.riscv.vse", "vse16.v", "__riscv_vse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.nxv4i16.p0.i64", fn(nxv4i16, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vse.nxv8i8.p0.i64`, which becomes `vse8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vse.nxv8i8.p0.i64", "llvm.riscv.vse", "vse8.v", "__riscv_vse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vse_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vse.nxv8i8.p0.i64", fn(nxv8i8, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsm.nxv1i1.p0.i64`, which becomes `vsm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsm.nxv1i1.p0.i64", "llvm.riscv.vsm", "vsm.v", "__riscv_vsm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsm_nxv1i1_i64(a0: nxv1i1, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm.nxv1i1.p0.i64", fn(nxv1i1, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsm.nxv2i1.p0.i64`, which becomes `vsm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsm.nxv2i1.p0.i64", "llvm.riscv.vsm", "vsm.v", "__riscv_vsm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsm_nxv2i1_i64(a0: nxv2i1, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm.nxv2i1.p0.i64", fn(nxv2i1, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsm.nxv4i1.p0.i64`, which becomes `vsm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsm.nxv4i1.p0.i64", "llvm.riscv.vsm", "vsm.v", "__riscv_vsm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsm_nxv4i1_i64(a0: nxv4i1, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm.nxv4i1.p0.i64", fn(nxv4i1, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsm.nxv8i1.p0.i64`, which becomes `vsm.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsm`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsm.nxv8i1.p0.i64", "llvm.riscv.vsm", "vsm.v", "__riscv_vsm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsm_nxv8i1_i64(a0: nxv8i1, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm.nxv8i1.p0.i64", fn(nxv8i1, *mut u8, i64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsoxei.mask.nxv1f64.p0.nxv1i64.i64`, which becomes `vsoxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.mask.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vsoxei.mask", "vsoxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_mask_nxv1f64_nxv1i64_i64(a0: nxv1f64, a1: *mut u8, a2: nxv1i64, a3: nxv1i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.mask.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *mut u8, nxv1i64, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsoxei.mask.nxv1i64.p0.nxv1i64.i64`, which becomes `vsoxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.mask.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vsoxei.mask", "vsoxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: nxv1i64, a3: nxv1i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.mask.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *mut u8, nxv1i64, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsoxei.mask.nxv2f32.p0.nxv2i32.i64`, which becomes `vsoxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.mask.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vsoxei.mask", "vsoxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_mask_nxv2f32_nxv2i32_i64(a0: nxv2f32, a1: *mut u8, a2: nxv2i32, a3: nxv2i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.mask.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *mut u8, nxv2i32, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsoxei.mask.nxv2i32.p0.nxv2i32.i64`, which becomes `vsoxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.mask.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vsoxei.mask", "vsoxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: nxv2i32, a3: nxv2i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.mask.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *mut u8, nxv2i32, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsoxei.mask.nxv4f16.p0.nxv4i16.i64`, which becomes `vsoxei16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.mask.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vsoxei.mask", "vsoxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vsoxei_mask_nxv4f16_nxv4i16_i64(a0: nxv4f16, a1: *mut u8, a2: nxv4i16, a3: nxv4i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.mask.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *mut u8, nxv4i16, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsoxei.mask.nxv4i16.p0.nxv4i16.i64`, which becomes `vsoxei16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.mask.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vsoxei.mask", "vsoxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: nxv4i16, a3: nxv4i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.mask.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *mut u8, nxv4i16, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsoxei.mask.nxv8i8.p0.nxv8i8.i64`, which becomes `vsoxei8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.mask.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vsoxei.mask", "vsoxei8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: nxv8i8, a3: nxv8i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.mask.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *mut u8, nxv8i8, nxv8i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsoxei.nxv1f64.p0.nxv1i64.i64`, which becomes `vsoxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsoxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vsoxei", "vsoxei64.v", "__riscv_vsoxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_nxv1f64_nxv1i64_i64(a0: nxv1f64, a1: *mut u8, a2: nxv1i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *mut u8, nxv1i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsoxei.nxv1i64.p0.nxv1i64.i64`, which becomes `vsoxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsoxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vsoxei", "vsoxei64.v", "__riscv_vsoxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: nxv1i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *mut u8, nxv1i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsoxei.nxv2f32.p0.nxv2i32.i64`, which becomes `vsoxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsoxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vsoxei", "vsoxei32.v", "__riscv_vsoxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_nxv2f32_nxv2i32_i64(a0: nxv2f32, a1: *mut u8, a2: nxv2i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *mut u8, nxv2i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsoxei.nxv2i32.p0.nxv2i32.i64`, which becomes `vsoxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsoxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vsoxei", "vsoxei32.v", "__riscv_vsoxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: nxv2i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *mut u8, nxv2i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsoxei.nxv4f16.p0.nxv4i16.i64`, which becomes `vsoxei16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vsoxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vsoxei", "vsoxei16.v", "__riscv_vsoxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vsoxei_nxv4f16_nxv4i16_i64(a0: nxv4f16, a1: *mut u8, a2: nxv4i16, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *mut u8, nxv4i16, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsoxei.nxv4i16.p0.nxv4i16.i64`, which becomes `vsoxei16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsoxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vsoxei", "vsoxei16.v", "__riscv_vsoxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: nxv4i16, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *mut u8, nxv4i16, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsoxei.nxv8i8.p0.nxv8i8.i64`, which becomes `vsoxei8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsoxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsoxei.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vsoxei", "vsoxei8.v", "__riscv_vsoxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsoxei_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: nxv8i8, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsoxei.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *mut u8, nxv8i8, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsse.mask.nxv1f64.p0.i64`, which becomes `vsse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.mask.nxv1f64.p0.i64", "llvm.riscv.vsse.mask", "vsse64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_mask_nxv1f64_i64(a0: nxv1f64, a1: *mut u8, a2: i64, a3: nxv1i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.mask.nxv1f64.p0.i64", fn(nxv1f64, *mut u8, i64, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsse.mask.nxv1i64.p0.i64`, which becomes `vsse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.mask.nxv1i64.p0.i64", "llvm.riscv.vsse.mask", "vsse64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_mask_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: i64, a3: nxv1i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.mask.nxv1i64.p0.i64", fn(nxv1i64, *mut u8, i64, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsse.mask.nxv2f32.p0.i64`, which becomes `vsse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.mask.nxv2f32.p0.i64", "llvm.riscv.vsse.mask", "vsse32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_mask_nxv2f32_i64(a0: nxv2f32, a1: *mut u8, a2: i64, a3: nxv2i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.mask.nxv2f32.p0.i64", fn(nxv2f32, *mut u8, i64, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsse.mask.nxv2i32.p0.i64`, which becomes `vsse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.mask.nxv2i32.p0.i64", "llvm.riscv.vsse.mask", "vsse32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_mask_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: i64, a3: nxv2i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.mask.nxv2i32.p0.i64", fn(nxv2i32, *mut u8, i64, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsse.mask.nxv4f16.p0.i64`, which becomes `vsse16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.mask.nxv4f16.p0.i64", "llvm.riscv.vsse.mask", "vsse16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vsse_mask_nxv4f16_i64(a0: nxv4f16, a1: *mut u8, a2: i64, a3: nxv4i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.mask.nxv4f16.p0.i64", fn(nxv4f16, *mut u8, i64, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsse.mask.nxv4i16.p0.i64`, which becomes `vsse16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.mask.nxv4i16.p0.i64", "llvm.riscv.vsse.mask", "vsse16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_mask_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: i64, a3: nxv4i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.mask.nxv4i16.p0.i64", fn(nxv4i16, *mut u8, i64, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsse.mask.nxv8i8.p0.i64`, which becomes `vsse8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.mask.nxv8i8.p0.i64", "llvm.riscv.vsse.mask", "vsse8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_mask_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: i64, a3: nxv8i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.mask.nxv8i8.p0.i64", fn(nxv8i8, *mut u8, i64, nxv8i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsse.nxv1f64.p0.i64`, which becomes `vsse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.nxv1f64.p0.i64", "llvm.riscv.vsse", "vsse64.v", "__riscv_vsse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_nxv1f64_i64(a0: nxv1f64, a1: *mut u8, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.nxv1f64.p0.i64", fn(nxv1f64, *mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsse.nxv1i64.p0.i64`, which becomes `vsse64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.nxv1i64.p0.i64", "llvm.riscv.vsse", "vsse64.v", "__riscv_vsse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.nxv1i64.p0.i64", fn(nxv1i64, *mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsse.nxv2f32.p0.i64`, which becomes `vsse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.nxv2f32.p0.i64", "llvm.riscv.vsse", "vsse32.v", "__riscv_vsse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_nxv2f32_i64(a0: nxv2f32, a1: *mut u8, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.nxv2f32.p0.i64", fn(nxv2f32, *mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsse.nxv2i32.p0.i64`, which becomes `vsse32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.nxv2i32.p0.i64", "llvm.riscv.vsse", "vsse32.v", "__riscv_vsse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.nxv2i32.p0.i64", fn(nxv2i32, *mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsse.nxv4f16.p0.i64`, which becomes `vsse16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vsse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.nxv4f16.p0.i64", "llvm.riscv.vsse", "vsse16.v", "__riscv_vsse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vsse_nxv4f16_i64(a0: nxv4f16, a1: *mut u8, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.nxv4f16.p0.i64", fn(nxv4f16, *mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsse.nxv4i16.p0.i64`, which becomes `vsse16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.nxv4i16.p0.i64", "llvm.riscv.vsse", "vsse16.v", "__riscv_vsse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.nxv4i16.p0.i64", fn(nxv4i16, *mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsse.nxv8i8.p0.i64`, which becomes `vsse8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsse`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsse.nxv8i8.p0.i64", "llvm.riscv.vsse", "vsse8.v", "__riscv_vsse"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsse_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsse.nxv8i8.p0.i64", fn(nxv8i8, *mut u8, i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsuxei.mask.nxv1f64.p0.nxv1i64.i64`, which becomes `vsuxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.mask.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vsuxei.mask", "vsuxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_mask_nxv1f64_nxv1i64_i64(a0: nxv1f64, a1: *mut u8, a2: nxv1i64, a3: nxv1i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.mask.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *mut u8, nxv1i64, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsuxei.mask.nxv1i64.p0.nxv1i64.i64`, which becomes `vsuxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.mask.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vsuxei.mask", "vsuxei64.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: nxv1i64, a3: nxv1i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.mask.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *mut u8, nxv1i64, nxv1i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsuxei.mask.nxv2f32.p0.nxv2i32.i64`, which becomes `vsuxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.mask.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vsuxei.mask", "vsuxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_mask_nxv2f32_nxv2i32_i64(a0: nxv2f32, a1: *mut u8, a2: nxv2i32, a3: nxv2i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.mask.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *mut u8, nxv2i32, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsuxei.mask.nxv2i32.p0.nxv2i32.i64`, which becomes `vsuxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.mask.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vsuxei.mask", "vsuxei32.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: nxv2i32, a3: nxv2i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.mask.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *mut u8, nxv2i32, nxv2i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsuxei.mask.nxv4f16.p0.nxv4i16.i64`, which becomes `vsuxei16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.mask.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vsuxei.mask", "vsuxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vsuxei_mask_nxv4f16_nxv4i16_i64(a0: nxv4f16, a1: *mut u8, a2: nxv4i16, a3: nxv4i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.mask.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *mut u8, nxv4i16, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsuxei.mask.nxv4i16.p0.nxv4i16.i64`, which becomes `vsuxei16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.mask.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vsuxei.mask", "vsuxei16.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: nxv4i16, a3: nxv4i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.mask.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *mut u8, nxv4i16, nxv4i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsuxei.mask.nxv8i8.p0.nxv8i8.i64`, which becomes `vsuxei8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.mask.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vsuxei.mask", "vsuxei8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: nxv8i8, a3: nxv8i1, a4: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.mask.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *mut u8, nxv8i8, nxv8i1, i64) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsuxei.nxv1f64.p0.nxv1i64.i64`, which becomes `vsuxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsuxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.nxv1f64.p0.nxv1i64.i64", "llvm.riscv.vsuxei", "vsuxei64.v", "__riscv_vsuxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_nxv1f64_nxv1i64_i64(a0: nxv1f64, a1: *mut u8, a2: nxv1i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.nxv1f64.p0.nxv1i64.i64", fn(nxv1f64, *mut u8, nxv1i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsuxei.nxv1i64.p0.nxv1i64.i64`, which becomes `vsuxei64.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsuxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.nxv1i64.p0.nxv1i64.i64", "llvm.riscv.vsuxei", "vsuxei64.v", "__riscv_vsuxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: *mut u8, a2: nxv1i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.nxv1i64.p0.nxv1i64.i64", fn(nxv1i64, *mut u8, nxv1i64, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsuxei.nxv2f32.p0.nxv2i32.i64`, which becomes `vsuxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsuxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.nxv2f32.p0.nxv2i32.i64", "llvm.riscv.vsuxei", "vsuxei32.v", "__riscv_vsuxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_nxv2f32_nxv2i32_i64(a0: nxv2f32, a1: *mut u8, a2: nxv2i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.nxv2f32.p0.nxv2i32.i64", fn(nxv2f32, *mut u8, nxv2i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsuxei.nxv2i32.p0.nxv2i32.i64`, which becomes `vsuxei32.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsuxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.nxv2i32.p0.nxv2i32.i64", "llvm.riscv.vsuxei", "vsuxei32.v", "__riscv_vsuxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: *mut u8, a2: nxv2i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.nxv2i32.p0.nxv2i32.i64", fn(nxv2i32, *mut u8, nxv2i32, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsuxei.nxv4f16.p0.nxv4i16.i64`, which becomes `vsuxei16.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vsuxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.nxv4f16.p0.nxv4i16.i64", "llvm.riscv.vsuxei", "vsuxei16.v", "__riscv_vsuxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vsuxei_nxv4f16_nxv4i16_i64(a0: nxv4f16, a1: *mut u8, a2: nxv4i16, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.nxv4f16.p0.nxv4i16.i64", fn(nxv4f16, *mut u8, nxv4i16, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsuxei.nxv4i16.p0.nxv4i16.i64`, which becomes `vsuxei16.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsuxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.nxv4i16.p0.nxv4i16.i64", "llvm.riscv.vsuxei", "vsuxei16.v", "__riscv_vsuxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: *mut u8, a2: nxv4i16, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.nxv4i16.p0.nxv4i16.i64", fn(nxv4i16, *mut u8, nxv4i16, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsuxei.nxv8i8.p0.nxv8i8.i64`, which becomes `vsuxei8.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsuxei`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.riscv.vsuxei.nxv8i8.p0.nxv8i8.i64", "llvm.riscv.vsuxei", "vsuxei8.v", "__riscv_vsuxei"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsuxei_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: *mut u8, a2: nxv8i8, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsuxei.nxv8i8.p0.nxv8i8.i64", fn(nxv8i8, *mut u8, nxv8i8, i64) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}
