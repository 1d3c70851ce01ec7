// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.vaadd.mask.nxv1i64.i64.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv1i64.i64.i64", "llvm.riscv.vaadd.mask", "vaadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv1i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv1i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.mask.nxv1i64.nxv1i64.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vaadd.mask", "vaadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv1i64_nxv1i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv1i64_nxv1i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.mask.nxv2i32.i32.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv2i32.i32.i64", "llvm.riscv.vaadd.mask", "vaadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv2i32_i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv2i32_i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.mask.nxv2i32.nxv2i32.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vaadd.mask", "vaadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv2i32_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv2i32_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.mask.nxv4i16.i16.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv4i16.i16.i64", "llvm.riscv.vaadd.mask", "vaadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv4i16_i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv4i16_i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.mask.nxv4i16.nxv4i16.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vaadd.mask", "vaadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv4i16_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv4i16_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.mask.nxv8i8.i8.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv8i8.i8.i64", "llvm.riscv.vaadd.mask", "vaadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv8i8_i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv8i8_i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.mask.nxv8i8.nxv8i8.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vaadd.mask", "vaadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_mask_nxv8i8_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaadd_mask_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaadd_mask_nxv8i8_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaadd.nxv1i64.i64.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv1i64.i64.i64", "llvm.riscv.vaadd", "vaadd.vx", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv1i64_i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv1i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaadd.nxv1i64.nxv1i64.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv1i64.nxv1i64.i64", "llvm.riscv.vaadd", "vaadd.vv", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv1i64_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv1i64_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaadd.nxv2i32.i32.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv2i32.i32.i64", "llvm.riscv.vaadd", "vaadd.vx", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv2i32_i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv2i32_i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaadd.nxv2i32.nxv2i32.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv2i32.nxv2i32.i64", "llvm.riscv.vaadd", "vaadd.vv", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaadd.nxv4i16.i16.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv4i16.i16.i64", "llvm.riscv.vaadd", "vaadd.vx", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv4i16_i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv4i16_i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaadd.nxv4i16.nxv4i16.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv4i16.nxv4i16.i64", "llvm.riscv.vaadd", "vaadd.vv", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv4i16_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv4i16_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaadd.nxv8i8.i8.i64`, which becomes `vaadd.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv8i8.i8.i64", "llvm.riscv.vaadd", "vaadd.vx", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv8i8_i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv8i8_i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaadd.nxv8i8.nxv8i8.i64`, which becomes `vaadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaadd.nxv8i8.nxv8i8.i64", "llvm.riscv.vaadd", "vaadd.vv", "__riscv_vaadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaadd_nxv8i8_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaadd_nxv8i8_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaadd.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv1i64.i64.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv1i64.i64.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv1i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv1i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv1i64.nxv1i64.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv1i64_nxv1i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv1i64_nxv1i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv2i32.i32.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv2i32.i32.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv2i32_i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv2i32_i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv2i32.nxv2i32.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv2i32_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv2i32_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv4i16.i16.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv4i16.i16.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv4i16_i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv4i16_i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv4i16.nxv4i16.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv4i16_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv4i16_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv8i8.i8.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv8i8.i8.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv8i8_i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv8i8_i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.mask.nxv8i8.nxv8i8.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vaaddu.mask", "vaaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_mask_nxv8i8_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaaddu_mask_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vaaddu_mask_nxv8i8_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vaaddu.nxv1i64.i64.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv1i64.i64.i64", "llvm.riscv.vaaddu", "vaaddu.vx", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv1i64_i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv1i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.nxv1i64.nxv1i64.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv1i64.nxv1i64.i64", "llvm.riscv.vaaddu", "vaaddu.vv", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv1i64_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv1i64_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.nxv2i32.i32.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv2i32.i32.i64", "llvm.riscv.vaaddu", "vaaddu.vx", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv2i32_i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv2i32_i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.nxv2i32.nxv2i32.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv2i32.nxv2i32.i64", "llvm.riscv.vaaddu", "vaaddu.vv", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.nxv4i16.i16.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv4i16.i16.i64", "llvm.riscv.vaaddu", "vaaddu.vx", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv4i16_i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv4i16_i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.nxv4i16.nxv4i16.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv4i16.nxv4i16.i64", "llvm.riscv.vaaddu", "vaaddu.vv", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv4i16_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv4i16_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.nxv8i8.i8.i64`, which becomes `vaaddu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv8i8.i8.i64", "llvm.riscv.vaaddu", "vaaddu.vx", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv8i8_i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv8i8_i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vaaddu.nxv8i8.nxv8i8.i64`, which becomes `vaaddu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vaaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaaddu.nxv8i8.nxv8i8.i64", "llvm.riscv.vaaddu", "vaaddu.vv", "__riscv_vaaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vaaddu_nxv8i8_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaaddu_nxv8i8_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaaddu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vadc.nxv1i64.i64.i64`, which becomes `vadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv1i64.i64.i64", "llvm.riscv.vadc", "vadc.vxm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadc.nxv1i64.nxv1i64.i64`, which becomes `vadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv1i64.nxv1i64.i64", "llvm.riscv.vadc", "vadc.vvm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadc.nxv2i32.i32.i64`, which becomes `vadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv2i32.i32.i64", "llvm.riscv.vadc", "vadc.vxm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadc.nxv2i32.nxv2i32.i64`, which becomes `vadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv2i32.nxv2i32.i64", "llvm.riscv.vadc", "vadc.vvm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadc.nxv4i16.i16.i64`, which becomes `vadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv4i16.i16.i64", "llvm.riscv.vadc", "vadc.vxm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadc.nxv4i16.nxv4i16.i64`, which becomes `vadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv4i16.nxv4i16.i64", "llvm.riscv.vadc", "vadc.vvm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadc.nxv8i8.i8.i64`, which becomes `vadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv8i8.i8.i64", "llvm.riscv.vadc", "vadc.vxm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadc.nxv8i8.nxv8i8.i64`, which becomes `vadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadc.nxv8i8.nxv8i8.i64", "llvm.riscv.vadc", "vadc.vvm", "__riscv_vadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadc_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadc.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vadd.mask.nxv1i64.i64.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv1i64.i64.i64", "llvm.riscv.vadd.mask", "vadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.mask.nxv1i64.nxv1i64.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vadd.mask", "vadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.mask.nxv2i32.i32.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv2i32.i32.i64", "llvm.riscv.vadd.mask", "vadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.mask.nxv2i32.nxv2i32.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vadd.mask", "vadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.mask.nxv4i16.i16.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv4i16.i16.i64", "llvm.riscv.vadd.mask", "vadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.mask.nxv4i16.nxv4i16.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vadd.mask", "vadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.mask.nxv8i8.i8.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv8i8.i8.i64", "llvm.riscv.vadd.mask", "vadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.mask.nxv8i8.nxv8i8.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vadd.mask", "vadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vadd_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vadd.nxv1i64.i64.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv1i64.i64.i64", "llvm.riscv.vadd", "vadd.vx", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vadd.nxv1i64.nxv1i64.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv1i64.nxv1i64.i64", "llvm.riscv.vadd", "vadd.vv", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vadd.nxv2i32.i32.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv2i32.i32.i64", "llvm.riscv.vadd", "vadd.vx", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vadd.nxv2i32.nxv2i32.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv2i32.nxv2i32.i64", "llvm.riscv.vadd", "vadd.vv", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vadd.nxv4i16.i16.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv4i16.i16.i64", "llvm.riscv.vadd", "vadd.vx", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vadd.nxv4i16.nxv4i16.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv4i16.nxv4i16.i64", "llvm.riscv.vadd", "vadd.vv", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vadd.nxv8i8.i8.i64`, which becomes `vadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv8i8.i8.i64", "llvm.riscv.vadd", "vadd.vx", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vadd.nxv8i8.nxv8i8.i64`, which becomes `vadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vadd.nxv8i8.nxv8i8.i64", "llvm.riscv.vadd", "vadd.vv", "__riscv_vadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vadd_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vadd.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.mask.nxv1i64.i64.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv1i64.i64.i64", "llvm.riscv.vand.mask", "vand.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.mask.nxv1i64.nxv1i64.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vand.mask", "vand.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.mask.nxv2i32.i32.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv2i32.i32.i64", "llvm.riscv.vand.mask", "vand.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.mask.nxv2i32.nxv2i32.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vand.mask", "vand.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.mask.nxv4i16.i16.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv4i16.i16.i64", "llvm.riscv.vand.mask", "vand.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.mask.nxv4i16.nxv4i16.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vand.mask", "vand.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.mask.nxv8i8.i8.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv8i8.i8.i64", "llvm.riscv.vand.mask", "vand.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.mask.nxv8i8.nxv8i8.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vand.mask", "vand.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vand_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vand.nxv1i64.i64.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv1i64.i64.i64", "llvm.riscv.vand", "vand.vx", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.nxv1i64.nxv1i64.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv1i64.nxv1i64.i64", "llvm.riscv.vand", "vand.vv", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.nxv2i32.i32.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv2i32.i32.i64", "llvm.riscv.vand", "vand.vx", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.nxv2i32.nxv2i32.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv2i32.nxv2i32.i64", "llvm.riscv.vand", "vand.vv", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.nxv4i16.i16.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv4i16.i16.i64", "llvm.riscv.vand", "vand.vx", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.nxv4i16.nxv4i16.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv4i16.nxv4i16.i64", "llvm.riscv.vand", "vand.vv", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.nxv8i8.i8.i64`, which becomes `vand.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv8i8.i8.i64", "llvm.riscv.vand", "vand.vx", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vand.nxv8i8.nxv8i8.i64`, which becomes `vand.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vand.nxv8i8.nxv8i8.i64", "llvm.riscv.vand", "vand.vv", "__riscv_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vand_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vand.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vasub.mask.nxv1i64.i64.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv1i64.i64.i64", "llvm.riscv.vasub.mask", "vasub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv1i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv1i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.mask.nxv1i64.nxv1i64.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vasub.mask", "vasub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv1i64_nxv1i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv1i64_nxv1i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.mask.nxv2i32.i32.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv2i32.i32.i64", "llvm.riscv.vasub.mask", "vasub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv2i32_i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv2i32_i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.mask.nxv2i32.nxv2i32.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vasub.mask", "vasub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv2i32_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv2i32_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.mask.nxv4i16.i16.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv4i16.i16.i64", "llvm.riscv.vasub.mask", "vasub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv4i16_i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv4i16_i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.mask.nxv4i16.nxv4i16.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vasub.mask", "vasub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv4i16_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv4i16_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.mask.nxv8i8.i8.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv8i8.i8.i64", "llvm.riscv.vasub.mask", "vasub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv8i8_i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv8i8_i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.mask.nxv8i8.nxv8i8.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vasub.mask", "vasub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_mask_nxv8i8_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasub_mask_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasub_mask_nxv8i8_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasub.nxv1i64.i64.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv1i64.i64.i64", "llvm.riscv.vasub", "vasub.vx", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv1i64_i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv1i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasub.nxv1i64.nxv1i64.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv1i64.nxv1i64.i64", "llvm.riscv.vasub", "vasub.vv", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv1i64_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv1i64_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasub.nxv2i32.i32.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv2i32.i32.i64", "llvm.riscv.vasub", "vasub.vx", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv2i32_i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv2i32_i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasub.nxv2i32.nxv2i32.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv2i32.nxv2i32.i64", "llvm.riscv.vasub", "vasub.vv", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasub.nxv4i16.i16.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv4i16.i16.i64", "llvm.riscv.vasub", "vasub.vx", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv4i16_i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv4i16_i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasub.nxv4i16.nxv4i16.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv4i16.nxv4i16.i64", "llvm.riscv.vasub", "vasub.vv", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv4i16_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv4i16_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasub.nxv8i8.i8.i64`, which becomes `vasub.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv8i8.i8.i64", "llvm.riscv.vasub", "vasub.vx", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv8i8_i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv8i8_i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasub.nxv8i8.nxv8i8.i64`, which becomes `vasub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasub.nxv8i8.nxv8i8.i64", "llvm.riscv.vasub", "vasub.vv", "__riscv_vasub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasub_nxv8i8_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasub_nxv8i8_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasub.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.mask.nxv1i64.i64.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv1i64.i64.i64", "llvm.riscv.vasubu.mask", "vasubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv1i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv1i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.mask.nxv1i64.nxv1i64.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vasubu.mask", "vasubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv1i64_nxv1i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv1i64_nxv1i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.mask.nxv2i32.i32.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv2i32.i32.i64", "llvm.riscv.vasubu.mask", "vasubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv2i32_i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv2i32_i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.mask.nxv2i32.nxv2i32.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vasubu.mask", "vasubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv2i32_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv2i32_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.mask.nxv4i16.i16.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv4i16.i16.i64", "llvm.riscv.vasubu.mask", "vasubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv4i16_i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv4i16_i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.mask.nxv4i16.nxv4i16.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vasubu.mask", "vasubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv4i16_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv4i16_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.mask.nxv8i8.i8.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv8i8.i8.i64", "llvm.riscv.vasubu.mask", "vasubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv8i8_i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv8i8_i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.mask.nxv8i8.nxv8i8.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vasubu.mask", "vasubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_mask_nxv8i8_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vasubu_mask_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vasubu_mask_nxv8i8_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vasubu.nxv1i64.i64.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv1i64.i64.i64", "llvm.riscv.vasubu", "vasubu.vx", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv1i64_i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv1i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.nxv1i64.nxv1i64.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv1i64.nxv1i64.i64", "llvm.riscv.vasubu", "vasubu.vv", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv1i64_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv1i64_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.nxv2i32.i32.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv2i32.i32.i64", "llvm.riscv.vasubu", "vasubu.vx", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv2i32_i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv2i32_i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.nxv2i32.nxv2i32.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv2i32.nxv2i32.i64", "llvm.riscv.vasubu", "vasubu.vv", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.nxv4i16.i16.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv4i16.i16.i64", "llvm.riscv.vasubu", "vasubu.vx", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv4i16_i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv4i16_i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.nxv4i16.nxv4i16.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv4i16.nxv4i16.i64", "llvm.riscv.vasubu", "vasubu.vv", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv4i16_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv4i16_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.nxv8i8.i8.i64`, which becomes `vasubu.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv8i8.i8.i64", "llvm.riscv.vasubu", "vasubu.vx", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv8i8_i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv8i8_i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vasubu.nxv8i8.nxv8i8.i64`, which becomes `vasubu.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vasubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vasubu.nxv8i8.nxv8i8.i64", "llvm.riscv.vasubu", "vasubu.vv", "__riscv_vasubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vasubu_nxv8i8_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vasubu_nxv8i8_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vasubu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vclz.mask.nxv1i64.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.mask.nxv1i64.i64", "llvm.riscv.vclz.mask", "vclz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vclz_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vclz.mask.nxv2i32.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.mask.nxv2i32.i64", "llvm.riscv.vclz.mask", "vclz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vclz_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vclz.mask.nxv4i16.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.mask.nxv4i16.i64", "llvm.riscv.vclz.mask", "vclz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vclz_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vclz.mask.nxv8i8.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.mask.nxv8i8.i64", "llvm.riscv.vclz.mask", "vclz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vclz_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vclz.nxv1i64.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vclz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.nxv1i64.i64", "llvm.riscv.vclz", "vclz.v", "__riscv_vclz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vclz.nxv2i32.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vclz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.nxv2i32.i64", "llvm.riscv.vclz", "vclz.v", "__riscv_vclz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vclz.nxv4i16.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vclz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.nxv4i16.i64", "llvm.riscv.vclz", "vclz.v", "__riscv_vclz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vclz.nxv8i8.i64`, which becomes `vclz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vclz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclz.nxv8i8.i64", "llvm.riscv.vclz", "vclz.v", "__riscv_vclz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vclz_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclz.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcompress.nxv1f64.i64`, which becomes `vcompress.vm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcompress`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcompress.nxv1f64.i64", "llvm.riscv.vcompress", "vcompress.vm", "__riscv_vcompress"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcompress_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1i1, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcompress.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vcompress.nxv1i64.i64`, which becomes `vcompress.vm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcompress`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcompress.nxv1i64.i64", "llvm.riscv.vcompress", "vcompress.vm", "__riscv_vcompress"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcompress_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcompress.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vcompress.nxv2f32.i64`, which becomes `vcompress.vm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcompress`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcompress.nxv2f32.i64", "llvm.riscv.vcompress", "vcompress.vm", "__riscv_vcompress"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcompress_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcompress.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vcompress.nxv2i32.i64`, which becomes `vcompress.vm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcompress`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcompress.nxv2i32.i64", "llvm.riscv.vcompress", "vcompress.vm", "__riscv_vcompress"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcompress_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcompress.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vcompress.nxv4f16.i64`, which becomes `vcompress.vm`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vcompress`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcompress.nxv4f16.i64", "llvm.riscv.vcompress", "vcompress.vm", "__riscv_vcompress"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vcompress_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcompress.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vcompress.nxv4i16.i64`, which becomes `vcompress.vm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcompress`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcompress.nxv4i16.i64", "llvm.riscv.vcompress", "vcompress.vm", "__riscv_vcompress"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcompress_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcompress.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vcompress.nxv8i8.i64`, which becomes `vcompress.vm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcompress`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcompress.nxv8i8.i64", "llvm.riscv.vcompress", "vcompress.vm", "__riscv_vcompress"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcompress_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcompress.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vcpopv.mask.nxv1i64.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.mask.nxv1i64.i64", "llvm.riscv.vcpopv.mask", "vcpop.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vcpopv_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vcpopv.mask.nxv2i32.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.mask.nxv2i32.i64", "llvm.riscv.vcpopv.mask", "vcpop.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vcpopv_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vcpopv.mask.nxv4i16.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.mask.nxv4i16.i64", "llvm.riscv.vcpopv.mask", "vcpop.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vcpopv_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vcpopv.mask.nxv8i8.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.mask.nxv8i8.i64", "llvm.riscv.vcpopv.mask", "vcpop.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vcpopv_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vcpopv.nxv1i64.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vcpopv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.nxv1i64.i64", "llvm.riscv.vcpopv", "vcpop.v", "__riscv_vcpopv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcpopv.nxv2i32.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vcpopv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.nxv2i32.i64", "llvm.riscv.vcpopv", "vcpop.v", "__riscv_vcpopv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcpopv.nxv4i16.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vcpopv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.nxv4i16.i64", "llvm.riscv.vcpopv", "vcpop.v", "__riscv_vcpopv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcpopv.nxv8i8.i64`, which becomes `vcpop.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vcpopv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpopv.nxv8i8.i64", "llvm.riscv.vcpopv", "vcpop.v", "__riscv_vcpopv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vcpopv_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpopv.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vctz.mask.nxv1i64.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.mask.nxv1i64.i64", "llvm.riscv.vctz.mask", "vctz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vctz_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vctz.mask.nxv2i32.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.mask.nxv2i32.i64", "llvm.riscv.vctz.mask", "vctz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vctz_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vctz.mask.nxv4i16.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.mask.nxv4i16.i64", "llvm.riscv.vctz.mask", "vctz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vctz_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vctz.mask.nxv8i8.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.mask.nxv8i8.i64", "llvm.riscv.vctz.mask", "vctz.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vctz_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vctz.nxv1i64.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vctz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.nxv1i64.i64", "llvm.riscv.vctz", "vctz.v", "__riscv_vctz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vctz.nxv2i32.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vctz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.nxv2i32.i64", "llvm.riscv.vctz", "vctz.v", "__riscv_vctz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vctz.nxv4i16.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vctz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.nxv4i16.i64", "llvm.riscv.vctz", "vctz.v", "__riscv_vctz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vctz.nxv8i8.i64`, which becomes `vctz.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vctz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vctz.nxv8i8.i64", "llvm.riscv.vctz", "vctz.v", "__riscv_vctz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vctz_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vctz.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vdiv.mask.nxv1i64.i64.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv1i64.i64.i64", "llvm.riscv.vdiv.mask", "vdiv.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.mask.nxv1i64.nxv1i64.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vdiv.mask", "vdiv.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.mask.nxv2i32.i32.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv2i32.i32.i64", "llvm.riscv.vdiv.mask", "vdiv.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.mask.nxv2i32.nxv2i32.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vdiv.mask", "vdiv.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.mask.nxv4i16.i16.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv4i16.i16.i64", "llvm.riscv.vdiv.mask", "vdiv.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.mask.nxv4i16.nxv4i16.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vdiv.mask", "vdiv.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.mask.nxv8i8.i8.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv8i8.i8.i64", "llvm.riscv.vdiv.mask", "vdiv.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.mask.nxv8i8.nxv8i8.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vdiv.mask", "vdiv.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdiv_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdiv.nxv1i64.i64.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv1i64.i64.i64", "llvm.riscv.vdiv", "vdiv.vx", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdiv.nxv1i64.nxv1i64.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv1i64.nxv1i64.i64", "llvm.riscv.vdiv", "vdiv.vv", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdiv.nxv2i32.i32.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv2i32.i32.i64", "llvm.riscv.vdiv", "vdiv.vx", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdiv.nxv2i32.nxv2i32.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv2i32.nxv2i32.i64", "llvm.riscv.vdiv", "vdiv.vv", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdiv.nxv4i16.i16.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv4i16.i16.i64", "llvm.riscv.vdiv", "vdiv.vx", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdiv.nxv4i16.nxv4i16.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv4i16.nxv4i16.i64", "llvm.riscv.vdiv", "vdiv.vv", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdiv.nxv8i8.i8.i64`, which becomes `vdiv.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv8i8.i8.i64", "llvm.riscv.vdiv", "vdiv.vx", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdiv.nxv8i8.nxv8i8.i64`, which becomes `vdiv.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdiv.nxv8i8.nxv8i8.i64", "llvm.riscv.vdiv", "vdiv.vv", "__riscv_vdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdiv_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdiv.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.mask.nxv1i64.i64.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv1i64.i64.i64", "llvm.riscv.vdivu.mask", "vdivu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.mask.nxv1i64.nxv1i64.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vdivu.mask", "vdivu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.mask.nxv2i32.i32.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv2i32.i32.i64", "llvm.riscv.vdivu.mask", "vdivu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.mask.nxv2i32.nxv2i32.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vdivu.mask", "vdivu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.mask.nxv4i16.i16.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv4i16.i16.i64", "llvm.riscv.vdivu.mask", "vdivu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.mask.nxv4i16.nxv4i16.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vdivu.mask", "vdivu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.mask.nxv8i8.i8.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv8i8.i8.i64", "llvm.riscv.vdivu.mask", "vdivu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.mask.nxv8i8.nxv8i8.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vdivu.mask", "vdivu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vdivu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vdivu.nxv1i64.i64.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv1i64.i64.i64", "llvm.riscv.vdivu", "vdivu.vx", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.nxv1i64.nxv1i64.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv1i64.nxv1i64.i64", "llvm.riscv.vdivu", "vdivu.vv", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.nxv2i32.i32.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv2i32.i32.i64", "llvm.riscv.vdivu", "vdivu.vx", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.nxv2i32.nxv2i32.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv2i32.nxv2i32.i64", "llvm.riscv.vdivu", "vdivu.vv", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.nxv4i16.i16.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv4i16.i16.i64", "llvm.riscv.vdivu", "vdivu.vx", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.nxv4i16.nxv4i16.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv4i16.nxv4i16.i64", "llvm.riscv.vdivu", "vdivu.vv", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.nxv8i8.i8.i64`, which becomes `vdivu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv8i8.i8.i64", "llvm.riscv.vdivu", "vdivu.vx", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vdivu.nxv8i8.nxv8i8.i64`, which becomes `vdivu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vdivu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vdivu.nxv8i8.nxv8i8.i64", "llvm.riscv.vdivu", "vdivu.vv", "__riscv_vdivu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vdivu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vdivu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vid.mask.nxv1i64.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.mask.nxv1i64.i64", "llvm.riscv.vid.mask", "vid.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_mask_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i1, a2: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vid_mask_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.mask.nxv1i64.i64", fn(nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vid.mask.nxv2i32.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.mask.nxv2i32.i64", "llvm.riscv.vid.mask", "vid.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_mask_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i1, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vid_mask_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.mask.nxv2i32.i64", fn(nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vid.mask.nxv4i16.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.mask.nxv4i16.i64", "llvm.riscv.vid.mask", "vid.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_mask_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i1, a2: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vid_mask_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.mask.nxv4i16.i64", fn(nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vid.mask.nxv8i8.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.mask.nxv8i8.i64", "llvm.riscv.vid.mask", "vid.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_mask_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i1, a2: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vid_mask_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.mask.nxv8i8.i64", fn(nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vid.nxv1i64.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vid`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.nxv1i64.i64", "llvm.riscv.vid", "vid.v", "__riscv_vid"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_nxv1i64_i64(a0: nxv1i64, a1: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.nxv1i64.i64", fn(nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vid.nxv2i32.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vid`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.nxv2i32.i64", "llvm.riscv.vid", "vid.v", "__riscv_vid"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_nxv2i32_i64(a0: nxv2i32, a1: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.nxv2i32.i64", fn(nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vid.nxv4i16.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vid`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.nxv4i16.i64", "llvm.riscv.vid", "vid.v", "__riscv_vid"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_nxv4i16_i64(a0: nxv4i16, a1: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.nxv4i16.i64", fn(nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vid.nxv8i8.i64`, which becomes `vid.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vid`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vid.nxv8i8.i64", "llvm.riscv.vid", "vid.v", "__riscv_vid"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vid_nxv8i8_i64(a0: nxv8i8, a1: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vid.nxv8i8.i64", fn(nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.viota.mask.nxv1i64.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.mask.nxv1i64.i64", "llvm.riscv.viota.mask", "viota.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i1, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::viota_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.mask.nxv1i64.i64", fn(nxv1i64, nxv1i1, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.viota.mask.nxv2i32.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.mask.nxv2i32.i64", "llvm.riscv.viota.mask", "viota.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i1, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::viota_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.mask.nxv2i32.i64", fn(nxv2i32, nxv2i1, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.viota.mask.nxv4i16.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.mask.nxv4i16.i64", "llvm.riscv.viota.mask", "viota.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i1, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::viota_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.mask.nxv4i16.i64", fn(nxv4i16, nxv4i1, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.viota.mask.nxv8i8.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.mask.nxv8i8.i64", "llvm.riscv.viota.mask", "viota.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i1, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::viota_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.mask.nxv8i8.i64", fn(nxv8i8, nxv8i1, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.viota.nxv1i64.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_viota`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.nxv1i64.i64", "llvm.riscv.viota", "viota.m", "__riscv_viota"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_nxv1i64_i64(a0: nxv1i64, a1: nxv1i1, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.nxv1i64.i64", fn(nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.viota.nxv2i32.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_viota`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.nxv2i32.i64", "llvm.riscv.viota", "viota.m", "__riscv_viota"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_nxv2i32_i64(a0: nxv2i32, a1: nxv2i1, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.nxv2i32.i64", fn(nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.viota.nxv4i16.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_viota`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.nxv4i16.i64", "llvm.riscv.viota", "viota.m", "__riscv_viota"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_nxv4i16_i64(a0: nxv4i16, a1: nxv4i1, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.nxv4i16.i64", fn(nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.viota.nxv8i8.i64`, which becomes `viota.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_viota`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.viota.nxv8i8.i64", "llvm.riscv.viota", "viota.m", "__riscv_viota"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn viota_nxv8i8_i64(a0: nxv8i8, a1: nxv8i1, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.viota.nxv8i8.i64", fn(nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmacc.mask.nxv1i64.i64.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv1i64.i64.i64", "llvm.riscv.vmacc.mask", "vmacc.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.mask.nxv1i64.nxv1i64.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmacc.mask", "vmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.mask.nxv2i32.i32.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv2i32.i32.i64", "llvm.riscv.vmacc.mask", "vmacc.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.mask.nxv2i32.nxv2i32.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmacc.mask", "vmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.mask.nxv4i16.i16.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv4i16.i16.i64", "llvm.riscv.vmacc.mask", "vmacc.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.mask.nxv4i16.nxv4i16.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmacc.mask", "vmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.mask.nxv8i8.i8.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv8i8.i8.i64", "llvm.riscv.vmacc.mask", "vmacc.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.mask.nxv8i8.nxv8i8.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmacc.mask", "vmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmacc_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmacc.nxv1i64.i64.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv1i64.i64.i64", "llvm.riscv.vmacc", "vmacc.vx", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv1i64_i64_i64<const IMM4: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmacc.nxv1i64.nxv1i64.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv1i64.nxv1i64.i64", "llvm.riscv.vmacc", "vmacc.vv", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv1i64_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmacc.nxv2i32.i32.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv2i32.i32.i64", "llvm.riscv.vmacc", "vmacc.vx", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv2i32_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmacc.nxv2i32.nxv2i32.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv2i32.nxv2i32.i64", "llvm.riscv.vmacc", "vmacc.vv", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmacc.nxv4i16.i16.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv4i16.i16.i64", "llvm.riscv.vmacc", "vmacc.vx", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv4i16_i16_i64<const IMM4: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmacc.nxv4i16.nxv4i16.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv4i16.nxv4i16.i64", "llvm.riscv.vmacc", "vmacc.vv", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv4i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmacc.nxv8i8.i8.i64`, which becomes `vmacc.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv8i8.i8.i64", "llvm.riscv.vmacc", "vmacc.vx", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv8i8_i8_i64<const IMM4: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmacc.nxv8i8.nxv8i8.i64`, which becomes `vmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmacc.nxv8i8.nxv8i8.i64", "llvm.riscv.vmacc", "vmacc.vv", "__riscv_vmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmacc_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmacc_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmacc.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.mask.nxv1i64.i64.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv1i64.i64.i64", "llvm.riscv.vmadd.mask", "vmadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.mask.nxv1i64.nxv1i64.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmadd.mask", "vmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.mask.nxv2i32.i32.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv2i32.i32.i64", "llvm.riscv.vmadd.mask", "vmadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.mask.nxv2i32.nxv2i32.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmadd.mask", "vmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.mask.nxv4i16.i16.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv4i16.i16.i64", "llvm.riscv.vmadd.mask", "vmadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.mask.nxv4i16.nxv4i16.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmadd.mask", "vmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.mask.nxv8i8.i8.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv8i8.i8.i64", "llvm.riscv.vmadd.mask", "vmadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.mask.nxv8i8.nxv8i8.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmadd.mask", "vmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmadd_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmadd.nxv1i64.i64.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv1i64.i64.i64", "llvm.riscv.vmadd", "vmadd.vx", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv1i64_i64_i64<const IMM4: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.nxv1i64.nxv1i64.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv1i64.nxv1i64.i64", "llvm.riscv.vmadd", "vmadd.vv", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv1i64_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.nxv2i32.i32.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv2i32.i32.i64", "llvm.riscv.vmadd", "vmadd.vx", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv2i32_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.nxv2i32.nxv2i32.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv2i32.nxv2i32.i64", "llvm.riscv.vmadd", "vmadd.vv", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.nxv4i16.i16.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv4i16.i16.i64", "llvm.riscv.vmadd", "vmadd.vx", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv4i16_i16_i64<const IMM4: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.nxv4i16.nxv4i16.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv4i16.nxv4i16.i64", "llvm.riscv.vmadd", "vmadd.vv", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv4i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.nxv8i8.i8.i64`, which becomes `vmadd.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv8i8.i8.i64", "llvm.riscv.vmadd", "vmadd.vx", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv8i8_i8_i64<const IMM4: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmadd.nxv8i8.nxv8i8.i64`, which becomes `vmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadd.nxv8i8.nxv8i8.i64", "llvm.riscv.vmadd", "vmadd.vv", "__riscv_vmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadd_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vmadd_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadd.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vmax.mask.nxv1i64.i64.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv1i64.i64.i64", "llvm.riscv.vmax.mask", "vmax.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.mask.nxv1i64.nxv1i64.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmax.mask", "vmax.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.mask.nxv2i32.i32.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv2i32.i32.i64", "llvm.riscv.vmax.mask", "vmax.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.mask.nxv2i32.nxv2i32.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmax.mask", "vmax.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.mask.nxv4i16.i16.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv4i16.i16.i64", "llvm.riscv.vmax.mask", "vmax.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.mask.nxv4i16.nxv4i16.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmax.mask", "vmax.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.mask.nxv8i8.i8.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv8i8.i8.i64", "llvm.riscv.vmax.mask", "vmax.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.mask.nxv8i8.nxv8i8.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmax.mask", "vmax.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmax_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmax.nxv1i64.i64.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv1i64.i64.i64", "llvm.riscv.vmax", "vmax.vx", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmax.nxv1i64.nxv1i64.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv1i64.nxv1i64.i64", "llvm.riscv.vmax", "vmax.vv", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmax.nxv2i32.i32.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv2i32.i32.i64", "llvm.riscv.vmax", "vmax.vx", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmax.nxv2i32.nxv2i32.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv2i32.nxv2i32.i64", "llvm.riscv.vmax", "vmax.vv", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmax.nxv4i16.i16.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv4i16.i16.i64", "llvm.riscv.vmax", "vmax.vx", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmax.nxv4i16.nxv4i16.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv4i16.nxv4i16.i64", "llvm.riscv.vmax", "vmax.vv", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmax.nxv8i8.i8.i64`, which becomes `vmax.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv8i8.i8.i64", "llvm.riscv.vmax", "vmax.vx", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmax.nxv8i8.nxv8i8.i64`, which becomes `vmax.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmax.nxv8i8.nxv8i8.i64", "llvm.riscv.vmax", "vmax.vv", "__riscv_vmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmax_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmax.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv1i64.i64.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv1i64.i64.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv1i64.nxv1i64.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv2i32.i32.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv2i32.i32.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv2i32.nxv2i32.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv4i16.i16.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv4i16.i16.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv4i16.nxv4i16.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv8i8.i8.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv8i8.i8.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.mask.nxv8i8.nxv8i8.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmaxu.mask", "vmaxu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmaxu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmaxu.nxv1i64.i64.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv1i64.i64.i64", "llvm.riscv.vmaxu", "vmaxu.vx", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.nxv1i64.nxv1i64.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv1i64.nxv1i64.i64", "llvm.riscv.vmaxu", "vmaxu.vv", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.nxv2i32.i32.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv2i32.i32.i64", "llvm.riscv.vmaxu", "vmaxu.vx", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.nxv2i32.nxv2i32.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv2i32.nxv2i32.i64", "llvm.riscv.vmaxu", "vmaxu.vv", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.nxv4i16.i16.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv4i16.i16.i64", "llvm.riscv.vmaxu", "vmaxu.vx", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.nxv4i16.nxv4i16.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv4i16.nxv4i16.i64", "llvm.riscv.vmaxu", "vmaxu.vv", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.nxv8i8.i8.i64`, which becomes `vmaxu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv8i8.i8.i64", "llvm.riscv.vmaxu", "vmaxu.vx", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmaxu.nxv8i8.nxv8i8.i64`, which becomes `vmaxu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmaxu.nxv8i8.nxv8i8.i64", "llvm.riscv.vmaxu", "vmaxu.vv", "__riscv_vmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmaxu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmaxu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmerge.nxv1f64.nxv1f64.i64`, which becomes `vmerge.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv1f64.nxv1f64.i64", "llvm.riscv.vmerge", "vmerge.vvm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv1i64.i64.i64`, which becomes `vmerge.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv1i64.i64.i64", "llvm.riscv.vmerge", "vmerge.vxm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv1i64.nxv1i64.i64`, which becomes `vmerge.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv1i64.nxv1i64.i64", "llvm.riscv.vmerge", "vmerge.vvm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv2f32.nxv2f32.i64`, which becomes `vmerge.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv2f32.nxv2f32.i64", "llvm.riscv.vmerge", "vmerge.vvm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv2i32.i32.i64`, which becomes `vmerge.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv2i32.i32.i64", "llvm.riscv.vmerge", "vmerge.vxm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv2i32.nxv2i32.i64`, which becomes `vmerge.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv2i32.nxv2i32.i64", "llvm.riscv.vmerge", "vmerge.vvm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv4f16.nxv4f16.i64`, which becomes `vmerge.vvm`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv4f16.nxv4f16.i64", "llvm.riscv.vmerge", "vmerge.vvm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vmerge_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv4i16.i16.i64`, which becomes `vmerge.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv4i16.i16.i64", "llvm.riscv.vmerge", "vmerge.vxm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv4i16.nxv4i16.i64`, which becomes `vmerge.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv4i16.nxv4i16.i64", "llvm.riscv.vmerge", "vmerge.vvm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv8i8.i8.i64`, which becomes `vmerge.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv8i8.i8.i64", "llvm.riscv.vmerge", "vmerge.vxm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmerge.nxv8i8.nxv8i8.i64`, which becomes `vmerge.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmerge.nxv8i8.nxv8i8.i64", "llvm.riscv.vmerge", "vmerge.vvm", "__riscv_vmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmerge_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmerge.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmin.mask.nxv1i64.i64.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv1i64.i64.i64", "llvm.riscv.vmin.mask", "vmin.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.mask.nxv1i64.nxv1i64.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmin.mask", "vmin.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.mask.nxv2i32.i32.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv2i32.i32.i64", "llvm.riscv.vmin.mask", "vmin.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.mask.nxv2i32.nxv2i32.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmin.mask", "vmin.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.mask.nxv4i16.i16.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv4i16.i16.i64", "llvm.riscv.vmin.mask", "vmin.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.mask.nxv4i16.nxv4i16.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmin.mask", "vmin.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.mask.nxv8i8.i8.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv8i8.i8.i64", "llvm.riscv.vmin.mask", "vmin.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.mask.nxv8i8.nxv8i8.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmin.mask", "vmin.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmin_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmin.nxv1i64.i64.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv1i64.i64.i64", "llvm.riscv.vmin", "vmin.vx", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmin.nxv1i64.nxv1i64.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv1i64.nxv1i64.i64", "llvm.riscv.vmin", "vmin.vv", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmin.nxv2i32.i32.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv2i32.i32.i64", "llvm.riscv.vmin", "vmin.vx", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmin.nxv2i32.nxv2i32.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv2i32.nxv2i32.i64", "llvm.riscv.vmin", "vmin.vv", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmin.nxv4i16.i16.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv4i16.i16.i64", "llvm.riscv.vmin", "vmin.vx", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmin.nxv4i16.nxv4i16.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv4i16.nxv4i16.i64", "llvm.riscv.vmin", "vmin.vv", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmin.nxv8i8.i8.i64`, which becomes `vmin.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv8i8.i8.i64", "llvm.riscv.vmin", "vmin.vx", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmin.nxv8i8.nxv8i8.i64`, which becomes `vmin.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmin.nxv8i8.nxv8i8.i64", "llvm.riscv.vmin", "vmin.vv", "__riscv_vmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmin_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmin.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.mask.nxv1i64.i64.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv1i64.i64.i64", "llvm.riscv.vminu.mask", "vminu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.mask.nxv1i64.nxv1i64.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vminu.mask", "vminu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.mask.nxv2i32.i32.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv2i32.i32.i64", "llvm.riscv.vminu.mask", "vminu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.mask.nxv2i32.nxv2i32.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vminu.mask", "vminu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.mask.nxv4i16.i16.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv4i16.i16.i64", "llvm.riscv.vminu.mask", "vminu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.mask.nxv4i16.nxv4i16.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vminu.mask", "vminu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.mask.nxv8i8.i8.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv8i8.i8.i64", "llvm.riscv.vminu.mask", "vminu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.mask.nxv8i8.nxv8i8.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vminu.mask", "vminu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vminu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vminu.nxv1i64.i64.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv1i64.i64.i64", "llvm.riscv.vminu", "vminu.vx", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.nxv1i64.nxv1i64.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv1i64.nxv1i64.i64", "llvm.riscv.vminu", "vminu.vv", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.nxv2i32.i32.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv2i32.i32.i64", "llvm.riscv.vminu", "vminu.vx", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.nxv2i32.nxv2i32.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv2i32.nxv2i32.i64", "llvm.riscv.vminu", "vminu.vv", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.nxv4i16.i16.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv4i16.i16.i64", "llvm.riscv.vminu", "vminu.vx", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.nxv4i16.nxv4i16.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv4i16.nxv4i16.i64", "llvm.riscv.vminu", "vminu.vv", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.nxv8i8.i8.i64`, which becomes `vminu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv8i8.i8.i64", "llvm.riscv.vminu", "vminu.vx", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vminu.nxv8i8.nxv8i8.i64`, which becomes `vminu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vminu.nxv8i8.nxv8i8.i64", "llvm.riscv.vminu", "vminu.vv", "__riscv_vminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vminu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vminu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.mask.nxv1i64.i64.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv1i64.i64.i64", "llvm.riscv.vmul.mask", "vmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.mask.nxv1i64.nxv1i64.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmul.mask", "vmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.mask.nxv2i32.i32.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv2i32.i32.i64", "llvm.riscv.vmul.mask", "vmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.mask.nxv2i32.nxv2i32.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmul.mask", "vmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.mask.nxv4i16.i16.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv4i16.i16.i64", "llvm.riscv.vmul.mask", "vmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.mask.nxv4i16.nxv4i16.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmul.mask", "vmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.mask.nxv8i8.i8.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv8i8.i8.i64", "llvm.riscv.vmul.mask", "vmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.mask.nxv8i8.nxv8i8.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmul.mask", "vmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmul_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmul.nxv1i64.i64.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv1i64.i64.i64", "llvm.riscv.vmul", "vmul.vx", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.nxv1i64.nxv1i64.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv1i64.nxv1i64.i64", "llvm.riscv.vmul", "vmul.vv", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.nxv2i32.i32.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv2i32.i32.i64", "llvm.riscv.vmul", "vmul.vx", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.nxv2i32.nxv2i32.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv2i32.nxv2i32.i64", "llvm.riscv.vmul", "vmul.vv", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.nxv4i16.i16.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv4i16.i16.i64", "llvm.riscv.vmul", "vmul.vx", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.nxv4i16.nxv4i16.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv4i16.nxv4i16.i64", "llvm.riscv.vmul", "vmul.vv", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.nxv8i8.i8.i64`, which becomes `vmul.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv8i8.i8.i64", "llvm.riscv.vmul", "vmul.vx", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmul.nxv8i8.nxv8i8.i64`, which becomes `vmul.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmul.nxv8i8.nxv8i8.i64", "llvm.riscv.vmul", "vmul.vv", "__riscv_vmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmul_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmul.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.mask.nxv1i64.i64.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv1i64.i64.i64", "llvm.riscv.vmulh.mask", "vmulh.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.mask.nxv1i64.nxv1i64.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmulh.mask", "vmulh.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.mask.nxv2i32.i32.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv2i32.i32.i64", "llvm.riscv.vmulh.mask", "vmulh.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.mask.nxv2i32.nxv2i32.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmulh.mask", "vmulh.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.mask.nxv4i16.i16.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv4i16.i16.i64", "llvm.riscv.vmulh.mask", "vmulh.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.mask.nxv4i16.nxv4i16.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmulh.mask", "vmulh.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.mask.nxv8i8.i8.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv8i8.i8.i64", "llvm.riscv.vmulh.mask", "vmulh.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.mask.nxv8i8.nxv8i8.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmulh.mask", "vmulh.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulh_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulh.nxv1i64.i64.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv1i64.i64.i64", "llvm.riscv.vmulh", "vmulh.vx", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.nxv1i64.nxv1i64.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv1i64.nxv1i64.i64", "llvm.riscv.vmulh", "vmulh.vv", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.nxv2i32.i32.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv2i32.i32.i64", "llvm.riscv.vmulh", "vmulh.vx", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.nxv2i32.nxv2i32.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv2i32.nxv2i32.i64", "llvm.riscv.vmulh", "vmulh.vv", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.nxv4i16.i16.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv4i16.i16.i64", "llvm.riscv.vmulh", "vmulh.vx", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.nxv4i16.nxv4i16.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv4i16.nxv4i16.i64", "llvm.riscv.vmulh", "vmulh.vv", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.nxv8i8.i8.i64`, which becomes `vmulh.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv8i8.i8.i64", "llvm.riscv.vmulh", "vmulh.vx", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulh.nxv8i8.nxv8i8.i64`, which becomes `vmulh.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulh.nxv8i8.nxv8i8.i64", "llvm.riscv.vmulh", "vmulh.vv", "__riscv_vmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulh_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulh.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv1i64.i64.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv1i64.i64.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv1i64.nxv1i64.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv2i32.i32.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv2i32.i32.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv2i32.nxv2i32.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv4i16.i16.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv4i16.i16.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv4i16.nxv4i16.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv8i8.i8.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv8i8.i8.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.mask.nxv8i8.nxv8i8.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmulhsu.mask", "vmulhsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhsu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhsu.nxv1i64.i64.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv1i64.i64.i64", "llvm.riscv.vmulhsu", "vmulhsu.vx", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.nxv1i64.nxv1i64.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv1i64.nxv1i64.i64", "llvm.riscv.vmulhsu", "vmulhsu.vv", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.nxv2i32.i32.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv2i32.i32.i64", "llvm.riscv.vmulhsu", "vmulhsu.vx", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.nxv2i32.nxv2i32.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv2i32.nxv2i32.i64", "llvm.riscv.vmulhsu", "vmulhsu.vv", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.nxv4i16.i16.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv4i16.i16.i64", "llvm.riscv.vmulhsu", "vmulhsu.vx", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.nxv4i16.nxv4i16.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv4i16.nxv4i16.i64", "llvm.riscv.vmulhsu", "vmulhsu.vv", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.nxv8i8.i8.i64`, which becomes `vmulhsu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv8i8.i8.i64", "llvm.riscv.vmulhsu", "vmulhsu.vx", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhsu.nxv8i8.nxv8i8.i64`, which becomes `vmulhsu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhsu.nxv8i8.nxv8i8.i64", "llvm.riscv.vmulhsu", "vmulhsu.vv", "__riscv_vmulhsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhsu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhsu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv1i64.i64.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv1i64.i64.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv1i64.nxv1i64.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv2i32.i32.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv2i32.i32.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv2i32.nxv2i32.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv4i16.i16.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv4i16.i16.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv4i16.nxv4i16.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv8i8.i8.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv8i8.i8.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.mask.nxv8i8.nxv8i8.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmulhu.mask", "vmulhu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vmulhu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vmulhu.nxv1i64.i64.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv1i64.i64.i64", "llvm.riscv.vmulhu", "vmulhu.vx", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.nxv1i64.nxv1i64.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv1i64.nxv1i64.i64", "llvm.riscv.vmulhu", "vmulhu.vv", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.nxv2i32.i32.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv2i32.i32.i64", "llvm.riscv.vmulhu", "vmulhu.vx", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.nxv2i32.nxv2i32.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv2i32.nxv2i32.i64", "llvm.riscv.vmulhu", "vmulhu.vv", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.nxv4i16.i16.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv4i16.i16.i64", "llvm.riscv.vmulhu", "vmulhu.vx", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.nxv4i16.nxv4i16.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv4i16.nxv4i16.i64", "llvm.riscv.vmulhu", "vmulhu.vv", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.nxv8i8.i8.i64`, which becomes `vmulhu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv8i8.i8.i64", "llvm.riscv.vmulhu", "vmulhu.vx", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmulhu.nxv8i8.nxv8i8.i64`, which becomes `vmulhu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmulhu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmulhu.nxv8i8.nxv8i8.i64", "llvm.riscv.vmulhu", "vmulhu.vv", "__riscv_vmulhu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmulhu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmulhu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmv.s.x.nxv1i64.i64`, which becomes `vmv.s.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_s_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.s.x.nxv1i64.i64", "llvm.riscv.vmv.s.x", "vmv.s.x", "__riscv_vmv_s_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_s_x_nxv1i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.s.x.nxv1i64.i64", fn(nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.s.x.nxv2i32.i64`, which becomes `vmv.s.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_s_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.s.x.nxv2i32.i64", "llvm.riscv.vmv.s.x", "vmv.s.x", "__riscv_vmv_s_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_s_x_nxv2i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.s.x.nxv2i32.i64", fn(nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.s.x.nxv4i16.i64`, which becomes `vmv.s.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_s_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.s.x.nxv4i16.i64", "llvm.riscv.vmv.s.x", "vmv.s.x", "__riscv_vmv_s_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_s_x_nxv4i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.s.x.nxv4i16.i64", fn(nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.s.x.nxv8i8.i64`, which becomes `vmv.s.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_s_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.s.x.nxv8i8.i64", "llvm.riscv.vmv.s.x", "vmv.s.x", "__riscv_vmv_s_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_s_x_nxv8i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.s.x.nxv8i8.i64", fn(nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.v.nxv1f64.i64`, which becomes `vmv.v.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.v.nxv1f64.i64", "llvm.riscv.vmv.v.v", "vmv.v.v", "__riscv_vmv_v_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_v_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.v.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.v.nxv1i64.i64`, which becomes `vmv.v.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.v.nxv1i64.i64", "llvm.riscv.vmv.v.v", "vmv.v.v", "__riscv_vmv_v_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_v_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.v.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.v.nxv2f32.i64`, which becomes `vmv.v.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.v.nxv2f32.i64", "llvm.riscv.vmv.v.v", "vmv.v.v", "__riscv_vmv_v_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_v_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.v.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.v.nxv2i32.i64`, which becomes `vmv.v.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.v.nxv2i32.i64", "llvm.riscv.vmv.v.v", "vmv.v.v", "__riscv_vmv_v_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_v_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.v.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.v.nxv4f16.i64`, which becomes `vmv.v.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.v.nxv4f16.i64", "llvm.riscv.vmv.v.v", "vmv.v.v", "__riscv_vmv_v_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vmv_v_v_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.v.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.v.nxv4i16.i64`, which becomes `vmv.v.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.v.nxv4i16.i64", "llvm.riscv.vmv.v.v", "vmv.v.v", "__riscv_vmv_v_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_v_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.v.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.v.nxv8i8.i64`, which becomes `vmv.v.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.v.nxv8i8.i64", "llvm.riscv.vmv.v.v", "vmv.v.v", "__riscv_vmv_v_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_v_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.v.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.x.nxv1i64.i64`, which becomes `vmv.v.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.x.nxv1i64.i64", "llvm.riscv.vmv.v.x", "vmv.v.x", "__riscv_vmv_v_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_x_nxv1i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.x.nxv1i64.i64", fn(nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.x.nxv2i32.i64`, which becomes `vmv.v.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.x.nxv2i32.i64", "llvm.riscv.vmv.v.x", "vmv.v.x", "__riscv_vmv_v_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_x_nxv2i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.x.nxv2i32.i64", fn(nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.x.nxv4i16.i64`, which becomes `vmv.v.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.x.nxv4i16.i64", "llvm.riscv.vmv.v.x", "vmv.v.x", "__riscv_vmv_v_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_x_nxv4i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.x.nxv4i16.i64", fn(nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.v.x.nxv8i8.i64`, which becomes `vmv.v.x`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_v_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.v.x.nxv8i8.i64", "llvm.riscv.vmv.v.x", "vmv.v.x", "__riscv_vmv_v_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_v_x_nxv8i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.v.x.nxv8i8.i64", fn(nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmv.x.s.nxv1i64`, which becomes `vmv.x.s`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_x_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.x.s.nxv1i64", "llvm.riscv.vmv.x.s", "vmv.x.s", "__riscv_vmv_x_s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_x_s_nxv1i64(a0: nxv1i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.x.s.nxv1i64", fn(nxv1i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmv.x.s.nxv2i32`, which becomes `vmv.x.s`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_x_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.x.s.nxv2i32", "llvm.riscv.vmv.x.s", "vmv.x.s", "__riscv_vmv_x_s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_x_s_nxv2i32(a0: nxv2i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.x.s.nxv2i32", fn(nxv2i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmv.x.s.nxv4i16`, which becomes `vmv.x.s`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_x_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.x.s.nxv4i16", "llvm.riscv.vmv.x.s", "vmv.x.s", "__riscv_vmv_x_s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_x_s_nxv4i16(a0: nxv4i16) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.x.s.nxv4i16", fn(nxv4i16) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmv.x.s.nxv8i8`, which becomes `vmv.x.s`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmv_x_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmv.x.s.nxv8i8", "llvm.riscv.vmv.x.s", "vmv.x.s", "__riscv_vmv_x_s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmv_x_s_nxv8i8(a0: nxv8i8) -> i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmv.x.s.nxv8i8", fn(nxv8i8) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vor.mask.nxv1i64.i64.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv1i64.i64.i64", "llvm.riscv.vor.mask", "vor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.mask.nxv1i64.nxv1i64.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vor.mask", "vor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.mask.nxv2i32.i32.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv2i32.i32.i64", "llvm.riscv.vor.mask", "vor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.mask.nxv2i32.nxv2i32.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vor.mask", "vor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.mask.nxv4i16.i16.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv4i16.i16.i64", "llvm.riscv.vor.mask", "vor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.mask.nxv4i16.nxv4i16.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vor.mask", "vor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.mask.nxv8i8.i8.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv8i8.i8.i64", "llvm.riscv.vor.mask", "vor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.mask.nxv8i8.nxv8i8.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vor.mask", "vor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vor_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vor.nxv1i64.i64.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv1i64.i64.i64", "llvm.riscv.vor", "vor.vx", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vor.nxv1i64.nxv1i64.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv1i64.nxv1i64.i64", "llvm.riscv.vor", "vor.vv", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vor.nxv2i32.i32.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv2i32.i32.i64", "llvm.riscv.vor", "vor.vx", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vor.nxv2i32.nxv2i32.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv2i32.nxv2i32.i64", "llvm.riscv.vor", "vor.vv", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vor.nxv4i16.i16.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv4i16.i16.i64", "llvm.riscv.vor", "vor.vx", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vor.nxv4i16.nxv4i16.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv4i16.nxv4i16.i64", "llvm.riscv.vor", "vor.vv", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vor.nxv8i8.i8.i64`, which becomes `vor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv8i8.i8.i64", "llvm.riscv.vor", "vor.vx", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vor.nxv8i8.nxv8i8.i64`, which becomes `vor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vor.nxv8i8.nxv8i8.i64", "llvm.riscv.vor", "vor.vv", "__riscv_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vor_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vor.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vqdot.mask.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdot.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdot.mask.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdot.mask", "vqdot.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdot_mask_nxv2i32_nxv8i8_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vqdot_mask_nxv2i32_nxv8i8_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdot.mask.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vqdot.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `vqdot.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdot.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.vqdot.mask", "vqdot.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdot_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vqdot_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdot.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vqdot.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdot.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
/// - In C: `__riscv_vqdot`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdot.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdot", "vqdot.vx", "__riscv_vqdot"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdot_nxv2i32_nxv8i8_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vqdot_nxv2i32_nxv8i8_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdot.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vqdot.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `vqdot.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
/// - In C: `__riscv_vqdot`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdot.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.vqdot", "vqdot.vv", "__riscv_vqdot"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdot_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vqdot_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdot.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vqdotsu.mask.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdotsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotsu.mask.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdotsu.mask", "vqdotsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotsu_mask_nxv2i32_nxv8i8_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vqdotsu_mask_nxv2i32_nxv8i8_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotsu.mask.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vqdotsu.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `vqdotsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotsu.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.vqdotsu.mask", "vqdotsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotsu_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vqdotsu_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotsu.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vqdotsu.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdotsu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
/// - In C: `__riscv_vqdotsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotsu.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdotsu", "vqdotsu.vx", "__riscv_vqdotsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotsu_nxv2i32_nxv8i8_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vqdotsu_nxv2i32_nxv8i8_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotsu.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vqdotsu.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `vqdotsu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
/// - In C: `__riscv_vqdotsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotsu.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.vqdotsu", "vqdotsu.vv", "__riscv_vqdotsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotsu_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vqdotsu_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotsu.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vqdotu.mask.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdotu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotu.mask.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdotu.mask", "vqdotu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotu_mask_nxv2i32_nxv8i8_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vqdotu_mask_nxv2i32_nxv8i8_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotu.mask.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vqdotu.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `vqdotu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotu.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.vqdotu.mask", "vqdotu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotu_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vqdotu_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotu.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vqdotu.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdotu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
/// - In C: `__riscv_vqdotu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotu.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdotu", "vqdotu.vx", "__riscv_vqdotu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotu_nxv2i32_nxv8i8_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vqdotu_nxv2i32_nxv8i8_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotu.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vqdotu.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `vqdotu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
/// - In C: `__riscv_vqdotu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotu.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.vqdotu", "vqdotu.vv", "__riscv_vqdotu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotu_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vqdotu_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotu.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vqdotus.mask.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdotus.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotus.mask.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdotus.mask", "vqdotus.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotus_mask_nxv2i32_nxv8i8_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vqdotus_mask_nxv2i32_nxv8i8_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotus.mask.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vqdotus.nxv2i32.nxv8i8.i32.i64`, which becomes `vqdotus.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvqdotq`
/// - Only on: riscv64
/// - In C: `__riscv_vqdotus`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vqdotus.nxv2i32.nxv8i8.i32.i64", "llvm.riscv.vqdotus", "vqdotus.vx", "__riscv_vqdotus"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvqdotq")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vqdotus_nxv2i32_nxv8i8_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vqdotus_nxv2i32_nxv8i8_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vqdotus.nxv2i32.nxv8i8.i32.i64", fn(nxv2i32, nxv8i8, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vredand.mask.nxv1i64.nxv1i64.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredand.mask", "vredand.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredand.mask.nxv2i32.nxv2i32.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredand.mask", "vredand.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredand.mask.nxv4i16.nxv4i16.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredand.mask", "vredand.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredand.mask.nxv8i8.nxv8i8.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredand.mask", "vredand.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredand.nxv1i64.nxv1i64.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.nxv1i64.nxv1i64.i64", "llvm.riscv.vredand", "vredand.vs", "__riscv_vredand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredand.nxv2i32.nxv2i32.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.nxv2i32.nxv2i32.i64", "llvm.riscv.vredand", "vredand.vs", "__riscv_vredand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredand.nxv4i16.nxv4i16.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.nxv4i16.nxv4i16.i64", "llvm.riscv.vredand", "vredand.vs", "__riscv_vredand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredand.nxv8i8.nxv8i8.i64`, which becomes `vredand.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredand.nxv8i8.nxv8i8.i64", "llvm.riscv.vredand", "vredand.vs", "__riscv_vredand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredand_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredand.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmax.mask.nxv1i64.nxv1i64.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredmax.mask", "vredmax.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmax.mask.nxv2i32.nxv2i32.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredmax.mask", "vredmax.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmax.mask.nxv4i16.nxv4i16.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredmax.mask", "vredmax.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmax.mask.nxv8i8.nxv8i8.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredmax.mask", "vredmax.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmax.nxv1i64.nxv1i64.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.nxv1i64.nxv1i64.i64", "llvm.riscv.vredmax", "vredmax.vs", "__riscv_vredmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmax.nxv2i32.nxv2i32.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.nxv2i32.nxv2i32.i64", "llvm.riscv.vredmax", "vredmax.vs", "__riscv_vredmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmax.nxv4i16.nxv4i16.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.nxv4i16.nxv4i16.i64", "llvm.riscv.vredmax", "vredmax.vs", "__riscv_vredmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmax.nxv8i8.nxv8i8.i64`, which becomes `vredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmax.nxv8i8.nxv8i8.i64", "llvm.riscv.vredmax", "vredmax.vs", "__riscv_vredmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmax_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmax.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmaxu.mask.nxv1i64.nxv1i64.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredmaxu.mask", "vredmaxu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmaxu.mask.nxv2i32.nxv2i32.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredmaxu.mask", "vredmaxu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmaxu.mask.nxv4i16.nxv4i16.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredmaxu.mask", "vredmaxu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmaxu.mask.nxv8i8.nxv8i8.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredmaxu.mask", "vredmaxu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmaxu.nxv1i64.nxv1i64.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.nxv1i64.nxv1i64.i64", "llvm.riscv.vredmaxu", "vredmaxu.vs", "__riscv_vredmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmaxu.nxv2i32.nxv2i32.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.nxv2i32.nxv2i32.i64", "llvm.riscv.vredmaxu", "vredmaxu.vs", "__riscv_vredmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmaxu.nxv4i16.nxv4i16.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.nxv4i16.nxv4i16.i64", "llvm.riscv.vredmaxu", "vredmaxu.vs", "__riscv_vredmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmaxu.nxv8i8.nxv8i8.i64`, which becomes `vredmaxu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmaxu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmaxu.nxv8i8.nxv8i8.i64", "llvm.riscv.vredmaxu", "vredmaxu.vs", "__riscv_vredmaxu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmaxu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmaxu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmin.mask.nxv1i64.nxv1i64.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredmin.mask", "vredmin.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmin.mask.nxv2i32.nxv2i32.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredmin.mask", "vredmin.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmin.mask.nxv4i16.nxv4i16.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredmin.mask", "vredmin.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmin.mask.nxv8i8.nxv8i8.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredmin.mask", "vredmin.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredmin.nxv1i64.nxv1i64.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.nxv1i64.nxv1i64.i64", "llvm.riscv.vredmin", "vredmin.vs", "__riscv_vredmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmin.nxv2i32.nxv2i32.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.nxv2i32.nxv2i32.i64", "llvm.riscv.vredmin", "vredmin.vs", "__riscv_vredmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmin.nxv4i16.nxv4i16.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.nxv4i16.nxv4i16.i64", "llvm.riscv.vredmin", "vredmin.vs", "__riscv_vredmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredmin.nxv8i8.nxv8i8.i64`, which becomes `vredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredmin.nxv8i8.nxv8i8.i64", "llvm.riscv.vredmin", "vredmin.vs", "__riscv_vredmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredmin_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredmin.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredminu.mask.nxv1i64.nxv1i64.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredminu.mask", "vredminu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredminu.mask.nxv2i32.nxv2i32.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredminu.mask", "vredminu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredminu.mask.nxv4i16.nxv4i16.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredminu.mask", "vredminu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredminu.mask.nxv8i8.nxv8i8.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredminu.mask", "vredminu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredminu.nxv1i64.nxv1i64.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.nxv1i64.nxv1i64.i64", "llvm.riscv.vredminu", "vredminu.vs", "__riscv_vredminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredminu.nxv2i32.nxv2i32.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.nxv2i32.nxv2i32.i64", "llvm.riscv.vredminu", "vredminu.vs", "__riscv_vredminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredminu.nxv4i16.nxv4i16.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.nxv4i16.nxv4i16.i64", "llvm.riscv.vredminu", "vredminu.vs", "__riscv_vredminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredminu.nxv8i8.nxv8i8.i64`, which becomes `vredminu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredminu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredminu.nxv8i8.nxv8i8.i64", "llvm.riscv.vredminu", "vredminu.vs", "__riscv_vredminu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredminu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredminu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredor.mask.nxv1i64.nxv1i64.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredor.mask", "vredor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredor.mask.nxv2i32.nxv2i32.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredor.mask", "vredor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredor.mask.nxv4i16.nxv4i16.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredor.mask", "vredor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredor.mask.nxv8i8.nxv8i8.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredor.mask", "vredor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredor.nxv1i64.nxv1i64.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.nxv1i64.nxv1i64.i64", "llvm.riscv.vredor", "vredor.vs", "__riscv_vredor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredor.nxv2i32.nxv2i32.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.nxv2i32.nxv2i32.i64", "llvm.riscv.vredor", "vredor.vs", "__riscv_vredor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredor.nxv4i16.nxv4i16.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.nxv4i16.nxv4i16.i64", "llvm.riscv.vredor", "vredor.vs", "__riscv_vredor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredor.nxv8i8.nxv8i8.i64`, which becomes `vredor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredor.nxv8i8.nxv8i8.i64", "llvm.riscv.vredor", "vredor.vs", "__riscv_vredor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredor_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredor.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredsum.mask.nxv1i64.nxv1i64.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredsum.mask", "vredsum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredsum.mask.nxv2i32.nxv2i32.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredsum.mask", "vredsum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredsum.mask.nxv4i16.nxv4i16.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredsum.mask", "vredsum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredsum.mask.nxv8i8.nxv8i8.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredsum.mask", "vredsum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredsum.nxv1i64.nxv1i64.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredsum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.nxv1i64.nxv1i64.i64", "llvm.riscv.vredsum", "vredsum.vs", "__riscv_vredsum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredsum.nxv2i32.nxv2i32.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredsum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.nxv2i32.nxv2i32.i64", "llvm.riscv.vredsum", "vredsum.vs", "__riscv_vredsum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredsum.nxv4i16.nxv4i16.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredsum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.nxv4i16.nxv4i16.i64", "llvm.riscv.vredsum", "vredsum.vs", "__riscv_vredsum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredsum.nxv8i8.nxv8i8.i64`, which becomes `vredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredsum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredsum.nxv8i8.nxv8i8.i64", "llvm.riscv.vredsum", "vredsum.vs", "__riscv_vredsum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredsum_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredsum.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredxor.mask.nxv1i64.nxv1i64.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vredxor.mask", "vredxor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_mask_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredxor.mask.nxv2i32.nxv2i32.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vredxor.mask", "vredxor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_mask_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredxor.mask.nxv4i16.nxv4i16.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vredxor.mask", "vredxor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_mask_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredxor.mask.nxv8i8.nxv8i8.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vredxor.mask", "vredxor.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_mask_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vredxor.nxv1i64.nxv1i64.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.nxv1i64.nxv1i64.i64", "llvm.riscv.vredxor", "vredxor.vs", "__riscv_vredxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredxor.nxv2i32.nxv2i32.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.nxv2i32.nxv2i32.i64", "llvm.riscv.vredxor", "vredxor.vs", "__riscv_vredxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredxor.nxv4i16.nxv4i16.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.nxv4i16.nxv4i16.i64", "llvm.riscv.vredxor", "vredxor.vs", "__riscv_vredxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vredxor.nxv8i8.nxv8i8.i64`, which becomes `vredxor.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vredxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vredxor.nxv8i8.nxv8i8.i64", "llvm.riscv.vredxor", "vredxor.vs", "__riscv_vredxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vredxor_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vredxor.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.mask.nxv1i64.i64.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv1i64.i64.i64", "llvm.riscv.vrem.mask", "vrem.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.mask.nxv1i64.nxv1i64.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vrem.mask", "vrem.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.mask.nxv2i32.i32.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv2i32.i32.i64", "llvm.riscv.vrem.mask", "vrem.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.mask.nxv2i32.nxv2i32.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vrem.mask", "vrem.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.mask.nxv4i16.i16.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv4i16.i16.i64", "llvm.riscv.vrem.mask", "vrem.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.mask.nxv4i16.nxv4i16.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vrem.mask", "vrem.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.mask.nxv8i8.i8.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv8i8.i8.i64", "llvm.riscv.vrem.mask", "vrem.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.mask.nxv8i8.nxv8i8.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vrem.mask", "vrem.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrem_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrem.nxv1i64.i64.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv1i64.i64.i64", "llvm.riscv.vrem", "vrem.vx", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.nxv1i64.nxv1i64.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv1i64.nxv1i64.i64", "llvm.riscv.vrem", "vrem.vv", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.nxv2i32.i32.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv2i32.i32.i64", "llvm.riscv.vrem", "vrem.vx", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.nxv2i32.nxv2i32.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv2i32.nxv2i32.i64", "llvm.riscv.vrem", "vrem.vv", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.nxv4i16.i16.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv4i16.i16.i64", "llvm.riscv.vrem", "vrem.vx", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.nxv4i16.nxv4i16.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv4i16.nxv4i16.i64", "llvm.riscv.vrem", "vrem.vv", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.nxv8i8.i8.i64`, which becomes `vrem.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv8i8.i8.i64", "llvm.riscv.vrem", "vrem.vx", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrem.nxv8i8.nxv8i8.i64`, which becomes `vrem.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrem`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrem.nxv8i8.nxv8i8.i64", "llvm.riscv.vrem", "vrem.vv", "__riscv_vrem"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrem_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrem.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.mask.nxv1i64.i64.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv1i64.i64.i64", "llvm.riscv.vremu.mask", "vremu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.mask.nxv1i64.nxv1i64.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vremu.mask", "vremu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.mask.nxv2i32.i32.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv2i32.i32.i64", "llvm.riscv.vremu.mask", "vremu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.mask.nxv2i32.nxv2i32.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vremu.mask", "vremu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.mask.nxv4i16.i16.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv4i16.i16.i64", "llvm.riscv.vremu.mask", "vremu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.mask.nxv4i16.nxv4i16.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vremu.mask", "vremu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.mask.nxv8i8.i8.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv8i8.i8.i64", "llvm.riscv.vremu.mask", "vremu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.mask.nxv8i8.nxv8i8.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vremu.mask", "vremu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vremu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vremu.nxv1i64.i64.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv1i64.i64.i64", "llvm.riscv.vremu", "vremu.vx", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.nxv1i64.nxv1i64.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv1i64.nxv1i64.i64", "llvm.riscv.vremu", "vremu.vv", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.nxv2i32.i32.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv2i32.i32.i64", "llvm.riscv.vremu", "vremu.vx", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.nxv2i32.nxv2i32.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv2i32.nxv2i32.i64", "llvm.riscv.vremu", "vremu.vv", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.nxv4i16.i16.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv4i16.i16.i64", "llvm.riscv.vremu", "vremu.vx", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.nxv4i16.nxv4i16.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv4i16.nxv4i16.i64", "llvm.riscv.vremu", "vremu.vv", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.nxv8i8.i8.i64`, which becomes `vremu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv8i8.i8.i64", "llvm.riscv.vremu", "vremu.vx", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vremu.nxv8i8.nxv8i8.i64`, which becomes `vremu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vremu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vremu.nxv8i8.nxv8i8.i64", "llvm.riscv.vremu", "vremu.vv", "__riscv_vremu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vremu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vremu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vv.mask.nxv1f64.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.mask.nxv1f64.i64", "llvm.riscv.vrgather.vv.mask", "vrgather.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_mask_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vv_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vv.mask.nxv1i64.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.mask.nxv1i64.i64", "llvm.riscv.vrgather.vv.mask", "vrgather.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_mask_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vv_mask_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vv.mask.nxv2f32.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.mask.nxv2f32.i64", "llvm.riscv.vrgather.vv.mask", "vrgather.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_mask_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vv_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vv.mask.nxv2i32.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.mask.nxv2i32.i64", "llvm.riscv.vrgather.vv.mask", "vrgather.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_mask_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vv_mask_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vv.mask.nxv4f16.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.mask.nxv4f16.i64", "llvm.riscv.vrgather.vv.mask", "vrgather.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vrgather_vv_mask_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vv_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vv.mask.nxv4i16.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.mask.nxv4i16.i64", "llvm.riscv.vrgather.vv.mask", "vrgather.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_mask_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vv_mask_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vv.mask.nxv8i8.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.mask.nxv8i8.i64", "llvm.riscv.vrgather.vv.mask", "vrgather.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_mask_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vv_mask_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vv.nxv1f64.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.nxv1f64.i64", "llvm.riscv.vrgather.vv", "vrgather.vv", "__riscv_vrgather_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1i64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vv.nxv1i64.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.nxv1i64.i64", "llvm.riscv.vrgather.vv", "vrgather.vv", "__riscv_vrgather_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vv.nxv2f32.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.nxv2f32.i64", "llvm.riscv.vrgather.vv", "vrgather.vv", "__riscv_vrgather_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2i32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vv.nxv2i32.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.nxv2i32.i64", "llvm.riscv.vrgather.vv", "vrgather.vv", "__riscv_vrgather_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vv.nxv4f16.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.nxv4f16.i64", "llvm.riscv.vrgather.vv", "vrgather.vv", "__riscv_vrgather_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vrgather_vv_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4i16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vv.nxv4i16.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.nxv4i16.i64", "llvm.riscv.vrgather.vv", "vrgather.vv", "__riscv_vrgather_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vv.nxv8i8.i64`, which becomes `vrgather.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vv.nxv8i8.i64", "llvm.riscv.vrgather.vv", "vrgather.vv", "__riscv_vrgather_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vv_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vv.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vx.mask.nxv1f64.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.mask.nxv1f64.i64", "llvm.riscv.vrgather.vx.mask", "vrgather.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_mask_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vx_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vx.mask.nxv1i64.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.mask.nxv1i64.i64", "llvm.riscv.vrgather.vx.mask", "vrgather.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_mask_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vx_mask_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vx.mask.nxv2f32.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.mask.nxv2f32.i64", "llvm.riscv.vrgather.vx.mask", "vrgather.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_mask_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vx_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vx.mask.nxv2i32.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.mask.nxv2i32.i64", "llvm.riscv.vrgather.vx.mask", "vrgather.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_mask_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vx_mask_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vx.mask.nxv4f16.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.mask.nxv4f16.i64", "llvm.riscv.vrgather.vx.mask", "vrgather.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vrgather_vx_mask_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vx_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vx.mask.nxv4i16.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.mask.nxv4i16.i64", "llvm.riscv.vrgather.vx.mask", "vrgather.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_mask_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vx_mask_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vx.mask.nxv8i8.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.mask.nxv8i8.i64", "llvm.riscv.vrgather.vx.mask", "vrgather.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_mask_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgather_vx_mask_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgather.vx.nxv1f64.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.nxv1f64.i64", "llvm.riscv.vrgather.vx", "vrgather.vx", "__riscv_vrgather_vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vx.nxv1i64.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.nxv1i64.i64", "llvm.riscv.vrgather.vx", "vrgather.vx", "__riscv_vrgather_vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vx.nxv2f32.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.nxv2f32.i64", "llvm.riscv.vrgather.vx", "vrgather.vx", "__riscv_vrgather_vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vx.nxv2i32.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.nxv2i32.i64", "llvm.riscv.vrgather.vx", "vrgather.vx", "__riscv_vrgather_vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vx.nxv4f16.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.nxv4f16.i64", "llvm.riscv.vrgather.vx", "vrgather.vx", "__riscv_vrgather_vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vrgather_vx_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vx.nxv4i16.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.nxv4i16.i64", "llvm.riscv.vrgather.vx", "vrgather.vx", "__riscv_vrgather_vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgather.vx.nxv8i8.i64`, which becomes `vrgather.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgather_vx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgather.vx.nxv8i8.i64", "llvm.riscv.vrgather.vx", "vrgather.vx", "__riscv_vrgather_vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgather_vx_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgather.vx.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgatherei16.vv.mask.nxv1f64.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.mask.nxv1f64.i64", "llvm.riscv.vrgatherei16.vv.mask", "vrgatherei16.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_mask_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1i16, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgatherei16_vv_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i16, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgatherei16.vv.mask.nxv1i64.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.mask.nxv1i64.i64", "llvm.riscv.vrgatherei16.vv.mask", "vrgatherei16.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_mask_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i16, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgatherei16_vv_mask_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i16, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgatherei16.vv.mask.nxv2f32.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.mask.nxv2f32.i64", "llvm.riscv.vrgatherei16.vv.mask", "vrgatherei16.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_mask_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2i16, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgatherei16_vv_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i16, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgatherei16.vv.mask.nxv2i32.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.mask.nxv2i32.i64", "llvm.riscv.vrgatherei16.vv.mask", "vrgatherei16.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_mask_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i16, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgatherei16_vv_mask_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i16, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgatherei16.vv.mask.nxv4f16.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.mask.nxv4f16.i64", "llvm.riscv.vrgatherei16.vv.mask", "vrgatherei16.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vrgatherei16_vv_mask_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgatherei16_vv_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgatherei16.vv.mask.nxv4i16.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.mask.nxv4i16.i64", "llvm.riscv.vrgatherei16.vv.mask", "vrgatherei16.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_mask_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgatherei16_vv_mask_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgatherei16.vv.mask.nxv8i8.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.mask.nxv8i8.i64", "llvm.riscv.vrgatherei16.vv.mask", "vrgatherei16.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_mask_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i16, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrgatherei16_vv_mask_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i16, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrgatherei16.vv.nxv1f64.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgatherei16_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.nxv1f64.i64", "llvm.riscv.vrgatherei16.vv", "vrgatherei16.vv", "__riscv_vrgatherei16_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1i16, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i16, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgatherei16.vv.nxv1i64.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgatherei16_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.nxv1i64.i64", "llvm.riscv.vrgatherei16.vv", "vrgatherei16.vv", "__riscv_vrgatherei16_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i16, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i16, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgatherei16.vv.nxv2f32.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgatherei16_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.nxv2f32.i64", "llvm.riscv.vrgatherei16.vv", "vrgatherei16.vv", "__riscv_vrgatherei16_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2i16, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i16, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgatherei16.vv.nxv2i32.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgatherei16_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.nxv2i32.i64", "llvm.riscv.vrgatherei16.vv", "vrgatherei16.vv", "__riscv_vrgatherei16_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i16, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i16, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgatherei16.vv.nxv4f16.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vrgatherei16_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.nxv4f16.i64", "llvm.riscv.vrgatherei16.vv", "vrgatherei16.vv", "__riscv_vrgatherei16_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vrgatherei16_vv_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4i16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgatherei16.vv.nxv4i16.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgatherei16_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.nxv4i16.i64", "llvm.riscv.vrgatherei16.vv", "vrgatherei16.vv", "__riscv_vrgatherei16_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrgatherei16.vv.nxv8i8.i64`, which becomes `vrgatherei16.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrgatherei16_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrgatherei16.vv.nxv8i8.i64", "llvm.riscv.vrgatherei16.vv", "vrgatherei16.vv", "__riscv_vrgatherei16_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrgatherei16_vv_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i16, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrgatherei16.vv.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i16, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrsub.mask.nxv1i64.i64.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.mask.nxv1i64.i64.i64", "llvm.riscv.vrsub.mask", "vrsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrsub_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrsub.mask.nxv2i32.i32.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.mask.nxv2i32.i32.i64", "llvm.riscv.vrsub.mask", "vrsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrsub_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrsub.mask.nxv4i16.i16.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.mask.nxv4i16.i16.i64", "llvm.riscv.vrsub.mask", "vrsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrsub_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrsub.mask.nxv8i8.i8.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.mask.nxv8i8.i8.i64", "llvm.riscv.vrsub.mask", "vrsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrsub_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrsub.nxv1i64.i64.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.nxv1i64.i64.i64", "llvm.riscv.vrsub", "vrsub.vx", "__riscv_vrsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrsub.nxv2i32.i32.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.nxv2i32.i32.i64", "llvm.riscv.vrsub", "vrsub.vx", "__riscv_vrsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrsub.nxv4i16.i16.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.nxv4i16.i16.i64", "llvm.riscv.vrsub", "vrsub.vx", "__riscv_vrsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrsub.nxv8i8.i8.i64`, which becomes `vrsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vrsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrsub.nxv8i8.i8.i64", "llvm.riscv.vrsub", "vrsub.vx", "__riscv_vrsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vrsub_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrsub.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.mask.nxv1i64.i64.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv1i64.i64.i64", "llvm.riscv.vsadd.mask", "vsadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.mask.nxv1i64.nxv1i64.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vsadd.mask", "vsadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.mask.nxv2i32.i32.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv2i32.i32.i64", "llvm.riscv.vsadd.mask", "vsadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.mask.nxv2i32.nxv2i32.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vsadd.mask", "vsadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.mask.nxv4i16.i16.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv4i16.i16.i64", "llvm.riscv.vsadd.mask", "vsadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.mask.nxv4i16.nxv4i16.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vsadd.mask", "vsadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.mask.nxv8i8.i8.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv8i8.i8.i64", "llvm.riscv.vsadd.mask", "vsadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.mask.nxv8i8.nxv8i8.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vsadd.mask", "vsadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsadd_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsadd.nxv1i64.i64.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv1i64.i64.i64", "llvm.riscv.vsadd", "vsadd.vx", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.nxv1i64.nxv1i64.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv1i64.nxv1i64.i64", "llvm.riscv.vsadd", "vsadd.vv", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.nxv2i32.i32.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv2i32.i32.i64", "llvm.riscv.vsadd", "vsadd.vx", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.nxv2i32.nxv2i32.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv2i32.nxv2i32.i64", "llvm.riscv.vsadd", "vsadd.vv", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.nxv4i16.i16.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv4i16.i16.i64", "llvm.riscv.vsadd", "vsadd.vx", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.nxv4i16.nxv4i16.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv4i16.nxv4i16.i64", "llvm.riscv.vsadd", "vsadd.vv", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.nxv8i8.i8.i64`, which becomes `vsadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv8i8.i8.i64", "llvm.riscv.vsadd", "vsadd.vx", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsadd.nxv8i8.nxv8i8.i64`, which becomes `vsadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsadd.nxv8i8.nxv8i8.i64", "llvm.riscv.vsadd", "vsadd.vv", "__riscv_vsadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsadd_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsadd.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv1i64.i64.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv1i64.i64.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv1i64.nxv1i64.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv2i32.i32.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv2i32.i32.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv2i32.nxv2i32.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv4i16.i16.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv4i16.i16.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv4i16.nxv4i16.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv8i8.i8.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv8i8.i8.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.mask.nxv8i8.nxv8i8.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vsaddu.mask", "vsaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsaddu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsaddu.nxv1i64.i64.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv1i64.i64.i64", "llvm.riscv.vsaddu", "vsaddu.vx", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.nxv1i64.nxv1i64.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv1i64.nxv1i64.i64", "llvm.riscv.vsaddu", "vsaddu.vv", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.nxv2i32.i32.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv2i32.i32.i64", "llvm.riscv.vsaddu", "vsaddu.vx", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.nxv2i32.nxv2i32.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv2i32.nxv2i32.i64", "llvm.riscv.vsaddu", "vsaddu.vv", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.nxv4i16.i16.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv4i16.i16.i64", "llvm.riscv.vsaddu", "vsaddu.vx", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.nxv4i16.nxv4i16.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv4i16.nxv4i16.i64", "llvm.riscv.vsaddu", "vsaddu.vv", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.nxv8i8.i8.i64`, which becomes `vsaddu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv8i8.i8.i64", "llvm.riscv.vsaddu", "vsaddu.vx", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsaddu.nxv8i8.nxv8i8.i64`, which becomes `vsaddu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsaddu.nxv8i8.nxv8i8.i64", "llvm.riscv.vsaddu", "vsaddu.vv", "__riscv_vsaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsaddu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsaddu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsbc.nxv1i64.i64.i64`, which becomes `vsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv1i64.i64.i64", "llvm.riscv.vsbc", "vsbc.vxm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsbc.nxv1i64.nxv1i64.i64`, which becomes `vsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv1i64.nxv1i64.i64", "llvm.riscv.vsbc", "vsbc.vvm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsbc.nxv2i32.i32.i64`, which becomes `vsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv2i32.i32.i64", "llvm.riscv.vsbc", "vsbc.vxm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsbc.nxv2i32.nxv2i32.i64`, which becomes `vsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv2i32.nxv2i32.i64", "llvm.riscv.vsbc", "vsbc.vvm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsbc.nxv4i16.i16.i64`, which becomes `vsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv4i16.i16.i64", "llvm.riscv.vsbc", "vsbc.vxm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsbc.nxv4i16.nxv4i16.i64`, which becomes `vsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv4i16.nxv4i16.i64", "llvm.riscv.vsbc", "vsbc.vvm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsbc.nxv8i8.i8.i64`, which becomes `vsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv8i8.i8.i64", "llvm.riscv.vsbc", "vsbc.vxm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsbc.nxv8i8.nxv8i8.i64`, which becomes `vsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsbc.nxv8i8.nxv8i8.i64", "llvm.riscv.vsbc", "vsbc.vvm", "__riscv_vsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsbc_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsbc.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vsetvli.i64`, which becomes `vsetvli`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - `IMM2`: 0 to 3, 5 to 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsetvli`
/// - Note: The immediates encode the lane width and LMUL.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsetvli.i64", "llvm.riscv.vsetvli", "vsetvli", "__riscv_vsetvli"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsetvli_i64<const IMM1: i64, const IMM2: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "riscv::vsetvli_i64: IMM1 must be 0 to 3") };
    const { check(IMM2 >= 0 && IMM2 <= 3 || IMM2 >= 5 && IMM2 <= 7, "riscv::vsetvli_i64: IMM2 must be 0 to 3, 5 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsetvli.i64", fn(i64, i64, i64) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.riscv.vsetvlimax.i64`, which becomes `vsetvli`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - `IMM1`: 0 to 3, 5 to 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsetvlimax`
/// - Note: The immediates encode the lane width and LMUL.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsetvlimax.i64", "llvm.riscv.vsetvlimax", "vsetvli", "__riscv_vsetvlimax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsetvlimax_i64<const IMM0: i64, const IMM1: i64>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "riscv::vsetvlimax_i64: IMM0 must be 0 to 3") };
    const { check(IMM1 >= 0 && IMM1 <= 3 || IMM1 >= 5 && IMM1 <= 7, "riscv::vsetvlimax_i64: IMM1 must be 0 to 3, 5 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsetvlimax.i64", fn(i64, i64) -> i64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.riscv.vslide1down.mask.nxv1i64.i64.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.mask.nxv1i64.i64.i64", "llvm.riscv.vslide1down.mask", "vslide1down.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1down_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1down.mask.nxv2i32.i32.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.mask.nxv2i32.i32.i64", "llvm.riscv.vslide1down.mask", "vslide1down.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1down_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1down.mask.nxv4i16.i16.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.mask.nxv4i16.i16.i64", "llvm.riscv.vslide1down.mask", "vslide1down.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1down_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1down.mask.nxv8i8.i8.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.mask.nxv8i8.i8.i64", "llvm.riscv.vslide1down.mask", "vslide1down.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1down_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1down.nxv1i64.i64.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1down`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.nxv1i64.i64.i64", "llvm.riscv.vslide1down", "vslide1down.vx", "__riscv_vslide1down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslide1down.nxv2i32.i32.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1down`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.nxv2i32.i32.i64", "llvm.riscv.vslide1down", "vslide1down.vx", "__riscv_vslide1down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslide1down.nxv4i16.i16.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1down`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.nxv4i16.i16.i64", "llvm.riscv.vslide1down", "vslide1down.vx", "__riscv_vslide1down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslide1down.nxv8i8.i8.i64`, which becomes `vslide1down.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1down`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1down.nxv8i8.i8.i64", "llvm.riscv.vslide1down", "vslide1down.vx", "__riscv_vslide1down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1down_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1down.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslide1up.mask.nxv1i64.i64.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.mask.nxv1i64.i64.i64", "llvm.riscv.vslide1up.mask", "vslide1up.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1up_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1up.mask.nxv2i32.i32.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.mask.nxv2i32.i32.i64", "llvm.riscv.vslide1up.mask", "vslide1up.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1up_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1up.mask.nxv4i16.i16.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.mask.nxv4i16.i16.i64", "llvm.riscv.vslide1up.mask", "vslide1up.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1up_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1up.mask.nxv8i8.i8.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.mask.nxv8i8.i8.i64", "llvm.riscv.vslide1up.mask", "vslide1up.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslide1up_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslide1up.nxv1i64.i64.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1up`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.nxv1i64.i64.i64", "llvm.riscv.vslide1up", "vslide1up.vx", "__riscv_vslide1up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslide1up.nxv2i32.i32.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1up`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.nxv2i32.i32.i64", "llvm.riscv.vslide1up", "vslide1up.vx", "__riscv_vslide1up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslide1up.nxv4i16.i16.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1up`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.nxv4i16.i16.i64", "llvm.riscv.vslide1up", "vslide1up.vx", "__riscv_vslide1up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslide1up.nxv8i8.i8.i64`, which becomes `vslide1up.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslide1up`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslide1up.nxv8i8.i8.i64", "llvm.riscv.vslide1up", "vslide1up.vx", "__riscv_vslide1up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslide1up_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslide1up.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vslidedown.mask.nxv1f64.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.mask.nxv1f64.i64", "llvm.riscv.vslidedown.mask", "vslidedown.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_mask_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslidedown_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslidedown.mask.nxv1i64.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.mask.nxv1i64.i64", "llvm.riscv.vslidedown.mask", "vslidedown.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_mask_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslidedown_mask_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslidedown.mask.nxv2f32.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.mask.nxv2f32.i64", "llvm.riscv.vslidedown.mask", "vslidedown.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_mask_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslidedown_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslidedown.mask.nxv2i32.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.mask.nxv2i32.i64", "llvm.riscv.vslidedown.mask", "vslidedown.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_mask_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslidedown_mask_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslidedown.mask.nxv4f16.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.mask.nxv4f16.i64", "llvm.riscv.vslidedown.mask", "vslidedown.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vslidedown_mask_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslidedown_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslidedown.mask.nxv4i16.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.mask.nxv4i16.i64", "llvm.riscv.vslidedown.mask", "vslidedown.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_mask_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslidedown_mask_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslidedown.mask.nxv8i8.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.mask.nxv8i8.i64", "llvm.riscv.vslidedown.mask", "vslidedown.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_mask_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslidedown_mask_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslidedown.nxv1f64.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslidedown`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.nxv1f64.i64", "llvm.riscv.vslidedown", "vslidedown.vx", "__riscv_vslidedown"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_nxv1f64_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv1f64, a2: i64, a3: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslidedown_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslidedown.nxv1i64.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslidedown`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.nxv1i64.i64", "llvm.riscv.vslidedown", "vslidedown.vx", "__riscv_vslidedown"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslidedown_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslidedown.nxv2f32.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslidedown`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.nxv2f32.i64", "llvm.riscv.vslidedown", "vslidedown.vx", "__riscv_vslidedown"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f32, a2: i64, a3: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslidedown_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslidedown.nxv2i32.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslidedown`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.nxv2i32.i64", "llvm.riscv.vslidedown", "vslidedown.vx", "__riscv_vslidedown"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslidedown_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslidedown.nxv4f16.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vslidedown`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.nxv4f16.i64", "llvm.riscv.vslidedown", "vslidedown.vx", "__riscv_vslidedown"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vslidedown_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f16, a2: i64, a3: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslidedown_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslidedown.nxv4i16.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslidedown`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.nxv4i16.i64", "llvm.riscv.vslidedown", "vslidedown.vx", "__riscv_vslidedown"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslidedown_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslidedown.nxv8i8.i64`, which becomes `vslidedown.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslidedown`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslidedown.nxv8i8.i64", "llvm.riscv.vslidedown", "vslidedown.vx", "__riscv_vslidedown"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslidedown_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslidedown_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslidedown.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslideup.mask.nxv1f64.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.mask.nxv1f64.i64", "llvm.riscv.vslideup.mask", "vslideup.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_mask_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslideup_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslideup.mask.nxv1i64.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.mask.nxv1i64.i64", "llvm.riscv.vslideup.mask", "vslideup.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_mask_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslideup_mask_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslideup.mask.nxv2f32.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.mask.nxv2f32.i64", "llvm.riscv.vslideup.mask", "vslideup.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_mask_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslideup_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslideup.mask.nxv2i32.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.mask.nxv2i32.i64", "llvm.riscv.vslideup.mask", "vslideup.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_mask_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslideup_mask_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslideup.mask.nxv4f16.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.mask.nxv4f16.i64", "llvm.riscv.vslideup.mask", "vslideup.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vslideup_mask_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslideup_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslideup.mask.nxv4i16.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.mask.nxv4i16.i64", "llvm.riscv.vslideup.mask", "vslideup.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_mask_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslideup_mask_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslideup.mask.nxv8i8.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.mask.nxv8i8.i64", "llvm.riscv.vslideup.mask", "vslideup.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_mask_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vslideup_mask_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vslideup.nxv1f64.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslideup`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.nxv1f64.i64", "llvm.riscv.vslideup", "vslideup.vx", "__riscv_vslideup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_nxv1f64_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv1f64, a2: i64, a3: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslideup_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslideup.nxv1i64.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslideup`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.nxv1i64.i64", "llvm.riscv.vslideup", "vslideup.vx", "__riscv_vslideup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslideup_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslideup.nxv2f32.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslideup`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.nxv2f32.i64", "llvm.riscv.vslideup", "vslideup.vx", "__riscv_vslideup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f32, a2: i64, a3: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslideup_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslideup.nxv2i32.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslideup`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.nxv2i32.i64", "llvm.riscv.vslideup", "vslideup.vx", "__riscv_vslideup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslideup_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslideup.nxv4f16.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vslideup`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.nxv4f16.i64", "llvm.riscv.vslideup", "vslideup.vx", "__riscv_vslideup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vslideup_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f16, a2: i64, a3: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslideup_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslideup.nxv4i16.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslideup`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.nxv4i16.i64", "llvm.riscv.vslideup", "vslideup.vx", "__riscv_vslideup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslideup_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vslideup.nxv8i8.i64`, which becomes `vslideup.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vslideup`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vslideup.nxv8i8.i64", "llvm.riscv.vslideup", "vslideup.vx", "__riscv_vslideup"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vslideup_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vslideup_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vslideup.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsll.mask.nxv1i64.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv1i64.i64.i64", "llvm.riscv.vsll.mask", "vsll.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.mask.nxv1i64.nxv1i64.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vsll.mask", "vsll.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.mask.nxv2i32.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv2i32.i64.i64", "llvm.riscv.vsll.mask", "vsll.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv2i32_i64_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv2i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.mask.nxv2i32.nxv2i32.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vsll.mask", "vsll.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.mask.nxv4i16.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv4i16.i64.i64", "llvm.riscv.vsll.mask", "vsll.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv4i16_i64_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv4i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.mask.nxv4i16.nxv4i16.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vsll.mask", "vsll.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.mask.nxv8i8.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv8i8.i64.i64", "llvm.riscv.vsll.mask", "vsll.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv8i8_i64_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv8i8_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.mask.nxv8i8.nxv8i8.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vsll.mask", "vsll.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsll_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsll.nxv1i64.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv1i64.i64.i64", "llvm.riscv.vsll", "vsll.vx", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsll.nxv1i64.nxv1i64.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv1i64.nxv1i64.i64", "llvm.riscv.vsll", "vsll.vv", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsll.nxv2i32.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv2i32.i64.i64", "llvm.riscv.vsll", "vsll.vx", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv2i32_i64_i64(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsll.nxv2i32.nxv2i32.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv2i32.nxv2i32.i64", "llvm.riscv.vsll", "vsll.vv", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsll.nxv4i16.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv4i16.i64.i64", "llvm.riscv.vsll", "vsll.vx", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv4i16_i64_i64(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsll.nxv4i16.nxv4i16.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv4i16.nxv4i16.i64", "llvm.riscv.vsll", "vsll.vv", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsll.nxv8i8.i64.i64`, which becomes `vsll.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv8i8.i64.i64", "llvm.riscv.vsll", "vsll.vx", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv8i8_i64_i64(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsll.nxv8i8.nxv8i8.i64`, which becomes `vsll.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsll.nxv8i8.nxv8i8.i64", "llvm.riscv.vsll", "vsll.vv", "__riscv_vsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsll_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsll.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsmul.mask.nxv1i64.i64.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv1i64.i64.i64", "llvm.riscv.vsmul.mask", "vsmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv1i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv1i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.mask.nxv1i64.nxv1i64.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vsmul.mask", "vsmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv1i64_nxv1i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv1i64_nxv1i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.mask.nxv2i32.i32.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv2i32.i32.i64", "llvm.riscv.vsmul.mask", "vsmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv2i32_i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv2i32_i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.mask.nxv2i32.nxv2i32.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vsmul.mask", "vsmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv2i32_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv2i32_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.mask.nxv4i16.i16.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv4i16.i16.i64", "llvm.riscv.vsmul.mask", "vsmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv4i16_i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv4i16_i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.mask.nxv4i16.nxv4i16.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vsmul.mask", "vsmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv4i16_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv4i16_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.mask.nxv8i8.i8.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv8i8.i8.i64", "llvm.riscv.vsmul.mask", "vsmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv8i8_i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv8i8_i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.mask.nxv8i8.nxv8i8.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vsmul.mask", "vsmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_mask_nxv8i8_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsmul_mask_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vsmul_mask_nxv8i8_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vsmul.nxv1i64.i64.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv1i64.i64.i64", "llvm.riscv.vsmul", "vsmul.vx", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv1i64_i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv1i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsmul.nxv1i64.nxv1i64.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv1i64.nxv1i64.i64", "llvm.riscv.vsmul", "vsmul.vv", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv1i64_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv1i64_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsmul.nxv2i32.i32.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv2i32.i32.i64", "llvm.riscv.vsmul", "vsmul.vx", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv2i32_i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv2i32_i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsmul.nxv2i32.nxv2i32.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv2i32.nxv2i32.i64", "llvm.riscv.vsmul", "vsmul.vv", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsmul.nxv4i16.i16.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv4i16.i16.i64", "llvm.riscv.vsmul", "vsmul.vx", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv4i16_i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv4i16_i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsmul.nxv4i16.nxv4i16.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv4i16.nxv4i16.i64", "llvm.riscv.vsmul", "vsmul.vv", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv4i16_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv4i16_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsmul.nxv8i8.i8.i64`, which becomes `vsmul.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv8i8.i8.i64", "llvm.riscv.vsmul", "vsmul.vx", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv8i8_i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv8i8_i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsmul.nxv8i8.nxv8i8.i64`, which becomes `vsmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsmul.nxv8i8.nxv8i8.i64", "llvm.riscv.vsmul", "vsmul.vv", "__riscv_vsmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsmul_nxv8i8_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsmul_nxv8i8_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsmul.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vsra.mask.nxv1i64.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv1i64.i64.i64", "llvm.riscv.vsra.mask", "vsra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.mask.nxv1i64.nxv1i64.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vsra.mask", "vsra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.mask.nxv2i32.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv2i32.i64.i64", "llvm.riscv.vsra.mask", "vsra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv2i32_i64_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv2i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.mask.nxv2i32.nxv2i32.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vsra.mask", "vsra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.mask.nxv4i16.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv4i16.i64.i64", "llvm.riscv.vsra.mask", "vsra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv4i16_i64_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv4i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.mask.nxv4i16.nxv4i16.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vsra.mask", "vsra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.mask.nxv8i8.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv8i8.i64.i64", "llvm.riscv.vsra.mask", "vsra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv8i8_i64_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv8i8_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.mask.nxv8i8.nxv8i8.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vsra.mask", "vsra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsra_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsra.nxv1i64.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv1i64.i64.i64", "llvm.riscv.vsra", "vsra.vx", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsra.nxv1i64.nxv1i64.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv1i64.nxv1i64.i64", "llvm.riscv.vsra", "vsra.vv", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsra.nxv2i32.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv2i32.i64.i64", "llvm.riscv.vsra", "vsra.vx", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv2i32_i64_i64(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsra.nxv2i32.nxv2i32.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv2i32.nxv2i32.i64", "llvm.riscv.vsra", "vsra.vv", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsra.nxv4i16.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv4i16.i64.i64", "llvm.riscv.vsra", "vsra.vx", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv4i16_i64_i64(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsra.nxv4i16.nxv4i16.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv4i16.nxv4i16.i64", "llvm.riscv.vsra", "vsra.vv", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsra.nxv8i8.i64.i64`, which becomes `vsra.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv8i8.i64.i64", "llvm.riscv.vsra", "vsra.vx", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv8i8_i64_i64(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsra.nxv8i8.nxv8i8.i64`, which becomes `vsra.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsra.nxv8i8.nxv8i8.i64", "llvm.riscv.vsra", "vsra.vv", "__riscv_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsra_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsra.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.mask.nxv1i64.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv1i64.i64.i64", "llvm.riscv.vsrl.mask", "vsrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.mask.nxv1i64.nxv1i64.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vsrl.mask", "vsrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.mask.nxv2i32.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv2i32.i64.i64", "llvm.riscv.vsrl.mask", "vsrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv2i32_i64_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv2i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.mask.nxv2i32.nxv2i32.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vsrl.mask", "vsrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.mask.nxv4i16.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv4i16.i64.i64", "llvm.riscv.vsrl.mask", "vsrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv4i16_i64_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv4i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.mask.nxv4i16.nxv4i16.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vsrl.mask", "vsrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.mask.nxv8i8.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv8i8.i64.i64", "llvm.riscv.vsrl.mask", "vsrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv8i8_i64_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv8i8_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.mask.nxv8i8.nxv8i8.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vsrl.mask", "vsrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsrl_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsrl.nxv1i64.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv1i64.i64.i64", "llvm.riscv.vsrl", "vsrl.vx", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.nxv1i64.nxv1i64.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv1i64.nxv1i64.i64", "llvm.riscv.vsrl", "vsrl.vv", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.nxv2i32.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv2i32.i64.i64", "llvm.riscv.vsrl", "vsrl.vx", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv2i32_i64_i64(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.nxv2i32.nxv2i32.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv2i32.nxv2i32.i64", "llvm.riscv.vsrl", "vsrl.vv", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.nxv4i16.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv4i16.i64.i64", "llvm.riscv.vsrl", "vsrl.vx", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv4i16_i64_i64(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.nxv4i16.nxv4i16.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv4i16.nxv4i16.i64", "llvm.riscv.vsrl", "vsrl.vv", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.nxv8i8.i64.i64`, which becomes `vsrl.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv8i8.i64.i64", "llvm.riscv.vsrl", "vsrl.vx", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv8i8_i64_i64(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsrl.nxv8i8.nxv8i8.i64`, which becomes `vsrl.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsrl.nxv8i8.nxv8i8.i64", "llvm.riscv.vsrl", "vsrl.vv", "__riscv_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsrl_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsrl.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssra.mask.nxv1i64.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv1i64.i64.i64", "llvm.riscv.vssra.mask", "vssra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv1i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv1i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.mask.nxv1i64.nxv1i64.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vssra.mask", "vssra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv1i64_nxv1i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv1i64_nxv1i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.mask.nxv2i32.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv2i32.i64.i64", "llvm.riscv.vssra.mask", "vssra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv2i32_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv2i32_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv2i32_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.mask.nxv2i32.nxv2i32.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vssra.mask", "vssra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv2i32_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv2i32_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.mask.nxv4i16.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv4i16.i64.i64", "llvm.riscv.vssra.mask", "vssra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv4i16_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv4i16_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv4i16_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.mask.nxv4i16.nxv4i16.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vssra.mask", "vssra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv4i16_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv4i16_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.mask.nxv8i8.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv8i8.i64.i64", "llvm.riscv.vssra.mask", "vssra.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv8i8_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv8i8_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv8i8_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.mask.nxv8i8.nxv8i8.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vssra.mask", "vssra.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_mask_nxv8i8_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssra_mask_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssra_mask_nxv8i8_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssra.nxv1i64.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv1i64.i64.i64", "llvm.riscv.vssra", "vssra.vx", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv1i64_i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv1i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssra.nxv1i64.nxv1i64.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv1i64.nxv1i64.i64", "llvm.riscv.vssra", "vssra.vv", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv1i64_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv1i64_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssra.nxv2i32.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv2i32.i64.i64", "llvm.riscv.vssra", "vssra.vx", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv2i32_i64_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv2i32_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssra.nxv2i32.nxv2i32.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv2i32.nxv2i32.i64", "llvm.riscv.vssra", "vssra.vv", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssra.nxv4i16.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv4i16.i64.i64", "llvm.riscv.vssra", "vssra.vx", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv4i16_i64_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv4i16_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssra.nxv4i16.nxv4i16.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv4i16.nxv4i16.i64", "llvm.riscv.vssra", "vssra.vv", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv4i16_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv4i16_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssra.nxv8i8.i64.i64`, which becomes `vssra.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv8i8.i64.i64", "llvm.riscv.vssra", "vssra.vx", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv8i8_i64_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv8i8_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssra.nxv8i8.nxv8i8.i64`, which becomes `vssra.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssra.nxv8i8.nxv8i8.i64", "llvm.riscv.vssra", "vssra.vv", "__riscv_vssra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssra_nxv8i8_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssra_nxv8i8_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssra.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.mask.nxv1i64.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv1i64.i64.i64", "llvm.riscv.vssrl.mask", "vssrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv1i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv1i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.mask.nxv1i64.nxv1i64.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vssrl.mask", "vssrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv1i64_nxv1i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a5: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv1i64_nxv1i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.mask.nxv2i32.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv2i32.i64.i64", "llvm.riscv.vssrl.mask", "vssrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv2i32_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv2i32_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv2i32_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.mask.nxv2i32.nxv2i32.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vssrl.mask", "vssrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv2i32_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv2i32_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.mask.nxv4i16.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv4i16.i64.i64", "llvm.riscv.vssrl.mask", "vssrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv4i16_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv4i16_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv4i16_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.mask.nxv4i16.nxv4i16.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vssrl.mask", "vssrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv4i16_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv4i16_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.mask.nxv8i8.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv8i8.i64.i64", "llvm.riscv.vssrl.mask", "vssrl.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv8i8_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv8i8_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv8i8_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.mask.nxv8i8.nxv8i8.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vssrl.mask", "vssrl.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_mask_nxv8i8_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vssrl_mask_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vssrl_mask_nxv8i8_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vssrl.nxv1i64.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv1i64.i64.i64", "llvm.riscv.vssrl", "vssrl.vx", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv1i64_i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv1i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.nxv1i64.nxv1i64.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv1i64.nxv1i64.i64", "llvm.riscv.vssrl", "vssrl.vv", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv1i64_nxv1i64_i64<const IMM3: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv1i64_nxv1i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.nxv2i32.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv2i32.i64.i64", "llvm.riscv.vssrl", "vssrl.vx", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv2i32_i64_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv2i32_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.nxv2i32.nxv2i32.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv2i32.nxv2i32.i64", "llvm.riscv.vssrl", "vssrl.vv", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.nxv4i16.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv4i16.i64.i64", "llvm.riscv.vssrl", "vssrl.vx", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv4i16_i64_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv4i16_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.nxv4i16.nxv4i16.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv4i16.nxv4i16.i64", "llvm.riscv.vssrl", "vssrl.vv", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv4i16_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv4i16_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.nxv8i8.i64.i64`, which becomes `vssrl.vx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv8i8.i64.i64", "llvm.riscv.vssrl", "vssrl.vx", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv8i8_i64_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv8i8_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssrl.nxv8i8.nxv8i8.i64`, which becomes `vssrl.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssrl.nxv8i8.nxv8i8.i64", "llvm.riscv.vssrl", "vssrl.vv", "__riscv_vssrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssrl_nxv8i8_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vssrl_nxv8i8_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssrl.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vssub.mask.nxv1i64.i64.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv1i64.i64.i64", "llvm.riscv.vssub.mask", "vssub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.mask.nxv1i64.nxv1i64.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vssub.mask", "vssub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.mask.nxv2i32.i32.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv2i32.i32.i64", "llvm.riscv.vssub.mask", "vssub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.mask.nxv2i32.nxv2i32.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vssub.mask", "vssub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.mask.nxv4i16.i16.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv4i16.i16.i64", "llvm.riscv.vssub.mask", "vssub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.mask.nxv4i16.nxv4i16.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vssub.mask", "vssub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.mask.nxv8i8.i8.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv8i8.i8.i64", "llvm.riscv.vssub.mask", "vssub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.mask.nxv8i8.nxv8i8.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vssub.mask", "vssub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssub_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssub.nxv1i64.i64.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv1i64.i64.i64", "llvm.riscv.vssub", "vssub.vx", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssub.nxv1i64.nxv1i64.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv1i64.nxv1i64.i64", "llvm.riscv.vssub", "vssub.vv", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssub.nxv2i32.i32.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv2i32.i32.i64", "llvm.riscv.vssub", "vssub.vx", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssub.nxv2i32.nxv2i32.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv2i32.nxv2i32.i64", "llvm.riscv.vssub", "vssub.vv", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssub.nxv4i16.i16.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv4i16.i16.i64", "llvm.riscv.vssub", "vssub.vx", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssub.nxv4i16.nxv4i16.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv4i16.nxv4i16.i64", "llvm.riscv.vssub", "vssub.vv", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssub.nxv8i8.i8.i64`, which becomes `vssub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv8i8.i8.i64", "llvm.riscv.vssub", "vssub.vx", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssub.nxv8i8.nxv8i8.i64`, which becomes `vssub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssub.nxv8i8.nxv8i8.i64", "llvm.riscv.vssub", "vssub.vv", "__riscv_vssub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssub_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssub.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.mask.nxv1i64.i64.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv1i64.i64.i64", "llvm.riscv.vssubu.mask", "vssubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.mask.nxv1i64.nxv1i64.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vssubu.mask", "vssubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.mask.nxv2i32.i32.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv2i32.i32.i64", "llvm.riscv.vssubu.mask", "vssubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.mask.nxv2i32.nxv2i32.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vssubu.mask", "vssubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.mask.nxv4i16.i16.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv4i16.i16.i64", "llvm.riscv.vssubu.mask", "vssubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.mask.nxv4i16.nxv4i16.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vssubu.mask", "vssubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.mask.nxv8i8.i8.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv8i8.i8.i64", "llvm.riscv.vssubu.mask", "vssubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.mask.nxv8i8.nxv8i8.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vssubu.mask", "vssubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vssubu_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vssubu.nxv1i64.i64.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv1i64.i64.i64", "llvm.riscv.vssubu", "vssubu.vx", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.nxv1i64.nxv1i64.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv1i64.nxv1i64.i64", "llvm.riscv.vssubu", "vssubu.vv", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.nxv2i32.i32.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv2i32.i32.i64", "llvm.riscv.vssubu", "vssubu.vx", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.nxv2i32.nxv2i32.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv2i32.nxv2i32.i64", "llvm.riscv.vssubu", "vssubu.vv", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.nxv4i16.i16.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv4i16.i16.i64", "llvm.riscv.vssubu", "vssubu.vx", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.nxv4i16.nxv4i16.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv4i16.nxv4i16.i64", "llvm.riscv.vssubu", "vssubu.vv", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.nxv8i8.i8.i64`, which becomes `vssubu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv8i8.i8.i64", "llvm.riscv.vssubu", "vssubu.vx", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vssubu.nxv8i8.nxv8i8.i64`, which becomes `vssubu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vssubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vssubu.nxv8i8.nxv8i8.i64", "llvm.riscv.vssubu", "vssubu.vv", "__riscv_vssubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vssubu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vssubu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.mask.nxv1i64.i64.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv1i64.i64.i64", "llvm.riscv.vsub.mask", "vsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.mask.nxv1i64.nxv1i64.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vsub.mask", "vsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.mask.nxv2i32.i32.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv2i32.i32.i64", "llvm.riscv.vsub.mask", "vsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.mask.nxv2i32.nxv2i32.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vsub.mask", "vsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.mask.nxv4i16.i16.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv4i16.i16.i64", "llvm.riscv.vsub.mask", "vsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.mask.nxv4i16.nxv4i16.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vsub.mask", "vsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.mask.nxv8i8.i8.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv8i8.i8.i64", "llvm.riscv.vsub.mask", "vsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.mask.nxv8i8.nxv8i8.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vsub.mask", "vsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vsub_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vsub.nxv1i64.i64.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv1i64.i64.i64", "llvm.riscv.vsub", "vsub.vx", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.nxv1i64.nxv1i64.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv1i64.nxv1i64.i64", "llvm.riscv.vsub", "vsub.vv", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.nxv2i32.i32.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv2i32.i32.i64", "llvm.riscv.vsub", "vsub.vx", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.nxv2i32.nxv2i32.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv2i32.nxv2i32.i64", "llvm.riscv.vsub", "vsub.vv", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.nxv4i16.i16.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv4i16.i16.i64", "llvm.riscv.vsub", "vsub.vx", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.nxv4i16.nxv4i16.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv4i16.nxv4i16.i64", "llvm.riscv.vsub", "vsub.vv", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.nxv8i8.i8.i64`, which becomes `vsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv8i8.i8.i64", "llvm.riscv.vsub", "vsub.vx", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsub.nxv8i8.nxv8i8.i64`, which becomes `vsub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsub.nxv8i8.nxv8i8.i64", "llvm.riscv.vsub", "vsub.vv", "__riscv_vsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsub_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsub.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.mask.nxv1i64.i64.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv1i64.i64.i64", "llvm.riscv.vxor.mask", "vxor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.mask.nxv1i64.nxv1i64.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vxor.mask", "vxor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.mask.nxv2i32.i32.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv2i32.i32.i64", "llvm.riscv.vxor.mask", "vxor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.mask.nxv2i32.nxv2i32.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vxor.mask", "vxor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.mask.nxv4i16.i16.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv4i16.i16.i64", "llvm.riscv.vxor.mask", "vxor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.mask.nxv4i16.nxv4i16.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vxor.mask", "vxor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.mask.nxv8i8.i8.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv8i8.i8.i64", "llvm.riscv.vxor.mask", "vxor.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.mask.nxv8i8.nxv8i8.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vxor.mask", "vxor.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vxor_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vxor.nxv1i64.i64.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv1i64.i64.i64", "llvm.riscv.vxor", "vxor.vx", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.nxv1i64.nxv1i64.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv1i64.nxv1i64.i64", "llvm.riscv.vxor", "vxor.vv", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.nxv2i32.i32.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv2i32.i32.i64", "llvm.riscv.vxor", "vxor.vx", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.nxv2i32.nxv2i32.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv2i32.nxv2i32.i64", "llvm.riscv.vxor", "vxor.vv", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.nxv4i16.i16.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv4i16.i16.i64", "llvm.riscv.vxor", "vxor.vx", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.nxv4i16.nxv4i16.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv4i16.nxv4i16.i64", "llvm.riscv.vxor", "vxor.vv", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.nxv8i8.i8.i64`, which becomes `vxor.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv8i8.i8.i64", "llvm.riscv.vxor", "vxor.vx", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vxor.nxv8i8.nxv8i8.i64`, which becomes `vxor.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vxor.nxv8i8.nxv8i8.i64", "llvm.riscv.vxor", "vxor.vv", "__riscv_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vxor_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vxor.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}
