// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.vfadd.mask.nxv1f64.f64.i64`, which becomes `vfadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.mask.nxv1f64.f64.i64", "llvm.riscv.vfadd.mask", "vfadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfadd_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfadd_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfadd.mask.nxv1f64.nxv1f64.i64`, which becomes `vfadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfadd.mask", "vfadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfadd_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfadd_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfadd.mask.nxv2f32.f32.i64`, which becomes `vfadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.mask.nxv2f32.f32.i64", "llvm.riscv.vfadd.mask", "vfadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfadd_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfadd_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfadd.mask.nxv2f32.nxv2f32.i64`, which becomes `vfadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfadd.mask", "vfadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfadd_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfadd_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfadd.mask.nxv4f16.f16.i64`, which becomes `vfadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.mask.nxv4f16.f16.i64", "llvm.riscv.vfadd.mask", "vfadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfadd_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfadd_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfadd_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfadd.mask.nxv4f16.nxv4f16.i64`, which becomes `vfadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfadd.mask", "vfadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfadd_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfadd_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfadd_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfadd.nxv1f64.f64.i64`, which becomes `vfadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.nxv1f64.f64.i64", "llvm.riscv.vfadd", "vfadd.vf", "__riscv_vfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_nxv1f64_f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfadd_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfadd.nxv1f64.nxv1f64.i64`, which becomes `vfadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.nxv1f64.nxv1f64.i64", "llvm.riscv.vfadd", "vfadd.vv", "__riscv_vfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_nxv1f64_nxv1f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfadd_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfadd.nxv2f32.f32.i64`, which becomes `vfadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.nxv2f32.f32.i64", "llvm.riscv.vfadd", "vfadd.vf", "__riscv_vfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfadd_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfadd.nxv2f32.nxv2f32.i64`, which becomes `vfadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.nxv2f32.nxv2f32.i64", "llvm.riscv.vfadd", "vfadd.vv", "__riscv_vfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfadd_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfadd_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfadd.nxv4f16.f16.i64`, which becomes `vfadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.nxv4f16.f16.i64", "llvm.riscv.vfadd", "vfadd.vf", "__riscv_vfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfadd_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfadd_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfadd.nxv4f16.nxv4f16.i64`, which becomes `vfadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfadd.nxv4f16.nxv4f16.i64", "llvm.riscv.vfadd", "vfadd.vv", "__riscv_vfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfadd_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfadd_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfadd.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfclass.mask.nxv1f64.i64`, which becomes `vfclass.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfclass.mask.nxv1f64.i64", "llvm.riscv.vfclass.mask", "vfclass.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfclass_mask_nxv1f64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1f64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfclass_mask_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfclass.mask.nxv1f64.i64", fn(nxv1i64, nxv1f64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfclass.mask.nxv2f32.i64`, which becomes `vfclass.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfclass.mask.nxv2f32.i64", "llvm.riscv.vfclass.mask", "vfclass.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfclass_mask_nxv2f32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfclass_mask_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfclass.mask.nxv2f32.i64", fn(nxv2i32, nxv2f32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfclass.mask.nxv4f16.i64`, which becomes `vfclass.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfclass.mask.nxv4f16.i64", "llvm.riscv.vfclass.mask", "vfclass.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfclass_mask_nxv4f16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfclass_mask_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfclass.mask.nxv4f16.i64", fn(nxv4i16, nxv4f16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfclass.nxv1f64.i64`, which becomes `vfclass.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfclass`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfclass.nxv1f64.i64", "llvm.riscv.vfclass", "vfclass.v", "__riscv_vfclass"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfclass_nxv1f64_i64(a0: nxv1i64, a1: nxv1f64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfclass.nxv1f64.i64", fn(nxv1i64, nxv1f64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfclass.nxv2f32.i64`, which becomes `vfclass.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfclass`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfclass.nxv2f32.i64", "llvm.riscv.vfclass", "vfclass.v", "__riscv_vfclass"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfclass_nxv2f32_i64(a0: nxv2i32, a1: nxv2f32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfclass.nxv2f32.i64", fn(nxv2i32, nxv2f32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfclass.nxv4f16.i64`, which becomes `vfclass.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfclass`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfclass.nxv4f16.i64", "llvm.riscv.vfclass", "vfclass.v", "__riscv_vfclass"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfclass_nxv4f16_i64(a0: nxv4i16, a1: nxv4f16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfclass.nxv4f16.i64", fn(nxv4i16, nxv4f16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfcvt.f.x.v.mask.nxv1f64.nxv1i64.i64`, which becomes `vfcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.x.v.mask.nxv1f64.nxv1i64.i64", "llvm.riscv.vfcvt.f.x.v.mask", "vfcvt.f.x.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_x_v_mask_nxv1f64_nxv1i64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1i64, a2: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_f_x_v_mask_nxv1f64_nxv1i64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_f_x_v_mask_nxv1f64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.x.v.mask.nxv1f64.nxv1i64.i64", fn(nxv1f64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.f.x.v.mask.nxv2f32.nxv2i32.i64`, which becomes `vfcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.x.v.mask.nxv2f32.nxv2i32.i64", "llvm.riscv.vfcvt.f.x.v.mask", "vfcvt.f.x.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_x_v_mask_nxv2f32_nxv2i32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2i32, a2: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_f_x_v_mask_nxv2f32_nxv2i32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_f_x_v_mask_nxv2f32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.x.v.mask.nxv2f32.nxv2i32.i64", fn(nxv2f32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.f.x.v.mask.nxv4f16.nxv4i16.i64`, which becomes `vfcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.x.v.mask.nxv4f16.nxv4i16.i64", "llvm.riscv.vfcvt.f.x.v.mask", "vfcvt.f.x.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_f_x_v_mask_nxv4f16_nxv4i16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4i16, a2: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_f_x_v_mask_nxv4f16_nxv4i16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_f_x_v_mask_nxv4f16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.x.v.mask.nxv4f16.nxv4i16.i64", fn(nxv4f16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.f.x.v.nxv1f64.nxv1i64.i64`, which becomes `vfcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_f_x_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.x.v.nxv1f64.nxv1i64.i64", "llvm.riscv.vfcvt.f.x.v", "vfcvt.f.x.v", "__riscv_vfcvt_f_x_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_x_v_nxv1f64_nxv1i64_i64<const IMM2: i64>(a0: nxv1f64, a1: nxv1i64, a3: i64) -> nxv1f64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_f_x_v_nxv1f64_nxv1i64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.x.v.nxv1f64.nxv1i64.i64", fn(nxv1f64, nxv1i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.f.x.v.nxv2f32.nxv2i32.i64`, which becomes `vfcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_f_x_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.x.v.nxv2f32.nxv2i32.i64", "llvm.riscv.vfcvt.f.x.v", "vfcvt.f.x.v", "__riscv_vfcvt_f_x_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_x_v_nxv2f32_nxv2i32_i64<const IMM2: i64>(a0: nxv2f32, a1: nxv2i32, a3: i64) -> nxv2f32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_f_x_v_nxv2f32_nxv2i32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.x.v.nxv2f32.nxv2i32.i64", fn(nxv2f32, nxv2i32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.f.x.v.nxv4f16.nxv4i16.i64`, which becomes `vfcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_f_x_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.x.v.nxv4f16.nxv4i16.i64", "llvm.riscv.vfcvt.f.x.v", "vfcvt.f.x.v", "__riscv_vfcvt_f_x_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_f_x_v_nxv4f16_nxv4i16_i64<const IMM2: i64>(a0: nxv4f16, a1: nxv4i16, a3: i64) -> nxv4f16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_f_x_v_nxv4f16_nxv4i16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.x.v.nxv4f16.nxv4i16.i64", fn(nxv4f16, nxv4i16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.f.xu.v.mask.nxv1f64.nxv1i64.i64`, which becomes `vfcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.xu.v.mask.nxv1f64.nxv1i64.i64", "llvm.riscv.vfcvt.f.xu.v.mask", "vfcvt.f.xu.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_xu_v_mask_nxv1f64_nxv1i64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1i64, a2: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_f_xu_v_mask_nxv1f64_nxv1i64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_f_xu_v_mask_nxv1f64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.xu.v.mask.nxv1f64.nxv1i64.i64", fn(nxv1f64, nxv1i64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.f.xu.v.mask.nxv2f32.nxv2i32.i64`, which becomes `vfcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.xu.v.mask.nxv2f32.nxv2i32.i64", "llvm.riscv.vfcvt.f.xu.v.mask", "vfcvt.f.xu.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_xu_v_mask_nxv2f32_nxv2i32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2i32, a2: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_f_xu_v_mask_nxv2f32_nxv2i32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_f_xu_v_mask_nxv2f32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.xu.v.mask.nxv2f32.nxv2i32.i64", fn(nxv2f32, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.f.xu.v.mask.nxv4f16.nxv4i16.i64`, which becomes `vfcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.xu.v.mask.nxv4f16.nxv4i16.i64", "llvm.riscv.vfcvt.f.xu.v.mask", "vfcvt.f.xu.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_f_xu_v_mask_nxv4f16_nxv4i16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4i16, a2: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_f_xu_v_mask_nxv4f16_nxv4i16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_f_xu_v_mask_nxv4f16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.xu.v.mask.nxv4f16.nxv4i16.i64", fn(nxv4f16, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.f.xu.v.nxv1f64.nxv1i64.i64`, which becomes `vfcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_f_xu_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.xu.v.nxv1f64.nxv1i64.i64", "llvm.riscv.vfcvt.f.xu.v", "vfcvt.f.xu.v", "__riscv_vfcvt_f_xu_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_xu_v_nxv1f64_nxv1i64_i64<const IMM2: i64>(a0: nxv1f64, a1: nxv1i64, a3: i64) -> nxv1f64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_f_xu_v_nxv1f64_nxv1i64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.xu.v.nxv1f64.nxv1i64.i64", fn(nxv1f64, nxv1i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.f.xu.v.nxv2f32.nxv2i32.i64`, which becomes `vfcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_f_xu_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.xu.v.nxv2f32.nxv2i32.i64", "llvm.riscv.vfcvt.f.xu.v", "vfcvt.f.xu.v", "__riscv_vfcvt_f_xu_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_f_xu_v_nxv2f32_nxv2i32_i64<const IMM2: i64>(a0: nxv2f32, a1: nxv2i32, a3: i64) -> nxv2f32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_f_xu_v_nxv2f32_nxv2i32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.xu.v.nxv2f32.nxv2i32.i64", fn(nxv2f32, nxv2i32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.f.xu.v.nxv4f16.nxv4i16.i64`, which becomes `vfcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_f_xu_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.f.xu.v.nxv4f16.nxv4i16.i64", "llvm.riscv.vfcvt.f.xu.v", "vfcvt.f.xu.v", "__riscv_vfcvt_f_xu_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_f_xu_v_nxv4f16_nxv4i16_i64<const IMM2: i64>(a0: nxv4f16, a1: nxv4i16, a3: i64) -> nxv4f16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_f_xu_v_nxv4f16_nxv4i16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.f.xu.v.nxv4f16.nxv4i16.i64", fn(nxv4f16, nxv4i16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.rtz.x.f.v.mask", "vfcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_x_f_v_mask_nxv1i64_nxv1f64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1f64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfcvt_rtz_x_f_v_mask_nxv1i64_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.rtz.x.f.v.mask", "vfcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_x_f_v_mask_nxv2i32_nxv2f32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfcvt_rtz_x_f_v_mask_nxv2i32_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.rtz.x.f.v.mask", "vfcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_rtz_x_f_v_mask_nxv4i16_nxv4f16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfcvt_rtz_x_f_v_mask_nxv4i16_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.x.f.v.mask.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfcvt.rtz.x.f.v.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_rtz_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.x.f.v.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.rtz.x.f.v", "vfcvt.rtz.x.f.v", "__riscv_vfcvt_rtz_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_x_f_v_nxv1i64_nxv1f64_i64(a0: nxv1i64, a1: nxv1f64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.x.f.v.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfcvt.rtz.x.f.v.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_rtz_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.x.f.v.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.rtz.x.f.v", "vfcvt.rtz.x.f.v", "__riscv_vfcvt_rtz_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_x_f_v_nxv2i32_nxv2f32_i64(a0: nxv2i32, a1: nxv2f32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.x.f.v.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfcvt.rtz.x.f.v.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_rtz_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.x.f.v.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.rtz.x.f.v", "vfcvt.rtz.x.f.v", "__riscv_vfcvt_rtz_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_rtz_x_f_v_nxv4i16_nxv4f16_i64(a0: nxv4i16, a1: nxv4f16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.x.f.v.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.rtz.xu.f.v.mask", "vfcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_xu_f_v_mask_nxv1i64_nxv1f64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1f64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfcvt_rtz_xu_f_v_mask_nxv1i64_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.rtz.xu.f.v.mask", "vfcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_xu_f_v_mask_nxv2i32_nxv2f32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfcvt_rtz_xu_f_v_mask_nxv2i32_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.rtz.xu.f.v.mask", "vfcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_rtz_xu_f_v_mask_nxv4i16_nxv4f16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfcvt_rtz_xu_f_v_mask_nxv4i16_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.xu.f.v.mask.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfcvt.rtz.xu.f.v.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_rtz_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.xu.f.v.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.rtz.xu.f.v", "vfcvt.rtz.xu.f.v", "__riscv_vfcvt_rtz_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_xu_f_v_nxv1i64_nxv1f64_i64(a0: nxv1i64, a1: nxv1f64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.xu.f.v.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfcvt.rtz.xu.f.v.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_rtz_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.xu.f.v.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.rtz.xu.f.v", "vfcvt.rtz.xu.f.v", "__riscv_vfcvt_rtz_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_rtz_xu_f_v_nxv2i32_nxv2f32_i64(a0: nxv2i32, a1: nxv2f32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.xu.f.v.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfcvt.rtz.xu.f.v.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_rtz_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.rtz.xu.f.v.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.rtz.xu.f.v", "vfcvt.rtz.xu.f.v", "__riscv_vfcvt_rtz_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_rtz_xu_f_v_nxv4i16_nxv4f16_i64(a0: nxv4i16, a1: nxv4f16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.rtz.xu.f.v.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfcvt.x.f.v.mask.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.x.f.v.mask.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.x.f.v.mask", "vfcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_x_f_v_mask_nxv1i64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1i64, a1: nxv1f64, a2: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_x_f_v_mask_nxv1i64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_x_f_v_mask_nxv1i64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.x.f.v.mask.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.x.f.v.mask.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.x.f.v.mask.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.x.f.v.mask", "vfcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_x_f_v_mask_nxv2i32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2i32, a1: nxv2f32, a2: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_x_f_v_mask_nxv2i32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_x_f_v_mask_nxv2i32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.x.f.v.mask.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.x.f.v.mask.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.x.f.v.mask.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.x.f.v.mask", "vfcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_x_f_v_mask_nxv4i16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4i16, a1: nxv4f16, a2: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_x_f_v_mask_nxv4i16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_x_f_v_mask_nxv4i16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.x.f.v.mask.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.x.f.v.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.x.f.v.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.x.f.v", "vfcvt.rtz.x.f.v", "__riscv_vfcvt_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_x_f_v_nxv1i64_nxv1f64_i64<const IMM2: i64>(a0: nxv1i64, a1: nxv1f64, a3: i64) -> nxv1i64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_x_f_v_nxv1i64_nxv1f64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.x.f.v.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.x.f.v.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.x.f.v.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.x.f.v", "vfcvt.rtz.x.f.v", "__riscv_vfcvt_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_x_f_v_nxv2i32_nxv2f32_i64<const IMM2: i64>(a0: nxv2i32, a1: nxv2f32, a3: i64) -> nxv2i32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_x_f_v_nxv2i32_nxv2f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.x.f.v.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.x.f.v.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.x.f.v.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.x.f.v", "vfcvt.rtz.x.f.v", "__riscv_vfcvt_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_x_f_v_nxv4i16_nxv4f16_i64<const IMM2: i64>(a0: nxv4i16, a1: nxv4f16, a3: i64) -> nxv4i16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_x_f_v_nxv4i16_nxv4f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.x.f.v.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.xu.f.v.mask.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.xu.f.v.mask.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.xu.f.v.mask", "vfcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_xu_f_v_mask_nxv1i64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1i64, a1: nxv1f64, a2: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_xu_f_v_mask_nxv1i64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_xu_f_v_mask_nxv1i64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.xu.f.v.mask.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.xu.f.v.mask.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.xu.f.v.mask.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.xu.f.v.mask", "vfcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_xu_f_v_mask_nxv2i32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2i32, a1: nxv2f32, a2: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_xu_f_v_mask_nxv2i32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_xu_f_v_mask_nxv2i32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.xu.f.v.mask.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.xu.f.v.mask.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.xu.f.v.mask.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.xu.f.v.mask", "vfcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_xu_f_v_mask_nxv4i16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4i16, a1: nxv4f16, a2: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfcvt_xu_f_v_mask_nxv4i16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfcvt_xu_f_v_mask_nxv4i16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.xu.f.v.mask.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfcvt.xu.f.v.nxv1i64.nxv1f64.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.xu.f.v.nxv1i64.nxv1f64.i64", "llvm.riscv.vfcvt.xu.f.v", "vfcvt.rtz.xu.f.v", "__riscv_vfcvt_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_xu_f_v_nxv1i64_nxv1f64_i64<const IMM2: i64>(a0: nxv1i64, a1: nxv1f64, a3: i64) -> nxv1i64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_xu_f_v_nxv1i64_nxv1f64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.xu.f.v.nxv1i64.nxv1f64.i64", fn(nxv1i64, nxv1f64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.xu.f.v.nxv2i32.nxv2f32.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.xu.f.v.nxv2i32.nxv2f32.i64", "llvm.riscv.vfcvt.xu.f.v", "vfcvt.rtz.xu.f.v", "__riscv_vfcvt_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfcvt_xu_f_v_nxv2i32_nxv2f32_i64<const IMM2: i64>(a0: nxv2i32, a1: nxv2f32, a3: i64) -> nxv2i32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_xu_f_v_nxv2i32_nxv2f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.xu.f.v.nxv2i32.nxv2f32.i64", fn(nxv2i32, nxv2f32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfcvt.xu.f.v.nxv4i16.nxv4f16.i64`, which becomes `vfcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfcvt_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfcvt.xu.f.v.nxv4i16.nxv4f16.i64", "llvm.riscv.vfcvt.xu.f.v", "vfcvt.rtz.xu.f.v", "__riscv_vfcvt_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfcvt_xu_f_v_nxv4i16_nxv4f16_i64<const IMM2: i64>(a0: nxv4i16, a1: nxv4f16, a3: i64) -> nxv4i16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfcvt_xu_f_v_nxv4i16_nxv4f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfcvt.xu.f.v.nxv4i16.nxv4f16.i64", fn(nxv4i16, nxv4f16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfdiv.mask.nxv1f64.f64.i64`, which becomes `vfdiv.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.mask.nxv1f64.f64.i64", "llvm.riscv.vfdiv.mask", "vfdiv.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfdiv_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfdiv_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfdiv.mask.nxv1f64.nxv1f64.i64`, which becomes `vfdiv.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfdiv.mask", "vfdiv.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfdiv_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfdiv_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfdiv.mask.nxv2f32.f32.i64`, which becomes `vfdiv.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.mask.nxv2f32.f32.i64", "llvm.riscv.vfdiv.mask", "vfdiv.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfdiv_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfdiv_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfdiv.mask.nxv2f32.nxv2f32.i64`, which becomes `vfdiv.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfdiv.mask", "vfdiv.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfdiv_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfdiv_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfdiv.mask.nxv4f16.f16.i64`, which becomes `vfdiv.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.mask.nxv4f16.f16.i64", "llvm.riscv.vfdiv.mask", "vfdiv.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfdiv_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfdiv_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfdiv_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfdiv.mask.nxv4f16.nxv4f16.i64`, which becomes `vfdiv.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfdiv.mask", "vfdiv.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfdiv_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfdiv_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfdiv_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfdiv.nxv1f64.f64.i64`, which becomes `vfdiv.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.nxv1f64.f64.i64", "llvm.riscv.vfdiv", "vfdiv.vf", "__riscv_vfdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_nxv1f64_f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfdiv_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfdiv.nxv1f64.nxv1f64.i64`, which becomes `vfdiv.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.nxv1f64.nxv1f64.i64", "llvm.riscv.vfdiv", "vfdiv.vv", "__riscv_vfdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_nxv1f64_nxv1f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfdiv_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfdiv.nxv2f32.f32.i64`, which becomes `vfdiv.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.nxv2f32.f32.i64", "llvm.riscv.vfdiv", "vfdiv.vf", "__riscv_vfdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfdiv_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfdiv.nxv2f32.nxv2f32.i64`, which becomes `vfdiv.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.nxv2f32.nxv2f32.i64", "llvm.riscv.vfdiv", "vfdiv.vv", "__riscv_vfdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfdiv_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfdiv_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfdiv.nxv4f16.f16.i64`, which becomes `vfdiv.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.nxv4f16.f16.i64", "llvm.riscv.vfdiv", "vfdiv.vf", "__riscv_vfdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfdiv_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfdiv_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfdiv.nxv4f16.nxv4f16.i64`, which becomes `vfdiv.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfdiv.nxv4f16.nxv4f16.i64", "llvm.riscv.vfdiv", "vfdiv.vv", "__riscv_vfdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfdiv_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfdiv_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfdiv.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfmacc.mask.nxv1f64.f64.i64`, which becomes `vfmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.mask.nxv1f64.f64.i64", "llvm.riscv.vfmacc.mask", "vfmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmacc_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmacc_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmacc.mask.nxv1f64.nxv1f64.i64`, which becomes `vfmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmacc.mask", "vfmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmacc_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmacc_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmacc.mask.nxv2f32.f32.i64`, which becomes `vfmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.mask.nxv2f32.f32.i64", "llvm.riscv.vfmacc.mask", "vfmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmacc_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmacc_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmacc.mask.nxv2f32.nxv2f32.i64`, which becomes `vfmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmacc.mask", "vfmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmacc_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmacc_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmacc.mask.nxv4f16.f16.i64`, which becomes `vfmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.mask.nxv4f16.f16.i64", "llvm.riscv.vfmacc.mask", "vfmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmacc_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmacc_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmacc_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmacc.mask.nxv4f16.nxv4f16.i64`, which becomes `vfmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmacc.mask", "vfmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmacc_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmacc_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmacc_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmacc.nxv1f64.f64.i64`, which becomes `vfmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.nxv1f64.f64.i64", "llvm.riscv.vfmacc", "vfmacc.vf", "__riscv_vfmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmacc_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmacc_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmacc.nxv1f64.nxv1f64.i64`, which becomes `vfmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmacc", "vfmacc.vv", "__riscv_vfmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmacc_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmacc_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmacc.nxv2f32.f32.i64`, which becomes `vfmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.nxv2f32.f32.i64", "llvm.riscv.vfmacc", "vfmacc.vf", "__riscv_vfmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmacc_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmacc_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmacc.nxv2f32.nxv2f32.i64`, which becomes `vfmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmacc", "vfmacc.vv", "__riscv_vfmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmacc_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmacc_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmacc_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmacc.nxv4f16.f16.i64`, which becomes `vfmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.nxv4f16.f16.i64", "llvm.riscv.vfmacc", "vfmacc.vf", "__riscv_vfmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmacc_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmacc_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmacc_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmacc.nxv4f16.nxv4f16.i64`, which becomes `vfmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmacc.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmacc", "vfmacc.vv", "__riscv_vfmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmacc_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmacc_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmacc_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmacc.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmadd.mask.nxv1f64.f64.i64`, which becomes `vfmadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.mask.nxv1f64.f64.i64", "llvm.riscv.vfmadd.mask", "vfmadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmadd_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmadd_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmadd.mask.nxv1f64.nxv1f64.i64`, which becomes `vfmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmadd.mask", "vfmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmadd_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmadd_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmadd.mask.nxv2f32.f32.i64`, which becomes `vfmadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.mask.nxv2f32.f32.i64", "llvm.riscv.vfmadd.mask", "vfmadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmadd_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmadd_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmadd.mask.nxv2f32.nxv2f32.i64`, which becomes `vfmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmadd.mask", "vfmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmadd_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmadd_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmadd.mask.nxv4f16.f16.i64`, which becomes `vfmadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.mask.nxv4f16.f16.i64", "llvm.riscv.vfmadd.mask", "vfmadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmadd_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmadd_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmadd_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmadd.mask.nxv4f16.nxv4f16.i64`, which becomes `vfmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmadd.mask", "vfmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmadd_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmadd_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmadd_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmadd.nxv1f64.f64.i64`, which becomes `vfmadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.nxv1f64.f64.i64", "llvm.riscv.vfmadd", "vfmadd.vf", "__riscv_vfmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmadd_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmadd_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmadd.nxv1f64.nxv1f64.i64`, which becomes `vfmadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmadd", "vfmadd.vv", "__riscv_vfmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmadd_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmadd_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmadd.nxv2f32.f32.i64`, which becomes `vfmadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.nxv2f32.f32.i64", "llvm.riscv.vfmadd", "vfmadd.vf", "__riscv_vfmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmadd_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmadd_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmadd.nxv2f32.nxv2f32.i64`, which becomes `vfmadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmadd", "vfmadd.vv", "__riscv_vfmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmadd_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmadd_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmadd_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmadd.nxv4f16.f16.i64`, which becomes `vfmadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.nxv4f16.f16.i64", "llvm.riscv.vfmadd", "vfmadd.vf", "__riscv_vfmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmadd_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmadd_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmadd_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmadd.nxv4f16.nxv4f16.i64`, which becomes `vfmadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmadd.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmadd", "vfmadd.vv", "__riscv_vfmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmadd_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmadd_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmadd_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmadd.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmax.mask.nxv1f64.f64.i64`, which becomes `vfmax.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.mask.nxv1f64.f64.i64", "llvm.riscv.vfmax.mask", "vfmax.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_mask_nxv1f64_f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmax_mask_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmax.mask.nxv1f64.nxv1f64.i64`, which becomes `vfmax.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmax.mask", "vfmax.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_mask_nxv1f64_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmax_mask_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmax.mask.nxv2f32.f32.i64`, which becomes `vfmax.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.mask.nxv2f32.f32.i64", "llvm.riscv.vfmax.mask", "vfmax.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_mask_nxv2f32_f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmax_mask_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmax.mask.nxv2f32.nxv2f32.i64`, which becomes `vfmax.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmax.mask", "vfmax.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_mask_nxv2f32_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmax_mask_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmax.mask.nxv4f16.f16.i64`, which becomes `vfmax.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.mask.nxv4f16.f16.i64", "llvm.riscv.vfmax.mask", "vfmax.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmax_mask_nxv4f16_f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmax_mask_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmax.mask.nxv4f16.nxv4f16.i64`, which becomes `vfmax.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmax.mask", "vfmax.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmax_mask_nxv4f16_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmax_mask_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmax.nxv1f64.f64.i64`, which becomes `vfmax.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.nxv1f64.f64.i64", "llvm.riscv.vfmax", "vfmax.vf", "__riscv_vfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmax.nxv1f64.nxv1f64.i64`, which becomes `vfmax.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmax", "vfmax.vv", "__riscv_vfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmax.nxv2f32.f32.i64`, which becomes `vfmax.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.nxv2f32.f32.i64", "llvm.riscv.vfmax", "vfmax.vf", "__riscv_vfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmax.nxv2f32.nxv2f32.i64`, which becomes `vfmax.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmax", "vfmax.vv", "__riscv_vfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmax_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmax.nxv4f16.f16.i64`, which becomes `vfmax.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.nxv4f16.f16.i64", "llvm.riscv.vfmax", "vfmax.vf", "__riscv_vfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmax_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.vfmax.nxv4f16.nxv4f16.i64`, which becomes `vfmax.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmax.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmax", "vfmax.vv", "__riscv_vfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmax_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmax.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmerge.nxv1f64.f64.i64`, which becomes `vfmerge.vfm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmerge.nxv1f64.f64.i64", "llvm.riscv.vfmerge", "vfmerge.vfm", "__riscv_vfmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmerge_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmerge.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfmerge.nxv2f32.f32.i64`, which becomes `vfmerge.vfm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmerge.nxv2f32.f32.i64", "llvm.riscv.vfmerge", "vfmerge.vfm", "__riscv_vfmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmerge_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmerge.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfmerge.nxv4f16.f16.i64`, which becomes `vfmerge.vfm`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmerge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmerge.nxv4f16.f16.i64", "llvm.riscv.vfmerge", "vfmerge.vfm", "__riscv_vfmerge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmerge_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmerge.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4)
    }
}

/// `llvm.riscv.vfmin.mask.nxv1f64.f64.i64`, which becomes `vfmin.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.mask.nxv1f64.f64.i64", "llvm.riscv.vfmin.mask", "vfmin.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_mask_nxv1f64_f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmin_mask_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmin.mask.nxv1f64.nxv1f64.i64`, which becomes `vfmin.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmin.mask", "vfmin.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_mask_nxv1f64_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmin_mask_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmin.mask.nxv2f32.f32.i64`, which becomes `vfmin.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.mask.nxv2f32.f32.i64", "llvm.riscv.vfmin.mask", "vfmin.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_mask_nxv2f32_f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmin_mask_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmin.mask.nxv2f32.nxv2f32.i64`, which becomes `vfmin.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmin.mask", "vfmin.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_mask_nxv2f32_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmin_mask_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmin.mask.nxv4f16.f16.i64`, which becomes `vfmin.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.mask.nxv4f16.f16.i64", "llvm.riscv.vfmin.mask", "vfmin.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmin_mask_nxv4f16_f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmin_mask_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmin.mask.nxv4f16.nxv4f16.i64`, which becomes `vfmin.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmin.mask", "vfmin.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmin_mask_nxv4f16_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmin_mask_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmin.nxv1f64.f64.i64`, which becomes `vfmin.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.nxv1f64.f64.i64", "llvm.riscv.vfmin", "vfmin.vf", "__riscv_vfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmin.nxv1f64.nxv1f64.i64`, which becomes `vfmin.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmin", "vfmin.vv", "__riscv_vfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmin.nxv2f32.f32.i64`, which becomes `vfmin.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.nxv2f32.f32.i64", "llvm.riscv.vfmin", "vfmin.vf", "__riscv_vfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmin.nxv2f32.nxv2f32.i64`, which becomes `vfmin.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmin", "vfmin.vv", "__riscv_vfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmin_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmin.nxv4f16.f16.i64`, which becomes `vfmin.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.nxv4f16.f16.i64", "llvm.riscv.vfmin", "vfmin.vf", "__riscv_vfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmin_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.vfmin.nxv4f16.nxv4f16.i64`, which becomes `vfmin.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmin.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmin", "vfmin.vv", "__riscv_vfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmin_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmin.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfmsac.mask.nxv1f64.f64.i64`, which becomes `vfmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.mask.nxv1f64.f64.i64", "llvm.riscv.vfmsac.mask", "vfmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsac_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsac_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsac.mask.nxv1f64.nxv1f64.i64`, which becomes `vfmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmsac.mask", "vfmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsac_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsac_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsac.mask.nxv2f32.f32.i64`, which becomes `vfmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.mask.nxv2f32.f32.i64", "llvm.riscv.vfmsac.mask", "vfmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsac_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsac_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsac.mask.nxv2f32.nxv2f32.i64`, which becomes `vfmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmsac.mask", "vfmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsac_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsac_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsac.mask.nxv4f16.f16.i64`, which becomes `vfmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.mask.nxv4f16.f16.i64", "llvm.riscv.vfmsac.mask", "vfmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsac_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsac_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsac_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsac.mask.nxv4f16.nxv4f16.i64`, which becomes `vfmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmsac.mask", "vfmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsac_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsac_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsac_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsac.nxv1f64.f64.i64`, which becomes `vfmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.nxv1f64.f64.i64", "llvm.riscv.vfmsac", "vfmsac.vf", "__riscv_vfmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsac_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsac_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsac.nxv1f64.nxv1f64.i64`, which becomes `vfmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmsac", "vfmsac.vv", "__riscv_vfmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsac_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsac_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsac.nxv2f32.f32.i64`, which becomes `vfmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.nxv2f32.f32.i64", "llvm.riscv.vfmsac", "vfmsac.vf", "__riscv_vfmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsac_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsac_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsac.nxv2f32.nxv2f32.i64`, which becomes `vfmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmsac", "vfmsac.vv", "__riscv_vfmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsac_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsac_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsac_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsac.nxv4f16.f16.i64`, which becomes `vfmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.nxv4f16.f16.i64", "llvm.riscv.vfmsac", "vfmsac.vf", "__riscv_vfmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsac_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsac_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsac_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsac.nxv4f16.nxv4f16.i64`, which becomes `vfmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsac.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmsac", "vfmsac.vv", "__riscv_vfmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsac_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsac_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsac_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsac.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsub.mask.nxv1f64.f64.i64`, which becomes `vfmsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.mask.nxv1f64.f64.i64", "llvm.riscv.vfmsub.mask", "vfmsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsub_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsub_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsub.mask.nxv1f64.nxv1f64.i64`, which becomes `vfmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmsub.mask", "vfmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsub_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsub_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsub.mask.nxv2f32.f32.i64`, which becomes `vfmsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.mask.nxv2f32.f32.i64", "llvm.riscv.vfmsub.mask", "vfmsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsub_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsub_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsub.mask.nxv2f32.nxv2f32.i64`, which becomes `vfmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmsub.mask", "vfmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsub_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsub_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsub.mask.nxv4f16.f16.i64`, which becomes `vfmsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.mask.nxv4f16.f16.i64", "llvm.riscv.vfmsub.mask", "vfmsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsub_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsub_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsub_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsub.mask.nxv4f16.nxv4f16.i64`, which becomes `vfmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmsub.mask", "vfmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsub_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmsub_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmsub_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmsub.nxv1f64.f64.i64`, which becomes `vfmsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.nxv1f64.f64.i64", "llvm.riscv.vfmsub", "vfmsub.vf", "__riscv_vfmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsub_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsub_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsub.nxv1f64.nxv1f64.i64`, which becomes `vfmsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmsub", "vfmsub.vv", "__riscv_vfmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsub_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsub_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsub.nxv2f32.f32.i64`, which becomes `vfmsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.nxv2f32.f32.i64", "llvm.riscv.vfmsub", "vfmsub.vf", "__riscv_vfmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsub_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsub_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsub.nxv2f32.nxv2f32.i64`, which becomes `vfmsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmsub", "vfmsub.vv", "__riscv_vfmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmsub_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsub_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsub_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsub.nxv4f16.f16.i64`, which becomes `vfmsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.nxv4f16.f16.i64", "llvm.riscv.vfmsub", "vfmsub.vf", "__riscv_vfmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsub_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsub_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsub_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmsub.nxv4f16.nxv4f16.i64`, which becomes `vfmsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmsub.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmsub", "vfmsub.vv", "__riscv_vfmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmsub_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmsub_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfmsub_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmsub.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfmul.mask.nxv1f64.f64.i64`, which becomes `vfmul.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.mask.nxv1f64.f64.i64", "llvm.riscv.vfmul.mask", "vfmul.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmul_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmul_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmul.mask.nxv1f64.nxv1f64.i64`, which becomes `vfmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmul.mask", "vfmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmul_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmul_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmul.mask.nxv2f32.f32.i64`, which becomes `vfmul.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.mask.nxv2f32.f32.i64", "llvm.riscv.vfmul.mask", "vfmul.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmul_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmul_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmul.mask.nxv2f32.nxv2f32.i64`, which becomes `vfmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmul.mask", "vfmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmul_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmul_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmul.mask.nxv4f16.f16.i64`, which becomes `vfmul.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.mask.nxv4f16.f16.i64", "llvm.riscv.vfmul.mask", "vfmul.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmul_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmul_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmul_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmul.mask.nxv4f16.nxv4f16.i64`, which becomes `vfmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmul.mask", "vfmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmul_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfmul_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfmul_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfmul.nxv1f64.f64.i64`, which becomes `vfmul.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.nxv1f64.f64.i64", "llvm.riscv.vfmul", "vfmul.vf", "__riscv_vfmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_nxv1f64_f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmul_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfmul.nxv1f64.nxv1f64.i64`, which becomes `vfmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.nxv1f64.nxv1f64.i64", "llvm.riscv.vfmul", "vfmul.vv", "__riscv_vfmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_nxv1f64_nxv1f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmul_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfmul.nxv2f32.f32.i64`, which becomes `vfmul.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.nxv2f32.f32.i64", "llvm.riscv.vfmul", "vfmul.vf", "__riscv_vfmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmul_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfmul.nxv2f32.nxv2f32.i64`, which becomes `vfmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.nxv2f32.nxv2f32.i64", "llvm.riscv.vfmul", "vfmul.vv", "__riscv_vfmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmul_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmul_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfmul.nxv4f16.f16.i64`, which becomes `vfmul.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.nxv4f16.f16.i64", "llvm.riscv.vfmul", "vfmul.vf", "__riscv_vfmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmul_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmul_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfmul.nxv4f16.nxv4f16.i64`, which becomes `vfmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmul.nxv4f16.nxv4f16.i64", "llvm.riscv.vfmul", "vfmul.vv", "__riscv_vfmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmul_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfmul_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmul.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfmv.f.s.nxv1f64`, which becomes `vfmv.f.s`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_f_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.f.s.nxv1f64", "llvm.riscv.vfmv.f.s", "vfmv.f.s", "__riscv_vfmv_f_s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmv_f_s_nxv1f64(a0: nxv1f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.f.s.nxv1f64", fn(nxv1f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vfmv.f.s.nxv2f32`, which becomes `vfmv.f.s`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_f_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.f.s.nxv2f32", "llvm.riscv.vfmv.f.s", "vfmv.f.s", "__riscv_vfmv_f_s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmv_f_s_nxv2f32(a0: nxv2f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.f.s.nxv2f32", fn(nxv2f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vfmv.f.s.nxv4f16`, which becomes `vfmv.f.s`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_f_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.f.s.nxv4f16", "llvm.riscv.vfmv.f.s", "vfmv.f.s", "__riscv_vfmv_f_s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmv_f_s_nxv4f16(a0: nxv4f16) -> F16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.f.s.nxv4f16", fn(nxv4f16) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.riscv.vfmv.s.f.nxv1f64.i64`, which becomes `vfmv.s.f`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_s_f`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.s.f.nxv1f64.i64", "llvm.riscv.vfmv.s.f", "vfmv.s.f", "__riscv_vfmv_s_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmv_s_f_nxv1f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.s.f.nxv1f64.i64", fn(nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfmv.s.f.nxv2f32.i64`, which becomes `vfmv.s.f`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_s_f`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.s.f.nxv2f32.i64", "llvm.riscv.vfmv.s.f", "vfmv.s.f", "__riscv_vfmv_s_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmv_s_f_nxv2f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.s.f.nxv2f32.i64", fn(nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfmv.s.f.nxv4f16.i64`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_s_f`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.s.f.nxv4f16.i64", "llvm.riscv.vfmv.s.f", "__riscv_vfmv_s_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmv_s_f_nxv4f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.s.f.nxv4f16.i64", fn(nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vfmv.v.f.nxv1f64.i64`, which becomes `vfmv.v.f`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_v_f`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.v.f.nxv1f64.i64", "llvm.riscv.vfmv.v.f", "vfmv.v.f", "__riscv_vfmv_v_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmv_v_f_nxv1f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.v.f.nxv1f64.i64", fn(nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfmv.v.f.nxv2f32.i64`, which becomes `vfmv.v.f`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_v_f`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.v.f.nxv2f32.i64", "llvm.riscv.vfmv.v.f", "vfmv.v.f", "__riscv_vfmv_v_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfmv_v_f_nxv2f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.v.f.nxv2f32.i64", fn(nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfmv.v.f.nxv4f16.i64`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfmv_v_f`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfmv.v.f.nxv4f16.i64", "llvm.riscv.vfmv.v.f", "__riscv_vfmv_v_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfmv_v_f_nxv4f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfmv.v.f.nxv4f16.i64", fn(nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vfncvt.f.f.q.alt.mask.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.f.f.q`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.q.alt.mask.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.f.f.q.alt.mask", "vfncvt.f.f.q"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_f_q_alt_mask_nxv8i8_nxv8f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv8i8, a1: nxv8f32, a2: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_f_q_alt_mask_nxv8i8_nxv8f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_f_q_alt_mask_nxv8i8_nxv8f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.q.alt.mask.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.f.q.alt.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.f.f.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_f_q_alt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.q.alt.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.f.f.q.alt", "vfncvt.f.f.q", "__riscv_vfncvt_f_f_q_alt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_f_q_alt_nxv8i8_nxv8f32_i64<const IMM2: i64>(a0: nxv8i8, a1: nxv8f32, a3: i64) -> nxv8i8 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_f_q_alt_nxv8i8_nxv8f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.q.alt.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.f.f.q.mask.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.f.f.q`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.q.mask.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.f.f.q.mask", "vfncvt.f.f.q"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_f_q_mask_nxv8i8_nxv8f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv8i8, a1: nxv8f32, a2: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_f_q_mask_nxv8i8_nxv8f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_f_q_mask_nxv8i8_nxv8f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.q.mask.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.f.q.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.f.f.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_f_q`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.q.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.f.f.q", "vfncvt.f.f.q", "__riscv_vfncvt_f_f_q"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_f_q_nxv8i8_nxv8f32_i64<const IMM2: i64>(a0: nxv8i8, a1: nxv8f32, a3: i64) -> nxv8i8 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_f_q_nxv8i8_nxv8f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.q.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.f.f.w.mask.nxv2f32.nxv2f64.i64`, which becomes `vfncvt.f.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.w.mask.nxv2f32.nxv2f64.i64", "llvm.riscv.vfncvt.f.f.w.mask", "vfncvt.f.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_f_w_mask_nxv2f32_nxv2f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f64, a2: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_f_w_mask_nxv2f32_nxv2f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_f_w_mask_nxv2f32_nxv2f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.w.mask.nxv2f32.nxv2f64.i64", fn(nxv2f32, nxv2f64, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.f.w.mask.nxv4f16.nxv4f32.i64`, which becomes `vfncvt.f.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.w.mask.nxv4f16.nxv4f32.i64", "llvm.riscv.vfncvt.f.f.w.mask", "vfncvt.f.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vfncvt_f_f_w_mask_nxv4f16_nxv4f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f32, a2: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_f_w_mask_nxv4f16_nxv4f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_f_w_mask_nxv4f16_nxv4f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.w.mask.nxv4f16.nxv4f32.i64", fn(nxv4f16, nxv4f32, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.f.w.nxv2f32.nxv2f64.i64`, which becomes `vfncvt.f.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.w.nxv2f32.nxv2f64.i64", "llvm.riscv.vfncvt.f.f.w", "vfncvt.f.f.w", "__riscv_vfncvt_f_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_f_w_nxv2f32_nxv2f64_i64<const IMM2: i64>(a0: nxv2f32, a1: nxv2f64, a3: i64) -> nxv2f32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_f_w_nxv2f32_nxv2f64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.w.nxv2f32.nxv2f64.i64", fn(nxv2f32, nxv2f64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.f.f.w.nxv4f16.nxv4f32.i64`, which becomes `vfncvt.f.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.f.w.nxv4f16.nxv4f32.i64", "llvm.riscv.vfncvt.f.f.w", "vfncvt.f.f.w", "__riscv_vfncvt_f_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vfncvt_f_f_w_nxv4f16_nxv4f32_i64<const IMM2: i64>(a0: nxv4f16, a1: nxv4f32, a3: i64) -> nxv4f16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_f_w_nxv4f16_nxv4f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.f.w.nxv4f16.nxv4f32.i64", fn(nxv4f16, nxv4f32, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.f.x.w.mask.nxv2f32.nxv2i64.i64`, which becomes `vfncvt.f.x.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.x.w.mask.nxv2f32.nxv2i64.i64", "llvm.riscv.vfncvt.f.x.w.mask", "vfncvt.f.x.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_x_w_mask_nxv2f32_nxv2i64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2i64, a2: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_x_w_mask_nxv2f32_nxv2i64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_x_w_mask_nxv2f32_nxv2i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.x.w.mask.nxv2f32.nxv2i64.i64", fn(nxv2f32, nxv2i64, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.x.w.mask.nxv4f16.nxv4i32.i64`, which becomes `vfncvt.f.x.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.x.w.mask.nxv4f16.nxv4i32.i64", "llvm.riscv.vfncvt.f.x.w.mask", "vfncvt.f.x.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_f_x_w_mask_nxv4f16_nxv4i32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4i32, a2: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_x_w_mask_nxv4f16_nxv4i32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_x_w_mask_nxv4f16_nxv4i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.x.w.mask.nxv4f16.nxv4i32.i64", fn(nxv4f16, nxv4i32, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.x.w.nxv2f32.nxv2i64.i64`, which becomes `vfncvt.f.x.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_x_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.x.w.nxv2f32.nxv2i64.i64", "llvm.riscv.vfncvt.f.x.w", "vfncvt.f.x.w", "__riscv_vfncvt_f_x_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_x_w_nxv2f32_nxv2i64_i64<const IMM2: i64>(a0: nxv2f32, a1: nxv2i64, a3: i64) -> nxv2f32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_x_w_nxv2f32_nxv2i64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.x.w.nxv2f32.nxv2i64.i64", fn(nxv2f32, nxv2i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.f.x.w.nxv4f16.nxv4i32.i64`, which becomes `vfncvt.f.x.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_x_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.x.w.nxv4f16.nxv4i32.i64", "llvm.riscv.vfncvt.f.x.w", "vfncvt.f.x.w", "__riscv_vfncvt_f_x_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_f_x_w_nxv4f16_nxv4i32_i64<const IMM2: i64>(a0: nxv4f16, a1: nxv4i32, a3: i64) -> nxv4f16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_x_w_nxv4f16_nxv4i32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.x.w.nxv4f16.nxv4i32.i64", fn(nxv4f16, nxv4i32, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.f.xu.w.mask.nxv2f32.nxv2i64.i64`, which becomes `vfncvt.f.xu.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.xu.w.mask.nxv2f32.nxv2i64.i64", "llvm.riscv.vfncvt.f.xu.w.mask", "vfncvt.f.xu.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_xu_w_mask_nxv2f32_nxv2i64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2i64, a2: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_xu_w_mask_nxv2f32_nxv2i64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_xu_w_mask_nxv2f32_nxv2i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.xu.w.mask.nxv2f32.nxv2i64.i64", fn(nxv2f32, nxv2i64, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.xu.w.mask.nxv4f16.nxv4i32.i64`, which becomes `vfncvt.f.xu.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.xu.w.mask.nxv4f16.nxv4i32.i64", "llvm.riscv.vfncvt.f.xu.w.mask", "vfncvt.f.xu.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_f_xu_w_mask_nxv4f16_nxv4i32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4i32, a2: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_f_xu_w_mask_nxv4f16_nxv4i32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_f_xu_w_mask_nxv4f16_nxv4i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.xu.w.mask.nxv4f16.nxv4i32.i64", fn(nxv4f16, nxv4i32, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.f.xu.w.nxv2f32.nxv2i64.i64`, which becomes `vfncvt.f.xu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_xu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.xu.w.nxv2f32.nxv2i64.i64", "llvm.riscv.vfncvt.f.xu.w", "vfncvt.f.xu.w", "__riscv_vfncvt_f_xu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_f_xu_w_nxv2f32_nxv2i64_i64<const IMM2: i64>(a0: nxv2f32, a1: nxv2i64, a3: i64) -> nxv2f32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_xu_w_nxv2f32_nxv2i64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.xu.w.nxv2f32.nxv2i64.i64", fn(nxv2f32, nxv2i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.f.xu.w.nxv4f16.nxv4i32.i64`, which becomes `vfncvt.f.xu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_f_xu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.f.xu.w.nxv4f16.nxv4i32.i64", "llvm.riscv.vfncvt.f.xu.w", "vfncvt.f.xu.w", "__riscv_vfncvt_f_xu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_f_xu_w_nxv4f16_nxv4i32_i64<const IMM2: i64>(a0: nxv4f16, a1: nxv4i32, a3: i64) -> nxv4f16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_f_xu_w_nxv4f16_nxv4i32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.f.xu.w.nxv4f16.nxv4i32.i64", fn(nxv4f16, nxv4i32, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.rod.f.f.w.mask.nxv2f32.nxv2f64.i64`, which becomes `vfncvt.rod.f.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rod.f.f.w.mask.nxv2f32.nxv2f64.i64", "llvm.riscv.vfncvt.rod.f.f.w.mask", "vfncvt.rod.f.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rod_f_f_w_mask_nxv2f32_nxv2f64_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f64, a2: nxv2i1, a3: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rod_f_f_w_mask_nxv2f32_nxv2f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rod.f.f.w.mask.nxv2f32.nxv2f64.i64", fn(nxv2f32, nxv2f64, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rod.f.f.w.mask.nxv4f16.nxv4f32.i64`, which becomes `vfncvt.rod.f.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rod.f.f.w.mask.nxv4f16.nxv4f32.i64", "llvm.riscv.vfncvt.rod.f.f.w.mask", "vfncvt.rod.f.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_rod_f_f_w_mask_nxv4f16_nxv4f32_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f32, a2: nxv4i1, a3: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rod_f_f_w_mask_nxv4f16_nxv4f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rod.f.f.w.mask.nxv4f16.nxv4f32.i64", fn(nxv4f16, nxv4f32, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rod.f.f.w.nxv2f32.nxv2f64.i64`, which becomes `vfncvt.rod.f.f.w`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rod_f_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rod.f.f.w.nxv2f32.nxv2f64.i64", "llvm.riscv.vfncvt.rod.f.f.w", "vfncvt.rod.f.f.w", "__riscv_vfncvt_rod_f_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rod_f_f_w_nxv2f32_nxv2f64_i64(a0: nxv2f32, a1: nxv2f64, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rod.f.f.w.nxv2f32.nxv2f64.i64", fn(nxv2f32, nxv2f64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.rod.f.f.w.nxv4f16.nxv4f32.i64`, which becomes `vfncvt.rod.f.f.w`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rod_f_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rod.f.f.w.nxv4f16.nxv4f32.i64", "llvm.riscv.vfncvt.rod.f.f.w", "vfncvt.rod.f.f.w", "__riscv_vfncvt_rod_f_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_rod_f_f_w_nxv4f16_nxv4f32_i64(a0: nxv4f16, a1: nxv4f32, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rod.f.f.w.nxv4f16.nxv4f32.i64", fn(nxv4f16, nxv4f32, i64) -> nxv4f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.rtz.x.f.w.mask", "vfncvt.rtz.x.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_x_f_w_mask_nxv2i32_nxv2f64_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2f64, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rtz_x_f_w_mask_nxv2i32_nxv2f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.rtz.x.f.w.mask", "vfncvt.rtz.x.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_x_f_w_mask_nxv4i16_nxv4f32_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4f32, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rtz_x_f_w_mask_nxv4i16_nxv4f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.rtz.x.f.w.mask", "vfncvt.rtz.x.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_rtz_x_f_w_mask_nxv8i8_nxv8f16_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8f16, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rtz_x_f_w_mask_nxv8i8_nxv8f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.x.f.w.mask.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rtz.x.f.w.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rtz_x_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.x.f.w.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.rtz.x.f.w", "vfncvt.rtz.x.f.w", "__riscv_vfncvt_rtz_x_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_x_f_w_nxv2i32_nxv2f64_i64(a0: nxv2i32, a1: nxv2f64, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.x.f.w.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.rtz.x.f.w.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rtz_x_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.x.f.w.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.rtz.x.f.w", "vfncvt.rtz.x.f.w", "__riscv_vfncvt_rtz_x_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_x_f_w_nxv4i16_nxv4f32_i64(a0: nxv4i16, a1: nxv4f32, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.x.f.w.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.rtz.x.f.w.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rtz_x_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.x.f.w.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.rtz.x.f.w", "vfncvt.rtz.x.f.w", "__riscv_vfncvt_rtz_x_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_rtz_x_f_w_nxv8i8_nxv8f16_i64(a0: nxv8i8, a1: nxv8f16, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.x.f.w.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.rtz.xu.f.w.mask", "vfncvt.rtz.xu.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_xu_f_w_mask_nxv2i32_nxv2f64_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2f64, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rtz_xu_f_w_mask_nxv2i32_nxv2f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.rtz.xu.f.w.mask", "vfncvt.rtz.xu.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_xu_f_w_mask_nxv4i16_nxv4f32_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4f32, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rtz_xu_f_w_mask_nxv4i16_nxv4f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.rtz.xu.f.w.mask", "vfncvt.rtz.xu.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_rtz_xu_f_w_mask_nxv8i8_nxv8f16_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8f16, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfncvt_rtz_xu_f_w_mask_nxv8i8_nxv8f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.xu.f.w.mask.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfncvt.rtz.xu.f.w.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rtz_xu_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.xu.f.w.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.rtz.xu.f.w", "vfncvt.rtz.xu.f.w", "__riscv_vfncvt_rtz_xu_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_xu_f_w_nxv2i32_nxv2f64_i64(a0: nxv2i32, a1: nxv2f64, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.xu.f.w.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.rtz.xu.f.w.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rtz_xu_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.xu.f.w.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.rtz.xu.f.w", "vfncvt.rtz.xu.f.w", "__riscv_vfncvt_rtz_xu_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_rtz_xu_f_w_nxv4i16_nxv4f32_i64(a0: nxv4i16, a1: nxv4f32, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.xu.f.w.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.rtz.xu.f.w.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_rtz_xu_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.rtz.xu.f.w.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.rtz.xu.f.w", "vfncvt.rtz.xu.f.w", "__riscv_vfncvt_rtz_xu_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_rtz_xu_f_w_nxv8i8_nxv8f16_i64(a0: nxv8i8, a1: nxv8f16, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.rtz.xu.f.w.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfncvt.sat.f.f.q.alt.mask.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.sat.f.f.q`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.sat.f.f.q.alt.mask.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.sat.f.f.q.alt.mask", "vfncvt.sat.f.f.q"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_sat_f_f_q_alt_mask_nxv8i8_nxv8f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv8i8, a1: nxv8f32, a2: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_sat_f_f_q_alt_mask_nxv8i8_nxv8f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_sat_f_f_q_alt_mask_nxv8i8_nxv8f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.sat.f.f.q.alt.mask.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.sat.f.f.q.alt.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.sat.f.f.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_sat_f_f_q_alt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.sat.f.f.q.alt.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.sat.f.f.q.alt", "vfncvt.sat.f.f.q", "__riscv_vfncvt_sat_f_f_q_alt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_sat_f_f_q_alt_nxv8i8_nxv8f32_i64<const IMM2: i64>(a0: nxv8i8, a1: nxv8f32, a3: i64) -> nxv8i8 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_sat_f_f_q_alt_nxv8i8_nxv8f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.sat.f.f.q.alt.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.sat.f.f.q.mask.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.sat.f.f.q`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.sat.f.f.q.mask.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.sat.f.f.q.mask", "vfncvt.sat.f.f.q"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_sat_f_f_q_mask_nxv8i8_nxv8f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv8i8, a1: nxv8f32, a2: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_sat_f_f_q_mask_nxv8i8_nxv8f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_sat_f_f_q_mask_nxv8i8_nxv8f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.sat.f.f.q.mask.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.sat.f.f.q.nxv8i8.nxv8f32.i64`, which becomes `vfncvt.sat.f.f.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - The build must be for: `experimental-zvfofp8min`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_sat_f_f_q`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.sat.f.f.q.nxv8i8.nxv8f32.i64", "llvm.riscv.vfncvt.sat.f.f.q", "vfncvt.sat.f.f.q", "__riscv_vfncvt_sat_f_f_q"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "experimental-zvfofp8min")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_sat_f_f_q_nxv8i8_nxv8f32_i64<const IMM2: i64>(a0: nxv8i8, a1: nxv8f32, a3: i64) -> nxv8i8 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_sat_f_f_q_nxv8i8_nxv8f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.sat.f.f.q.nxv8i8.nxv8f32.i64", fn(nxv8i8, nxv8f32, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.x.f.w.mask.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.x.f.w.mask.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.x.f.w.mask", "vfncvt.rtz.x.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_x_f_w_mask_nxv2i32_nxv2f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2i32, a1: nxv2f64, a2: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_x_f_w_mask_nxv2i32_nxv2f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_x_f_w_mask_nxv2i32_nxv2f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.x.f.w.mask.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.x.f.w.mask.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.x.f.w.mask.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.x.f.w.mask", "vfncvt.rtz.x.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_x_f_w_mask_nxv4i16_nxv4f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4i16, a1: nxv4f32, a2: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_x_f_w_mask_nxv4i16_nxv4f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_x_f_w_mask_nxv4i16_nxv4f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.x.f.w.mask.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.x.f.w.mask.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.x.f.w.mask.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.x.f.w.mask", "vfncvt.rtz.x.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_x_f_w_mask_nxv8i8_nxv8f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv8i8, a1: nxv8f16, a2: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_x_f_w_mask_nxv8i8_nxv8f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_x_f_w_mask_nxv8i8_nxv8f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.x.f.w.mask.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.x.f.w.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_x_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.x.f.w.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.x.f.w", "vfncvt.rtz.x.f.w", "__riscv_vfncvt_x_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_x_f_w_nxv2i32_nxv2f64_i64<const IMM2: i64>(a0: nxv2i32, a1: nxv2f64, a3: i64) -> nxv2i32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_x_f_w_nxv2i32_nxv2f64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.x.f.w.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.x.f.w.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_x_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.x.f.w.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.x.f.w", "vfncvt.rtz.x.f.w", "__riscv_vfncvt_x_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_x_f_w_nxv4i16_nxv4f32_i64<const IMM2: i64>(a0: nxv4i16, a1: nxv4f32, a3: i64) -> nxv4i16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_x_f_w_nxv4i16_nxv4f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.x.f.w.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.x.f.w.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.x.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_x_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.x.f.w.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.x.f.w", "vfncvt.rtz.x.f.w", "__riscv_vfncvt_x_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_x_f_w_nxv8i8_nxv8f16_i64<const IMM2: i64>(a0: nxv8i8, a1: nxv8f16, a3: i64) -> nxv8i8 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_x_f_w_nxv8i8_nxv8f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.x.f.w.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.xu.f.w.mask.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.xu.f.w.mask.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.xu.f.w.mask", "vfncvt.rtz.xu.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_xu_f_w_mask_nxv2i32_nxv2f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2i32, a1: nxv2f64, a2: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_xu_f_w_mask_nxv2i32_nxv2f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_xu_f_w_mask_nxv2i32_nxv2f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.xu.f.w.mask.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.xu.f.w.mask.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.xu.f.w.mask.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.xu.f.w.mask", "vfncvt.rtz.xu.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_xu_f_w_mask_nxv4i16_nxv4f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4i16, a1: nxv4f32, a2: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_xu_f_w_mask_nxv4i16_nxv4f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_xu_f_w_mask_nxv4i16_nxv4f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.xu.f.w.mask.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.xu.f.w.mask.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.xu.f.w.mask.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.xu.f.w.mask", "vfncvt.rtz.xu.f.w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_xu_f_w_mask_nxv8i8_nxv8f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv8i8, a1: nxv8f16, a2: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfncvt_xu_f_w_mask_nxv8i8_nxv8f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfncvt_xu_f_w_mask_nxv8i8_nxv8f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.xu.f.w.mask.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfncvt.xu.f.w.nxv2i32.nxv2f64.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_xu_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.xu.f.w.nxv2i32.nxv2f64.i64", "llvm.riscv.vfncvt.xu.f.w", "vfncvt.rtz.xu.f.w", "__riscv_vfncvt_xu_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_xu_f_w_nxv2i32_nxv2f64_i64<const IMM2: i64>(a0: nxv2i32, a1: nxv2f64, a3: i64) -> nxv2i32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_xu_f_w_nxv2i32_nxv2f64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.xu.f.w.nxv2i32.nxv2f64.i64", fn(nxv2i32, nxv2f64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.xu.f.w.nxv4i16.nxv4f32.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_xu_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.xu.f.w.nxv4i16.nxv4f32.i64", "llvm.riscv.vfncvt.xu.f.w", "vfncvt.rtz.xu.f.w", "__riscv_vfncvt_xu_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfncvt_xu_f_w_nxv4i16_nxv4f32_i64<const IMM2: i64>(a0: nxv4i16, a1: nxv4f32, a3: i64) -> nxv4i16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_xu_f_w_nxv4i16_nxv4f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.xu.f.w.nxv4i16.nxv4f32.i64", fn(nxv4i16, nxv4f32, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfncvt.xu.f.w.nxv8i8.nxv8f16.i64`, which becomes `vfncvt.rtz.xu.f.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfncvt_xu_f_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfncvt.xu.f.w.nxv8i8.nxv8f16.i64", "llvm.riscv.vfncvt.xu.f.w", "vfncvt.rtz.xu.f.w", "__riscv_vfncvt_xu_f_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfncvt_xu_f_w_nxv8i8_nxv8f16_i64<const IMM2: i64>(a0: nxv8i8, a1: nxv8f16, a3: i64) -> nxv8i8 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfncvt_xu_f_w_nxv8i8_nxv8f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfncvt.xu.f.w.nxv8i8.nxv8f16.i64", fn(nxv8i8, nxv8f16, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfnmacc.mask.nxv1f64.f64.i64`, which becomes `vfnmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.mask.nxv1f64.f64.i64", "llvm.riscv.vfnmacc.mask", "vfnmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmacc_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmacc_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmacc.mask.nxv1f64.nxv1f64.i64`, which becomes `vfnmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmacc.mask", "vfnmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmacc_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmacc_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmacc.mask.nxv2f32.f32.i64`, which becomes `vfnmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.mask.nxv2f32.f32.i64", "llvm.riscv.vfnmacc.mask", "vfnmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmacc_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmacc_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmacc.mask.nxv2f32.nxv2f32.i64`, which becomes `vfnmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmacc.mask", "vfnmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmacc_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmacc_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmacc.mask.nxv4f16.f16.i64`, which becomes `vfnmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.mask.nxv4f16.f16.i64", "llvm.riscv.vfnmacc.mask", "vfnmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmacc_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmacc_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmacc_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmacc.mask.nxv4f16.nxv4f16.i64`, which becomes `vfnmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmacc.mask", "vfnmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmacc_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmacc_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmacc_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmacc.nxv1f64.f64.i64`, which becomes `vfnmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.nxv1f64.f64.i64", "llvm.riscv.vfnmacc", "vfnmacc.vf", "__riscv_vfnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmacc_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmacc_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmacc.nxv1f64.nxv1f64.i64`, which becomes `vfnmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmacc", "vfnmacc.vv", "__riscv_vfnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmacc_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmacc_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmacc.nxv2f32.f32.i64`, which becomes `vfnmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.nxv2f32.f32.i64", "llvm.riscv.vfnmacc", "vfnmacc.vf", "__riscv_vfnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmacc_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmacc_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmacc.nxv2f32.nxv2f32.i64`, which becomes `vfnmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmacc", "vfnmacc.vv", "__riscv_vfnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmacc_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmacc_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmacc_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmacc.nxv4f16.f16.i64`, which becomes `vfnmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.nxv4f16.f16.i64", "llvm.riscv.vfnmacc", "vfnmacc.vf", "__riscv_vfnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmacc_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmacc_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmacc_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmacc.nxv4f16.nxv4f16.i64`, which becomes `vfnmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmacc.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmacc", "vfnmacc.vv", "__riscv_vfnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmacc_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmacc_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmacc_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmacc.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmadd.mask.nxv1f64.f64.i64`, which becomes `vfnmadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.mask.nxv1f64.f64.i64", "llvm.riscv.vfnmadd.mask", "vfnmadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmadd_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmadd_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmadd.mask.nxv1f64.nxv1f64.i64`, which becomes `vfnmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmadd.mask", "vfnmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmadd_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmadd_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmadd.mask.nxv2f32.f32.i64`, which becomes `vfnmadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.mask.nxv2f32.f32.i64", "llvm.riscv.vfnmadd.mask", "vfnmadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmadd_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmadd_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmadd.mask.nxv2f32.nxv2f32.i64`, which becomes `vfnmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmadd.mask", "vfnmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmadd_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmadd_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmadd.mask.nxv4f16.f16.i64`, which becomes `vfnmadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.mask.nxv4f16.f16.i64", "llvm.riscv.vfnmadd.mask", "vfnmadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmadd_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmadd_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmadd_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmadd.mask.nxv4f16.nxv4f16.i64`, which becomes `vfnmadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmadd.mask", "vfnmadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmadd_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmadd_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmadd_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmadd.nxv1f64.f64.i64`, which becomes `vfnmadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.nxv1f64.f64.i64", "llvm.riscv.vfnmadd", "vfnmadd.vf", "__riscv_vfnmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmadd_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmadd_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmadd.nxv1f64.nxv1f64.i64`, which becomes `vfnmadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmadd", "vfnmadd.vv", "__riscv_vfnmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmadd_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmadd_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmadd.nxv2f32.f32.i64`, which becomes `vfnmadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.nxv2f32.f32.i64", "llvm.riscv.vfnmadd", "vfnmadd.vf", "__riscv_vfnmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmadd_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmadd_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmadd.nxv2f32.nxv2f32.i64`, which becomes `vfnmadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmadd", "vfnmadd.vv", "__riscv_vfnmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmadd_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmadd_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmadd_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmadd.nxv4f16.f16.i64`, which becomes `vfnmadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.nxv4f16.f16.i64", "llvm.riscv.vfnmadd", "vfnmadd.vf", "__riscv_vfnmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmadd_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmadd_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmadd_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmadd.nxv4f16.nxv4f16.i64`, which becomes `vfnmadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmadd.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmadd", "vfnmadd.vv", "__riscv_vfnmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmadd_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmadd_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmadd_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmadd.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsac.mask.nxv1f64.f64.i64`, which becomes `vfnmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.mask.nxv1f64.f64.i64", "llvm.riscv.vfnmsac.mask", "vfnmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsac_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsac_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsac.mask.nxv1f64.nxv1f64.i64`, which becomes `vfnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmsac.mask", "vfnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsac_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsac_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsac.mask.nxv2f32.f32.i64`, which becomes `vfnmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.mask.nxv2f32.f32.i64", "llvm.riscv.vfnmsac.mask", "vfnmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsac_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsac_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsac.mask.nxv2f32.nxv2f32.i64`, which becomes `vfnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmsac.mask", "vfnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsac_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsac_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsac.mask.nxv4f16.f16.i64`, which becomes `vfnmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.mask.nxv4f16.f16.i64", "llvm.riscv.vfnmsac.mask", "vfnmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsac_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsac_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsac_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsac.mask.nxv4f16.nxv4f16.i64`, which becomes `vfnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmsac.mask", "vfnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsac_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsac_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsac_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsac.nxv1f64.f64.i64`, which becomes `vfnmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.nxv1f64.f64.i64", "llvm.riscv.vfnmsac", "vfnmsac.vf", "__riscv_vfnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsac_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsac_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsac.nxv1f64.nxv1f64.i64`, which becomes `vfnmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmsac", "vfnmsac.vv", "__riscv_vfnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsac_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsac_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsac.nxv2f32.f32.i64`, which becomes `vfnmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.nxv2f32.f32.i64", "llvm.riscv.vfnmsac", "vfnmsac.vf", "__riscv_vfnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsac_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsac_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsac.nxv2f32.nxv2f32.i64`, which becomes `vfnmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmsac", "vfnmsac.vv", "__riscv_vfnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsac_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsac_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsac_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsac.nxv4f16.f16.i64`, which becomes `vfnmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.nxv4f16.f16.i64", "llvm.riscv.vfnmsac", "vfnmsac.vf", "__riscv_vfnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsac_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsac_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsac_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsac.nxv4f16.nxv4f16.i64`, which becomes `vfnmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsac.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmsac", "vfnmsac.vv", "__riscv_vfnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsac_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsac_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsac_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsac.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsub.mask.nxv1f64.f64.i64`, which becomes `vfnmsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.mask.nxv1f64.f64.i64", "llvm.riscv.vfnmsub.mask", "vfnmsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsub_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsub_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.mask.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsub.mask.nxv1f64.nxv1f64.i64`, which becomes `vfnmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmsub.mask", "vfnmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsub_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsub_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsub.mask.nxv2f32.f32.i64`, which becomes `vfnmsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.mask.nxv2f32.f32.i64", "llvm.riscv.vfnmsub.mask", "vfnmsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsub_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsub_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.mask.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsub.mask.nxv2f32.nxv2f32.i64`, which becomes `vfnmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmsub.mask", "vfnmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsub_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsub_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsub.mask.nxv4f16.f16.i64`, which becomes `vfnmsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.mask.nxv4f16.f16.i64", "llvm.riscv.vfnmsub.mask", "vfnmsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsub_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsub_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsub_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.mask.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsub.mask.nxv4f16.nxv4f16.i64`, which becomes `vfnmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmsub.mask", "vfnmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsub_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfnmsub_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfnmsub_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfnmsub.nxv1f64.f64.i64`, which becomes `vfnmsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.nxv1f64.f64.i64", "llvm.riscv.vfnmsub", "vfnmsub.vf", "__riscv_vfnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_nxv1f64_f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsub_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsub_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.nxv1f64.f64.i64", fn(nxv1f64, f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsub.nxv1f64.nxv1f64.i64`, which becomes `vfnmsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.nxv1f64.nxv1f64.i64", "llvm.riscv.vfnmsub", "vfnmsub.vv", "__riscv_vfnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_nxv1f64_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsub_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsub_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsub.nxv2f32.f32.i64`, which becomes `vfnmsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.nxv2f32.f32.i64", "llvm.riscv.vfnmsub", "vfnmsub.vf", "__riscv_vfnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_nxv2f32_f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsub_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsub_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.nxv2f32.f32.i64", fn(nxv2f32, f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsub.nxv2f32.nxv2f32.i64`, which becomes `vfnmsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.nxv2f32.nxv2f32.i64", "llvm.riscv.vfnmsub", "vfnmsub.vv", "__riscv_vfnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfnmsub_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsub_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsub_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsub.nxv4f16.f16.i64`, which becomes `vfnmsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.nxv4f16.f16.i64", "llvm.riscv.vfnmsub", "vfnmsub.vf", "__riscv_vfnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsub_nxv4f16_f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsub_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsub_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.nxv4f16.f16.i64", fn(nxv4f16, f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfnmsub.nxv4f16.nxv4f16.i64`, which becomes `vfnmsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfnmsub.nxv4f16.nxv4f16.i64", "llvm.riscv.vfnmsub", "vfnmsub.vv", "__riscv_vfnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfnmsub_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfnmsub_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfnmsub_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfnmsub.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfrdiv.mask.nxv1f64.f64.i64`, which becomes `vfrdiv.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrdiv.mask.nxv1f64.f64.i64", "llvm.riscv.vfrdiv.mask", "vfrdiv.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrdiv_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfrdiv_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfrdiv_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrdiv.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfrdiv.mask.nxv2f32.f32.i64`, which becomes `vfrdiv.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrdiv.mask.nxv2f32.f32.i64", "llvm.riscv.vfrdiv.mask", "vfrdiv.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrdiv_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfrdiv_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfrdiv_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrdiv.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfrdiv.mask.nxv4f16.f16.i64`, which becomes `vfrdiv.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrdiv.mask.nxv4f16.f16.i64", "llvm.riscv.vfrdiv.mask", "vfrdiv.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrdiv_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfrdiv_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfrdiv_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrdiv.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfrdiv.nxv1f64.f64.i64`, which becomes `vfrdiv.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrdiv.nxv1f64.f64.i64", "llvm.riscv.vfrdiv", "vfrdiv.vf", "__riscv_vfrdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrdiv_nxv1f64_f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrdiv_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrdiv.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfrdiv.nxv2f32.f32.i64`, which becomes `vfrdiv.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrdiv.nxv2f32.f32.i64", "llvm.riscv.vfrdiv", "vfrdiv.vf", "__riscv_vfrdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrdiv_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrdiv_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrdiv.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfrdiv.nxv4f16.f16.i64`, which becomes `vfrdiv.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfrdiv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrdiv.nxv4f16.f16.i64", "llvm.riscv.vfrdiv", "vfrdiv.vf", "__riscv_vfrdiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrdiv_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrdiv_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrdiv.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfrec7.mask.nxv1f64.i64`, which becomes `vfrec7.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrec7.mask.nxv1f64.i64", "llvm.riscv.vfrec7.mask", "vfrec7.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrec7_mask_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrec7_mask_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfrec7_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrec7.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfrec7.mask.nxv2f32.i64`, which becomes `vfrec7.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrec7.mask.nxv2f32.i64", "llvm.riscv.vfrec7.mask", "vfrec7.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrec7_mask_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrec7_mask_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfrec7_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrec7.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfrec7.mask.nxv4f16.i64`, which becomes `vfrec7.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrec7.mask.nxv4f16.i64", "llvm.riscv.vfrec7.mask", "vfrec7.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrec7_mask_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrec7_mask_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfrec7_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrec7.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfrec7.nxv1f64.i64`, which becomes `vfrec7.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrec7`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrec7.nxv1f64.i64", "llvm.riscv.vfrec7", "vfrec7.v", "__riscv_vfrec7"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrec7_nxv1f64_i64<const IMM2: i64>(a0: nxv1f64, a1: nxv1f64, a3: i64) -> nxv1f64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfrec7_nxv1f64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrec7.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfrec7.nxv2f32.i64`, which becomes `vfrec7.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrec7`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrec7.nxv2f32.i64", "llvm.riscv.vfrec7", "vfrec7.v", "__riscv_vfrec7"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrec7_nxv2f32_i64<const IMM2: i64>(a0: nxv2f32, a1: nxv2f32, a3: i64) -> nxv2f32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfrec7_nxv2f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrec7.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfrec7.nxv4f16.i64`, which becomes `vfrec7.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfrec7`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrec7.nxv4f16.i64", "llvm.riscv.vfrec7", "vfrec7.v", "__riscv_vfrec7"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrec7_nxv4f16_i64<const IMM2: i64>(a0: nxv4f16, a1: nxv4f16, a3: i64) -> nxv4f16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfrec7_nxv4f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrec7.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfredmax.mask.nxv1f64.nxv1f64.i64`, which becomes `vfredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmax.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredmax.mask", "vfredmax.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmax_mask_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmax.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfredmax.mask.nxv2f32.nxv2f32.i64`, which becomes `vfredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmax.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredmax.mask", "vfredmax.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmax_mask_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmax.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfredmax.mask.nxv4f16.nxv4f16.i64`, which becomes `vfredmax.vs`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmax.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredmax.mask", "vfredmax.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredmax_mask_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmax.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfredmax.nxv1f64.nxv1f64.i64`, which becomes `vfredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmax.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredmax", "vfredmax.vs", "__riscv_vfredmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmax_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmax.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfredmax.nxv2f32.nxv2f32.i64`, which becomes `vfredmax.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmax.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredmax", "vfredmax.vs", "__riscv_vfredmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmax_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmax.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfredmax.nxv4f16.nxv4f16.i64`, which becomes `vfredmax.vs`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfredmax`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmax.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredmax", "vfredmax.vs", "__riscv_vfredmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredmax_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmax.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfredmin.mask.nxv1f64.nxv1f64.i64`, which becomes `vfredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmin.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredmin.mask", "vfredmin.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmin_mask_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmin.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfredmin.mask.nxv2f32.nxv2f32.i64`, which becomes `vfredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmin.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredmin.mask", "vfredmin.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmin_mask_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmin.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfredmin.mask.nxv4f16.nxv4f16.i64`, which becomes `vfredmin.vs`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmin.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredmin.mask", "vfredmin.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredmin_mask_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmin.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vfredmin.nxv1f64.nxv1f64.i64`, which becomes `vfredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmin.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredmin", "vfredmin.vs", "__riscv_vfredmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmin_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmin.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfredmin.nxv2f32.nxv2f32.i64`, which becomes `vfredmin.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmin.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredmin", "vfredmin.vs", "__riscv_vfredmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredmin_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmin.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfredmin.nxv4f16.nxv4f16.i64`, which becomes `vfredmin.vs`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfredmin`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredmin.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredmin", "vfredmin.vs", "__riscv_vfredmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredmin_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredmin.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfredosum.mask.nxv1f64.nxv1f64.i64`, which becomes `vfredosum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredosum.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredosum.mask", "vfredosum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredosum_mask_nxv1f64_nxv1f64_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfredosum_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredosum.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfredosum.mask.nxv2f32.nxv2f32.i64`, which becomes `vfredosum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredosum.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredosum.mask", "vfredosum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredosum_mask_nxv2f32_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfredosum_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredosum.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfredosum.mask.nxv4f16.nxv4f16.i64`, which becomes `vfredosum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredosum.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredosum.mask", "vfredosum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredosum_mask_nxv4f16_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfredosum_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredosum.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfredosum.nxv1f64.nxv1f64.i64`, which becomes `vfredosum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredosum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredosum.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredosum", "vfredosum.vs", "__riscv_vfredosum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredosum_nxv1f64_nxv1f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfredosum_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredosum.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfredosum.nxv2f32.nxv2f32.i64`, which becomes `vfredosum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredosum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredosum.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredosum", "vfredosum.vs", "__riscv_vfredosum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredosum_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfredosum_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredosum.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfredosum.nxv4f16.nxv4f16.i64`, which becomes `vfredosum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfredosum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredosum.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredosum", "vfredosum.vs", "__riscv_vfredosum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredosum_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfredosum_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredosum.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfredusum.mask.nxv1f64.nxv1f64.i64`, which becomes `vfredusum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredusum.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredusum.mask", "vfredusum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredusum_mask_nxv1f64_nxv1f64_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfredusum_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredusum.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfredusum.mask.nxv2f32.nxv2f32.i64`, which becomes `vfredusum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredusum.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredusum.mask", "vfredusum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredusum_mask_nxv2f32_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfredusum_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredusum.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfredusum.mask.nxv4f16.nxv4f16.i64`, which becomes `vfredusum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredusum.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredusum.mask", "vfredusum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredusum_mask_nxv4f16_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfredusum_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredusum.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfredusum.nxv1f64.nxv1f64.i64`, which becomes `vfredusum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredusum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredusum.nxv1f64.nxv1f64.i64", "llvm.riscv.vfredusum", "vfredusum.vs", "__riscv_vfredusum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredusum_nxv1f64_nxv1f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfredusum_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredusum.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfredusum.nxv2f32.nxv2f32.i64`, which becomes `vfredusum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfredusum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredusum.nxv2f32.nxv2f32.i64", "llvm.riscv.vfredusum", "vfredusum.vs", "__riscv_vfredusum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfredusum_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfredusum_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredusum.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfredusum.nxv4f16.nxv4f16.i64`, which becomes `vfredusum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfredusum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfredusum.nxv4f16.nxv4f16.i64", "llvm.riscv.vfredusum", "vfredusum.vs", "__riscv_vfredusum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfredusum_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfredusum_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfredusum.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfrsqrt7.mask.nxv1f64.i64`, which becomes `vfrsqrt7.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsqrt7.mask.nxv1f64.i64", "llvm.riscv.vfrsqrt7.mask", "vfrsqrt7.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsqrt7_mask_nxv1f64_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1i1, a3: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfrsqrt7_mask_nxv1f64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsqrt7.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfrsqrt7.mask.nxv2f32.i64`, which becomes `vfrsqrt7.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsqrt7.mask.nxv2f32.i64", "llvm.riscv.vfrsqrt7.mask", "vfrsqrt7.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsqrt7_mask_nxv2f32_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfrsqrt7_mask_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsqrt7.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfrsqrt7.mask.nxv4f16.i64`, which becomes `vfrsqrt7.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsqrt7.mask.nxv4f16.i64", "llvm.riscv.vfrsqrt7.mask", "vfrsqrt7.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrsqrt7_mask_nxv4f16_i64<const IMM4: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfrsqrt7_mask_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsqrt7.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfrsqrt7.nxv1f64.i64`, which becomes `vfrsqrt7.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrsqrt7`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsqrt7.nxv1f64.i64", "llvm.riscv.vfrsqrt7", "vfrsqrt7.v", "__riscv_vfrsqrt7"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsqrt7_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsqrt7.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfrsqrt7.nxv2f32.i64`, which becomes `vfrsqrt7.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrsqrt7`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsqrt7.nxv2f32.i64", "llvm.riscv.vfrsqrt7", "vfrsqrt7.v", "__riscv_vfrsqrt7"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsqrt7_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsqrt7.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfrsqrt7.nxv4f16.i64`, which becomes `vfrsqrt7.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfrsqrt7`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsqrt7.nxv4f16.i64", "llvm.riscv.vfrsqrt7", "vfrsqrt7.v", "__riscv_vfrsqrt7"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrsqrt7_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsqrt7.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfrsub.mask.nxv1f64.f64.i64`, which becomes `vfrsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsub.mask.nxv1f64.f64.i64", "llvm.riscv.vfrsub.mask", "vfrsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsub_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfrsub_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfrsub_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsub.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfrsub.mask.nxv2f32.f32.i64`, which becomes `vfrsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsub.mask.nxv2f32.f32.i64", "llvm.riscv.vfrsub.mask", "vfrsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsub_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfrsub_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfrsub_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsub.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfrsub.mask.nxv4f16.f16.i64`, which becomes `vfrsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsub.mask.nxv4f16.f16.i64", "llvm.riscv.vfrsub.mask", "vfrsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrsub_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfrsub_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfrsub_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsub.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfrsub.nxv1f64.f64.i64`, which becomes `vfrsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsub.nxv1f64.f64.i64", "llvm.riscv.vfrsub", "vfrsub.vf", "__riscv_vfrsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsub_nxv1f64_f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrsub_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsub.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfrsub.nxv2f32.f32.i64`, which becomes `vfrsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfrsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsub.nxv2f32.f32.i64", "llvm.riscv.vfrsub", "vfrsub.vf", "__riscv_vfrsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfrsub_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrsub_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsub.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfrsub.nxv4f16.f16.i64`, which becomes `vfrsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfrsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfrsub.nxv4f16.f16.i64", "llvm.riscv.vfrsub", "vfrsub.vf", "__riscv_vfrsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfrsub_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfrsub_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfrsub.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfsgnj.mask.nxv1f64.f64.i64`, which becomes `vfsgnj.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.mask.nxv1f64.f64.i64", "llvm.riscv.vfsgnj.mask", "vfsgnj.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_mask_nxv1f64_f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnj_mask_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnj.mask.nxv1f64.nxv1f64.i64`, which becomes `vfsgnj.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsgnj.mask", "vfsgnj.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_mask_nxv1f64_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnj_mask_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnj.mask.nxv2f32.f32.i64`, which becomes `vfsgnj.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.mask.nxv2f32.f32.i64", "llvm.riscv.vfsgnj.mask", "vfsgnj.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_mask_nxv2f32_f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnj_mask_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnj.mask.nxv2f32.nxv2f32.i64`, which becomes `vfsgnj.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsgnj.mask", "vfsgnj.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_mask_nxv2f32_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnj_mask_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnj.mask.nxv4f16.f16.i64`, which becomes `vfsgnj.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.mask.nxv4f16.f16.i64", "llvm.riscv.vfsgnj.mask", "vfsgnj.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnj_mask_nxv4f16_f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnj_mask_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnj.mask.nxv4f16.nxv4f16.i64`, which becomes `vfsgnj.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsgnj.mask", "vfsgnj.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnj_mask_nxv4f16_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnj_mask_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnj.nxv1f64.f64.i64`, which becomes `vfsgnj.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnj`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.nxv1f64.f64.i64", "llvm.riscv.vfsgnj", "vfsgnj.vf", "__riscv_vfsgnj"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnj.nxv1f64.nxv1f64.i64`, which becomes `vfsgnj.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnj`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsgnj", "vfsgnj.vv", "__riscv_vfsgnj"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnj.nxv2f32.f32.i64`, which becomes `vfsgnj.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnj`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.nxv2f32.f32.i64", "llvm.riscv.vfsgnj", "vfsgnj.vf", "__riscv_vfsgnj"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnj.nxv2f32.nxv2f32.i64`, which becomes `vfsgnj.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnj`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsgnj", "vfsgnj.vv", "__riscv_vfsgnj"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnj_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnj.nxv4f16.f16.i64`, which becomes `vfsgnj.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnj`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.nxv4f16.f16.i64", "llvm.riscv.vfsgnj", "vfsgnj.vf", "__riscv_vfsgnj"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnj_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.vfsgnj.nxv4f16.nxv4f16.i64`, which becomes `vfsgnj.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnj`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnj.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsgnj", "vfsgnj.vv", "__riscv_vfsgnj"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnj_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnj.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjn.mask.nxv1f64.f64.i64`, which becomes `vfsgnjn.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.mask.nxv1f64.f64.i64", "llvm.riscv.vfsgnjn.mask", "vfsgnjn.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_mask_nxv1f64_f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjn_mask_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjn.mask.nxv1f64.nxv1f64.i64`, which becomes `vfsgnjn.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsgnjn.mask", "vfsgnjn.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_mask_nxv1f64_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjn_mask_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjn.mask.nxv2f32.f32.i64`, which becomes `vfsgnjn.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.mask.nxv2f32.f32.i64", "llvm.riscv.vfsgnjn.mask", "vfsgnjn.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_mask_nxv2f32_f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjn_mask_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjn.mask.nxv2f32.nxv2f32.i64`, which becomes `vfsgnjn.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsgnjn.mask", "vfsgnjn.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_mask_nxv2f32_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjn_mask_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjn.mask.nxv4f16.f16.i64`, which becomes `vfsgnjn.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.mask.nxv4f16.f16.i64", "llvm.riscv.vfsgnjn.mask", "vfsgnjn.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjn_mask_nxv4f16_f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjn_mask_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjn.mask.nxv4f16.nxv4f16.i64`, which becomes `vfsgnjn.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsgnjn.mask", "vfsgnjn.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjn_mask_nxv4f16_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjn_mask_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjn.nxv1f64.f64.i64`, which becomes `vfsgnjn.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.nxv1f64.f64.i64", "llvm.riscv.vfsgnjn", "vfsgnjn.vf", "__riscv_vfsgnjn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjn.nxv1f64.nxv1f64.i64`, which becomes `vfsgnjn.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsgnjn", "vfsgnjn.vv", "__riscv_vfsgnjn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjn.nxv2f32.f32.i64`, which becomes `vfsgnjn.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.nxv2f32.f32.i64", "llvm.riscv.vfsgnjn", "vfsgnjn.vf", "__riscv_vfsgnjn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjn.nxv2f32.nxv2f32.i64`, which becomes `vfsgnjn.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsgnjn", "vfsgnjn.vv", "__riscv_vfsgnjn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjn_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjn.nxv4f16.f16.i64`, which becomes `vfsgnjn.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.nxv4f16.f16.i64", "llvm.riscv.vfsgnjn", "vfsgnjn.vf", "__riscv_vfsgnjn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjn_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.vfsgnjn.nxv4f16.nxv4f16.i64`, which becomes `vfsgnjn.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjn.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsgnjn", "vfsgnjn.vv", "__riscv_vfsgnjn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjn_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjn.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjx.mask.nxv1f64.f64.i64`, which becomes `vfsgnjx.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.mask.nxv1f64.f64.i64", "llvm.riscv.vfsgnjx.mask", "vfsgnjx.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_mask_nxv1f64_f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjx_mask_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjx.mask.nxv1f64.nxv1f64.i64`, which becomes `vfsgnjx.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsgnjx.mask", "vfsgnjx.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_mask_nxv1f64_nxv1f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjx_mask_nxv1f64_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjx.mask.nxv2f32.f32.i64`, which becomes `vfsgnjx.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.mask.nxv2f32.f32.i64", "llvm.riscv.vfsgnjx.mask", "vfsgnjx.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_mask_nxv2f32_f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjx_mask_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjx.mask.nxv2f32.nxv2f32.i64`, which becomes `vfsgnjx.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsgnjx.mask", "vfsgnjx.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_mask_nxv2f32_nxv2f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjx_mask_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjx.mask.nxv4f16.f16.i64`, which becomes `vfsgnjx.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.mask.nxv4f16.f16.i64", "llvm.riscv.vfsgnjx.mask", "vfsgnjx.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjx_mask_nxv4f16_f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjx_mask_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjx.mask.nxv4f16.nxv4f16.i64`, which becomes `vfsgnjx.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsgnjx.mask", "vfsgnjx.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjx_mask_nxv4f16_nxv4f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsgnjx_mask_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsgnjx.nxv1f64.f64.i64`, which becomes `vfsgnjx.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.nxv1f64.f64.i64", "llvm.riscv.vfsgnjx", "vfsgnjx.vf", "__riscv_vfsgnjx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjx.nxv1f64.nxv1f64.i64`, which becomes `vfsgnjx.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsgnjx", "vfsgnjx.vv", "__riscv_vfsgnjx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjx.nxv2f32.f32.i64`, which becomes `vfsgnjx.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.nxv2f32.f32.i64", "llvm.riscv.vfsgnjx", "vfsgnjx.vf", "__riscv_vfsgnjx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjx.nxv2f32.nxv2f32.i64`, which becomes `vfsgnjx.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsgnjx", "vfsgnjx.vv", "__riscv_vfsgnjx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsgnjx_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfsgnjx.nxv4f16.f16.i64`, which becomes `vfsgnjx.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.nxv4f16.f16.i64", "llvm.riscv.vfsgnjx", "vfsgnjx.vf", "__riscv_vfsgnjx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjx_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.vfsgnjx.nxv4f16.nxv4f16.i64`, which becomes `vfsgnjx.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsgnjx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsgnjx.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsgnjx", "vfsgnjx.vv", "__riscv_vfsgnjx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsgnjx_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsgnjx.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfslide1down.mask.nxv1f64.f64.i64`, which becomes `vfslide1down.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1down.mask.nxv1f64.f64.i64", "llvm.riscv.vfslide1down.mask", "vfslide1down.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1down_mask_nxv1f64_f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfslide1down_mask_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1down.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfslide1down.mask.nxv2f32.f32.i64`, which becomes `vfslide1down.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1down.mask.nxv2f32.f32.i64", "llvm.riscv.vfslide1down.mask", "vfslide1down.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1down_mask_nxv2f32_f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfslide1down_mask_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1down.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfslide1down.mask.nxv4f16.f16.i64`, which becomes `vfslide1down.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1down.mask.nxv4f16.f16.i64", "llvm.riscv.vfslide1down.mask", "vfslide1down.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfslide1down_mask_nxv4f16_f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfslide1down_mask_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1down.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfslide1down.nxv1f64.f64.i64`, which becomes `vfslide1down.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfslide1down`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1down.nxv1f64.f64.i64", "llvm.riscv.vfslide1down", "vfslide1down.vf", "__riscv_vfslide1down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1down_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1down.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfslide1down.nxv2f32.f32.i64`, which becomes `vfslide1down.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfslide1down`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1down.nxv2f32.f32.i64", "llvm.riscv.vfslide1down", "vfslide1down.vf", "__riscv_vfslide1down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1down_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1down.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfslide1down.nxv4f16.f16.i64`, which becomes `vfslide1down.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfslide1down`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1down.nxv4f16.f16.i64", "llvm.riscv.vfslide1down", "vfslide1down.vf", "__riscv_vfslide1down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfslide1down_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1down.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.vfslide1up.mask.nxv1f64.f64.i64`, which becomes `vfslide1up.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1up.mask.nxv1f64.f64.i64", "llvm.riscv.vfslide1up.mask", "vfslide1up.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1up_mask_nxv1f64_f64_i64<const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfslide1up_mask_nxv1f64_f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1up.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfslide1up.mask.nxv2f32.f32.i64`, which becomes `vfslide1up.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1up.mask.nxv2f32.f32.i64", "llvm.riscv.vfslide1up.mask", "vfslide1up.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1up_mask_nxv2f32_f32_i64<const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfslide1up_mask_nxv2f32_f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1up.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfslide1up.mask.nxv4f16.f16.i64`, which becomes `vfslide1up.vf`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1up.mask.nxv4f16.f16.i64", "llvm.riscv.vfslide1up.mask", "vfslide1up.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfslide1up_mask_nxv4f16_f16_i64<const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfslide1up_mask_nxv4f16_f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1up.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.riscv.vfslide1up.nxv1f64.f64.i64`, which becomes `vfslide1up.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfslide1up`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1up.nxv1f64.f64.i64", "llvm.riscv.vfslide1up", "vfslide1up.vf", "__riscv_vfslide1up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1up_nxv1f64_f64_i64(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: i64) -> nxv1f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1up.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfslide1up.nxv2f32.f32.i64`, which becomes `vfslide1up.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfslide1up`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1up.nxv2f32.f32.i64", "llvm.riscv.vfslide1up", "vfslide1up.vf", "__riscv_vfslide1up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfslide1up_nxv2f32_f32_i64(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: i64) -> nxv2f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1up.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vfslide1up.nxv4f16.f16.i64`, which becomes `vfslide1up.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfslide1up`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfslide1up.nxv4f16.f16.i64", "llvm.riscv.vfslide1up", "vfslide1up.vf", "__riscv_vfslide1up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfslide1up_nxv4f16_f16_i64(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: i64) -> nxv4f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfslide1up.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3)
    }
}

/// `llvm.riscv.vfsqrt.mask.nxv1f64.i64`, which becomes `vfsqrt.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsqrt.mask.nxv1f64.i64", "llvm.riscv.vfsqrt.mask", "vfsqrt.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsqrt_mask_nxv1f64_i64<const IMM3: i64, const IMM5: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1i1, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsqrt_mask_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsqrt_mask_nxv1f64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsqrt.mask.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsqrt.mask.nxv2f32.i64`, which becomes `vfsqrt.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsqrt.mask.nxv2f32.i64", "llvm.riscv.vfsqrt.mask", "vfsqrt.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsqrt_mask_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2i1, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsqrt_mask_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsqrt_mask_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsqrt.mask.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsqrt.mask.nxv4f16.i64`, which becomes `vfsqrt.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsqrt.mask.nxv4f16.i64", "llvm.riscv.vfsqrt.mask", "vfsqrt.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsqrt_mask_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4i1, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsqrt_mask_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfsqrt_mask_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsqrt.mask.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfsqrt.nxv1f64.i64`, which becomes `vfsqrt.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsqrt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsqrt.nxv1f64.i64", "llvm.riscv.vfsqrt", "vfsqrt.v", "__riscv_vfsqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsqrt_nxv1f64_i64<const IMM2: i64>(a0: nxv1f64, a1: nxv1f64, a3: i64) -> nxv1f64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfsqrt_nxv1f64_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsqrt.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfsqrt.nxv2f32.i64`, which becomes `vfsqrt.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsqrt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsqrt.nxv2f32.i64", "llvm.riscv.vfsqrt", "vfsqrt.v", "__riscv_vfsqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsqrt_nxv2f32_i64<const IMM2: i64>(a0: nxv2f32, a1: nxv2f32, a3: i64) -> nxv2f32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfsqrt_nxv2f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsqrt.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfsqrt.nxv4f16.i64`, which becomes `vfsqrt.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsqrt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsqrt.nxv4f16.i64", "llvm.riscv.vfsqrt", "vfsqrt.v", "__riscv_vfsqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsqrt_nxv4f16_i64<const IMM2: i64>(a0: nxv4f16, a1: nxv4f16, a3: i64) -> nxv4f16 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfsqrt_nxv4f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsqrt.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfsub.mask.nxv1f64.f64.i64`, which becomes `vfsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.mask.nxv1f64.f64.i64", "llvm.riscv.vfsub.mask", "vfsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_mask_nxv1f64_f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfsub_mask_nxv1f64_f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfsub_mask_nxv1f64_f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.mask.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfsub.mask.nxv1f64.nxv1f64.i64`, which becomes `vfsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsub.mask", "vfsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_mask_nxv1f64_nxv1f64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfsub_mask_nxv1f64_nxv1f64_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfsub_mask_nxv1f64_nxv1f64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.mask.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, nxv1i1, i64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfsub.mask.nxv2f32.f32.i64`, which becomes `vfsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.mask.nxv2f32.f32.i64", "llvm.riscv.vfsub.mask", "vfsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_mask_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfsub_mask_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfsub_mask_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.mask.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfsub.mask.nxv2f32.nxv2f32.i64`, which becomes `vfsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsub.mask", "vfsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_mask_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfsub_mask_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfsub_mask_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.mask.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfsub.mask.nxv4f16.f16.i64`, which becomes `vfsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.mask.nxv4f16.f16.i64", "llvm.riscv.vfsub.mask", "vfsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsub_mask_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfsub_mask_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfsub_mask_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.mask.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfsub.mask.nxv4f16.nxv4f16.i64`, which becomes `vfsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsub.mask", "vfsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsub_mask_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f16 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfsub_mask_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfsub_mask_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.mask.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfsub.nxv1f64.f64.i64`, which becomes `vfsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.nxv1f64.f64.i64", "llvm.riscv.vfsub", "vfsub.vf", "__riscv_vfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_nxv1f64_f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsub_nxv1f64_f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.nxv1f64.f64.i64", fn(nxv1f64, nxv1f64, f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfsub.nxv1f64.nxv1f64.i64`, which becomes `vfsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.nxv1f64.nxv1f64.i64", "llvm.riscv.vfsub", "vfsub.vv", "__riscv_vfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_nxv1f64_nxv1f64_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv1f64, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsub_nxv1f64_nxv1f64_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfsub.nxv2f32.f32.i64`, which becomes `vfsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.nxv2f32.f32.i64", "llvm.riscv.vfsub", "vfsub.vf", "__riscv_vfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsub_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.nxv2f32.f32.i64", fn(nxv2f32, nxv2f32, f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfsub.nxv2f32.nxv2f32.i64`, which becomes `vfsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.nxv2f32.nxv2f32.i64", "llvm.riscv.vfsub", "vfsub.vv", "__riscv_vfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfsub_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsub_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfsub.nxv4f16.f16.i64`, which becomes `vfsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.nxv4f16.f16.i64", "llvm.riscv.vfsub", "vfsub.vf", "__riscv_vfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsub_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsub_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.nxv4f16.f16.i64", fn(nxv4f16, nxv4f16, f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfsub.nxv4f16.nxv4f16.i64`, which becomes `vfsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfsub.nxv4f16.nxv4f16.i64", "llvm.riscv.vfsub", "vfsub.vv", "__riscv_vfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfsub_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f16, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f16 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfsub_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfsub.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, nxv4f16, i64, i64) -> nxv4f16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.mask.nxv2f64.nxv2f32.f32.i64`, which becomes `vfwadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.mask.nxv2f64.nxv2f32.f32.i64", "llvm.riscv.vfwadd.mask", "vfwadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_mask_nxv2f64_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_mask_nxv2f64_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_mask_nxv2f64_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.mask.nxv2f64.nxv2f32.f32.i64", fn(nxv2f64, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.mask.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.mask.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwadd.mask", "vfwadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_mask_nxv2f64_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.mask.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.mask.nxv4f32.nxv4f16.f16.i64`, which becomes `vfwadd.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.mask.nxv4f32.nxv4f16.f16.i64", "llvm.riscv.vfwadd.mask", "vfwadd.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_mask_nxv4f32_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_mask_nxv4f32_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_mask_nxv4f32_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.mask.nxv4f32.nxv4f16.f16.i64", fn(nxv4f32, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.mask.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwadd.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.mask.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwadd.mask", "vfwadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_mask_nxv4f32_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.mask.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.nxv2f64.nxv2f32.f32.i64`, which becomes `vfwadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.nxv2f64.nxv2f32.f32.i64", "llvm.riscv.vfwadd", "vfwadd.vf", "__riscv_vfwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_nxv2f64_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_nxv2f64_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.nxv2f64.nxv2f32.f32.i64", fn(nxv2f64, nxv2f32, f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwadd", "vfwadd.vv", "__riscv_vfwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_nxv2f64_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_nxv2f64_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.nxv4f32.nxv4f16.f16.i64`, which becomes `vfwadd.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.nxv4f32.nxv4f16.f16.i64", "llvm.riscv.vfwadd", "vfwadd.vf", "__riscv_vfwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_nxv4f32_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_nxv4f32_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.nxv4f32.nxv4f16.f16.i64", fn(nxv4f32, nxv4f16, f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwadd.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwadd", "vfwadd.vv", "__riscv_vfwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_nxv4f32_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_nxv4f32_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.w.mask.nxv2f64.f32.i64`, which becomes `vfwadd.wf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.mask.nxv2f64.f32.i64", "llvm.riscv.vfwadd.w.mask", "vfwadd.wf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_w_mask_nxv2f64_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f64, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_w_mask_nxv2f64_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_w_mask_nxv2f64_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.mask.nxv2f64.f32.i64", fn(nxv2f64, nxv2f64, f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.w.mask.nxv2f64.nxv2f32.i64`, which becomes `vfwadd.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.mask.nxv2f64.nxv2f32.i64", "llvm.riscv.vfwadd.w.mask", "vfwadd.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_w_mask_nxv2f64_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f64, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_w_mask_nxv2f64_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_w_mask_nxv2f64_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.mask.nxv2f64.nxv2f32.i64", fn(nxv2f64, nxv2f64, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.w.mask.nxv4f32.f16.i64`, which becomes `vfwadd.wf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.mask.nxv4f32.f16.i64", "llvm.riscv.vfwadd.w.mask", "vfwadd.wf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_w_mask_nxv4f32_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f32, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_w_mask_nxv4f32_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_w_mask_nxv4f32_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.mask.nxv4f32.f16.i64", fn(nxv4f32, nxv4f32, f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.w.mask.nxv4f32.nxv4f16.i64`, which becomes `vfwadd.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.mask.nxv4f32.nxv4f16.i64", "llvm.riscv.vfwadd.w.mask", "vfwadd.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_w_mask_nxv4f32_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f32, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwadd_w_mask_nxv4f32_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwadd_w_mask_nxv4f32_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.mask.nxv4f32.nxv4f16.i64", fn(nxv4f32, nxv4f32, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwadd.w.nxv2f64.f32.i64`, which becomes `vfwadd.wf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.nxv2f64.f32.i64", "llvm.riscv.vfwadd.w", "vfwadd.wf", "__riscv_vfwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_w_nxv2f64_f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f64, a2: f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_w_nxv2f64_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.nxv2f64.f32.i64", fn(nxv2f64, nxv2f64, f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.w.nxv2f64.nxv2f32.i64`, which becomes `vfwadd.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.nxv2f64.nxv2f32.i64", "llvm.riscv.vfwadd.w", "vfwadd.wv", "__riscv_vfwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwadd_w_nxv2f64_nxv2f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f64, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_w_nxv2f64_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.nxv2f64.nxv2f32.i64", fn(nxv2f64, nxv2f64, nxv2f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.w.nxv4f32.f16.i64`, which becomes `vfwadd.wf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.nxv4f32.f16.i64", "llvm.riscv.vfwadd.w", "vfwadd.wf", "__riscv_vfwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_w_nxv4f32_f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f32, a2: F16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_w_nxv4f32_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.nxv4f32.f16.i64", fn(nxv4f32, nxv4f32, f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfwadd.w.nxv4f32.nxv4f16.i64`, which becomes `vfwadd.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwadd.w.nxv4f32.nxv4f16.i64", "llvm.riscv.vfwadd.w", "vfwadd.wv", "__riscv_vfwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwadd_w_nxv4f32_nxv4f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f32, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwadd_w_nxv4f32_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwadd.w.nxv4f32.nxv4f16.i64", fn(nxv4f32, nxv4f32, nxv4f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwcvt.f.f.v.mask.nxv2f64.nxv2f32.i64`, which becomes `vfwcvt.f.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.f.v.mask.nxv2f64.nxv2f32.i64", "llvm.riscv.vfwcvt.f.f.v.mask", "vfwcvt.f.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_f_v_mask_nxv2f64_nxv2f32_i64<const IMM4: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_f_v_mask_nxv2f64_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.f.v.mask.nxv2f64.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2i1, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.f.v.mask.nxv4f32.nxv4f16.i64`, which becomes `vfwcvt.f.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.f.v.mask.nxv4f32.nxv4f16.i64", "llvm.riscv.vfwcvt.f.f.v.mask", "vfwcvt.f.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vfwcvt_f_f_v_mask_nxv4f32_nxv4f16_i64<const IMM4: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_f_v_mask_nxv4f32_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.f.v.mask.nxv4f32.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4i1, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.f.v.nxv2f64.nxv2f32.i64`, which becomes `vfwcvt.f.f.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.f.v.nxv2f64.nxv2f32.i64", "llvm.riscv.vfwcvt.f.f.v", "vfwcvt.f.f.v", "__riscv_vfwcvt_f_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_f_v_nxv2f64_nxv2f32_i64(a0: nxv2f64, a1: nxv2f32, a2: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.f.v.nxv2f64.nxv2f32.i64", fn(nxv2f64, nxv2f32, i64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.f.f.v.nxv4f32.nxv4f16.i64`, which becomes `vfwcvt.f.f.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfhmin`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.f.v.nxv4f32.nxv4f16.i64", "llvm.riscv.vfwcvt.f.f.v", "vfwcvt.f.f.v", "__riscv_vfwcvt_f_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfhmin")]
pub unsafe fn vfwcvt_f_f_v_nxv4f32_nxv4f16_i64(a0: nxv4f32, a1: nxv4f16, a2: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.f.v.nxv4f32.nxv4f16.i64", fn(nxv4f32, nxv4f16, i64) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.f.x.v.mask.nxv2f64.nxv2i32.i64`, which becomes `vfwcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.x.v.mask.nxv2f64.nxv2i32.i64", "llvm.riscv.vfwcvt.f.x.v.mask", "vfwcvt.f.x.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_x_v_mask_nxv2f64_nxv2i32_i64<const IMM4: i64>(a0: nxv2f64, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_x_v_mask_nxv2f64_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.x.v.mask.nxv2f64.nxv2i32.i64", fn(nxv2f64, nxv2i32, nxv2i1, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.x.v.mask.nxv4f32.nxv4i16.i64`, which becomes `vfwcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.x.v.mask.nxv4f32.nxv4i16.i64", "llvm.riscv.vfwcvt.f.x.v.mask", "vfwcvt.f.x.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_x_v_mask_nxv4f32_nxv4i16_i64<const IMM4: i64>(a0: nxv4f32, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_x_v_mask_nxv4f32_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.x.v.mask.nxv4f32.nxv4i16.i64", fn(nxv4f32, nxv4i16, nxv4i1, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.x.v.mask.nxv8f16.nxv8i8.i64`, which becomes `vfwcvt.f.x.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.x.v.mask.nxv8f16.nxv8i8.i64", "llvm.riscv.vfwcvt.f.x.v.mask", "vfwcvt.f.x.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_f_x_v_mask_nxv8f16_nxv8i8_i64<const IMM4: i64>(a0: nxv8f16, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_x_v_mask_nxv8f16_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.x.v.mask.nxv8f16.nxv8i8.i64", fn(nxv8f16, nxv8i8, nxv8i1, i64, i64) -> nxv8f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.x.v.nxv2f64.nxv2i32.i64`, which becomes `vfwcvt.f.x.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_x_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.x.v.nxv2f64.nxv2i32.i64", "llvm.riscv.vfwcvt.f.x.v", "vfwcvt.f.x.v", "__riscv_vfwcvt_f_x_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_x_v_nxv2f64_nxv2i32_i64(a0: nxv2f64, a1: nxv2i32, a2: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.x.v.nxv2f64.nxv2i32.i64", fn(nxv2f64, nxv2i32, i64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.f.x.v.nxv4f32.nxv4i16.i64`, which becomes `vfwcvt.f.x.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_x_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.x.v.nxv4f32.nxv4i16.i64", "llvm.riscv.vfwcvt.f.x.v", "vfwcvt.f.x.v", "__riscv_vfwcvt_f_x_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_x_v_nxv4f32_nxv4i16_i64(a0: nxv4f32, a1: nxv4i16, a2: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.x.v.nxv4f32.nxv4i16.i64", fn(nxv4f32, nxv4i16, i64) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.f.x.v.nxv8f16.nxv8i8.i64`, which becomes `vfwcvt.f.x.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_x_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.x.v.nxv8f16.nxv8i8.i64", "llvm.riscv.vfwcvt.f.x.v", "vfwcvt.f.x.v", "__riscv_vfwcvt_f_x_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_f_x_v_nxv8f16_nxv8i8_i64(a0: nxv8f16, a1: nxv8i8, a2: i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.x.v.nxv8f16.nxv8i8.i64", fn(nxv8f16, nxv8i8, i64) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.f.xu.v.mask.nxv2f64.nxv2i32.i64`, which becomes `vfwcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.xu.v.mask.nxv2f64.nxv2i32.i64", "llvm.riscv.vfwcvt.f.xu.v.mask", "vfwcvt.f.xu.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_xu_v_mask_nxv2f64_nxv2i32_i64<const IMM4: i64>(a0: nxv2f64, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_xu_v_mask_nxv2f64_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.xu.v.mask.nxv2f64.nxv2i32.i64", fn(nxv2f64, nxv2i32, nxv2i1, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.xu.v.mask.nxv4f32.nxv4i16.i64`, which becomes `vfwcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.xu.v.mask.nxv4f32.nxv4i16.i64", "llvm.riscv.vfwcvt.f.xu.v.mask", "vfwcvt.f.xu.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_xu_v_mask_nxv4f32_nxv4i16_i64<const IMM4: i64>(a0: nxv4f32, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_xu_v_mask_nxv4f32_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.xu.v.mask.nxv4f32.nxv4i16.i64", fn(nxv4f32, nxv4i16, nxv4i1, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.xu.v.mask.nxv8f16.nxv8i8.i64`, which becomes `vfwcvt.f.xu.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.xu.v.mask.nxv8f16.nxv8i8.i64", "llvm.riscv.vfwcvt.f.xu.v.mask", "vfwcvt.f.xu.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_f_xu_v_mask_nxv8f16_nxv8i8_i64<const IMM4: i64>(a0: nxv8f16, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8f16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_f_xu_v_mask_nxv8f16_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.xu.v.mask.nxv8f16.nxv8i8.i64", fn(nxv8f16, nxv8i8, nxv8i1, i64, i64) -> nxv8f16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.f.xu.v.nxv2f64.nxv2i32.i64`, which becomes `vfwcvt.f.xu.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_xu_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.xu.v.nxv2f64.nxv2i32.i64", "llvm.riscv.vfwcvt.f.xu.v", "vfwcvt.f.xu.v", "__riscv_vfwcvt_f_xu_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_xu_v_nxv2f64_nxv2i32_i64(a0: nxv2f64, a1: nxv2i32, a2: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.xu.v.nxv2f64.nxv2i32.i64", fn(nxv2f64, nxv2i32, i64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.f.xu.v.nxv4f32.nxv4i16.i64`, which becomes `vfwcvt.f.xu.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_xu_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.xu.v.nxv4f32.nxv4i16.i64", "llvm.riscv.vfwcvt.f.xu.v", "vfwcvt.f.xu.v", "__riscv_vfwcvt_f_xu_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_f_xu_v_nxv4f32_nxv4i16_i64(a0: nxv4f32, a1: nxv4i16, a2: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.xu.v.nxv4f32.nxv4i16.i64", fn(nxv4f32, nxv4i16, i64) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.f.xu.v.nxv8f16.nxv8i8.i64`, which becomes `vfwcvt.f.xu.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_f_xu_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.f.xu.v.nxv8f16.nxv8i8.i64", "llvm.riscv.vfwcvt.f.xu.v", "vfwcvt.f.xu.v", "__riscv_vfwcvt_f_xu_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_f_xu_v_nxv8f16_nxv8i8_i64(a0: nxv8f16, a1: nxv8i8, a2: i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.f.xu.v.nxv8f16.nxv8i8.i64", fn(nxv8f16, nxv8i8, i64) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.rtz.x.f.v.mask.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.x.f.v.mask.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.rtz.x.f.v.mask", "vfwcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_rtz_x_f_v_mask_nxv2i64_nxv2f32_i64<const IMM4: i64>(a0: nxv2i64, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_rtz_x_f_v_mask_nxv2i64_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.x.f.v.mask.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.rtz.x.f.v.mask.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.x.f.v.mask.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.rtz.x.f.v.mask", "vfwcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_rtz_x_f_v_mask_nxv4i32_nxv4f16_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_rtz_x_f_v_mask_nxv4i32_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.x.f.v.mask.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.rtz.x.f.v.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_rtz_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.x.f.v.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.rtz.x.f.v", "vfwcvt.rtz.x.f.v", "__riscv_vfwcvt_rtz_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_rtz_x_f_v_nxv2i64_nxv2f32_i64(a0: nxv2i64, a1: nxv2f32, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.x.f.v.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.rtz.x.f.v.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_rtz_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.x.f.v.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.rtz.x.f.v", "vfwcvt.rtz.x.f.v", "__riscv_vfwcvt_rtz_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_rtz_x_f_v_nxv4i32_nxv4f16_i64(a0: nxv4i32, a1: nxv4f16, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.x.f.v.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.rtz.xu.f.v.mask.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.xu.f.v.mask.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.rtz.xu.f.v.mask", "vfwcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_rtz_xu_f_v_mask_nxv2i64_nxv2f32_i64<const IMM4: i64>(a0: nxv2i64, a1: nxv2f32, a2: nxv2i1, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_rtz_xu_f_v_mask_nxv2i64_nxv2f32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.xu.f.v.mask.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.rtz.xu.f.v.mask.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.xu.f.v.mask.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.rtz.xu.f.v.mask", "vfwcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_rtz_xu_f_v_mask_nxv4i32_nxv4f16_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv4f16, a2: nxv4i1, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vfwcvt_rtz_xu_f_v_mask_nxv4i32_nxv4f16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.xu.f.v.mask.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vfwcvt.rtz.xu.f.v.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_rtz_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.xu.f.v.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.rtz.xu.f.v", "vfwcvt.rtz.xu.f.v", "__riscv_vfwcvt_rtz_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_rtz_xu_f_v_nxv2i64_nxv2f32_i64(a0: nxv2i64, a1: nxv2f32, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.xu.f.v.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.rtz.xu.f.v.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_rtz_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.rtz.xu.f.v.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.rtz.xu.f.v", "vfwcvt.rtz.xu.f.v", "__riscv_vfwcvt_rtz_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_rtz_xu_f_v_nxv4i32_nxv4f16_i64(a0: nxv4i32, a1: nxv4f16, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.rtz.xu.f.v.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfwcvt.x.f.v.mask.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.x.f.v.mask.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.x.f.v.mask", "vfwcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_x_f_v_mask_nxv2i64_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2i64, a1: nxv2f32, a2: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwcvt_x_f_v_mask_nxv2i64_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwcvt_x_f_v_mask_nxv2i64_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.x.f.v.mask.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwcvt.x.f.v.mask.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.x.f.v.mask.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.x.f.v.mask", "vfwcvt.rtz.x.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_x_f_v_mask_nxv4i32_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4i32, a1: nxv4f16, a2: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwcvt_x_f_v_mask_nxv4i32_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwcvt_x_f_v_mask_nxv4i32_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.x.f.v.mask.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwcvt.x.f.v.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.x.f.v.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.x.f.v", "vfwcvt.rtz.x.f.v", "__riscv_vfwcvt_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_x_f_v_nxv2i64_nxv2f32_i64<const IMM2: i64>(a0: nxv2i64, a1: nxv2f32, a3: i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfwcvt_x_f_v_nxv2i64_nxv2f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.x.f.v.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfwcvt.x.f.v.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.x.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_x_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.x.f.v.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.x.f.v", "vfwcvt.rtz.x.f.v", "__riscv_vfwcvt_x_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_x_f_v_nxv4i32_nxv4f16_i64<const IMM2: i64>(a0: nxv4i32, a1: nxv4f16, a3: i64) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfwcvt_x_f_v_nxv4i32_nxv4f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.x.f.v.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfwcvt.xu.f.v.mask.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.xu.f.v.mask.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.xu.f.v.mask", "vfwcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_xu_f_v_mask_nxv2i64_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2i64, a1: nxv2f32, a2: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwcvt_xu_f_v_mask_nxv2i64_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwcvt_xu_f_v_mask_nxv2i64_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.xu.f.v.mask.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwcvt.xu.f.v.mask.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.xu.f.v.mask.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.xu.f.v.mask", "vfwcvt.rtz.xu.f.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_xu_f_v_mask_nxv4i32_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4i32, a1: nxv4f16, a2: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwcvt_xu_f_v_mask_nxv4i32_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwcvt_xu_f_v_mask_nxv4i32_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.xu.f.v.mask.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwcvt.xu.f.v.nxv2i64.nxv2f32.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.xu.f.v.nxv2i64.nxv2f32.i64", "llvm.riscv.vfwcvt.xu.f.v", "vfwcvt.rtz.xu.f.v", "__riscv_vfwcvt_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwcvt_xu_f_v_nxv2i64_nxv2f32_i64<const IMM2: i64>(a0: nxv2i64, a1: nxv2f32, a3: i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfwcvt_xu_f_v_nxv2i64_nxv2f32_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.xu.f.v.nxv2i64.nxv2f32.i64", fn(nxv2i64, nxv2f32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfwcvt.xu.f.v.nxv4i32.nxv4f16.i64`, which becomes `vfwcvt.rtz.xu.f.v`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwcvt_xu_f_v`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwcvt.xu.f.v.nxv4i32.nxv4f16.i64", "llvm.riscv.vfwcvt.xu.f.v", "vfwcvt.rtz.xu.f.v", "__riscv_vfwcvt_xu_f_v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwcvt_xu_f_v_nxv4i32_nxv4f16_i64<const IMM2: i64>(a0: nxv4i32, a1: nxv4f16, a3: i64) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 == 7, "riscv::vfwcvt_xu_f_v_nxv4i32_nxv4f16_i64: IMM2 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwcvt.xu.f.v.nxv4i32.nxv4f16.i64", fn(nxv4i32, nxv4f16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vfwmacc.mask.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.mask.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwmacc.mask", "vfwmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmacc_mask_nxv2f64_f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmacc_mask_nxv2f64_f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmacc_mask_nxv2f64_f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.mask.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmacc.mask.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.mask.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwmacc.mask", "vfwmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmacc_mask_nxv2f64_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmacc_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmacc_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.mask.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmacc.mask.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.mask.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwmacc.mask", "vfwmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmacc_mask_nxv4f32_f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmacc_mask_nxv4f32_f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmacc_mask_nxv4f32_f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.mask.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmacc.mask.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.mask.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwmacc.mask", "vfwmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmacc_mask_nxv4f32_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmacc_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmacc_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.mask.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmacc.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwmacc", "vfwmacc.vf", "__riscv_vfwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmacc_nxv2f64_f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmacc_nxv2f64_f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmacc_nxv2f64_f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmacc.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwmacc", "vfwmacc.vv", "__riscv_vfwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmacc_nxv2f64_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmacc_nxv2f64_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmacc_nxv2f64_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmacc.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwmacc", "vfwmacc.vf", "__riscv_vfwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmacc_nxv4f32_f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmacc_nxv4f32_f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmacc_nxv4f32_f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmacc.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmacc.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwmacc", "vfwmacc.vv", "__riscv_vfwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmacc_nxv4f32_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmacc_nxv4f32_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmacc_nxv4f32_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmacc.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmsac.mask.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.mask.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwmsac.mask", "vfwmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmsac_mask_nxv2f64_f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmsac_mask_nxv2f64_f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmsac_mask_nxv2f64_f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.mask.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmsac.mask.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.mask.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwmsac.mask", "vfwmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmsac_mask_nxv2f64_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmsac_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmsac_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.mask.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmsac.mask.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.mask.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwmsac.mask", "vfwmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmsac_mask_nxv4f32_f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmsac_mask_nxv4f32_f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmsac_mask_nxv4f32_f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.mask.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmsac.mask.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.mask.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwmsac.mask", "vfwmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmsac_mask_nxv4f32_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmsac_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmsac_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.mask.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmsac.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwmsac", "vfwmsac.vf", "__riscv_vfwmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmsac_nxv2f64_f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmsac_nxv2f64_f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmsac_nxv2f64_f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmsac.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwmsac", "vfwmsac.vv", "__riscv_vfwmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmsac_nxv2f64_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmsac_nxv2f64_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmsac_nxv2f64_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmsac.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwmsac", "vfwmsac.vf", "__riscv_vfwmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmsac_nxv4f32_f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmsac_nxv4f32_f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmsac_nxv4f32_f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmsac.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmsac.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwmsac", "vfwmsac.vv", "__riscv_vfwmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmsac_nxv4f32_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmsac_nxv4f32_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwmsac_nxv4f32_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmsac.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwmul.mask.nxv2f64.nxv2f32.f32.i64`, which becomes `vfwmul.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.mask.nxv2f64.nxv2f32.f32.i64", "llvm.riscv.vfwmul.mask", "vfwmul.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmul_mask_nxv2f64_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmul_mask_nxv2f64_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmul_mask_nxv2f64_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.mask.nxv2f64.nxv2f32.f32.i64", fn(nxv2f64, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmul.mask.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.mask.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwmul.mask", "vfwmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmul_mask_nxv2f64_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmul_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmul_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.mask.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmul.mask.nxv4f32.nxv4f16.f16.i64`, which becomes `vfwmul.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.mask.nxv4f32.nxv4f16.f16.i64", "llvm.riscv.vfwmul.mask", "vfwmul.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmul_mask_nxv4f32_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmul_mask_nxv4f32_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmul_mask_nxv4f32_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.mask.nxv4f32.nxv4f16.f16.i64", fn(nxv4f32, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmul.mask.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwmul.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.mask.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwmul.mask", "vfwmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmul_mask_nxv4f32_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwmul_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwmul_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.mask.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwmul.nxv2f64.nxv2f32.f32.i64`, which becomes `vfwmul.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.nxv2f64.nxv2f32.f32.i64", "llvm.riscv.vfwmul", "vfwmul.vf", "__riscv_vfwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmul_nxv2f64_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmul_nxv2f64_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.nxv2f64.nxv2f32.f32.i64", fn(nxv2f64, nxv2f32, f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwmul.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwmul", "vfwmul.vv", "__riscv_vfwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwmul_nxv2f64_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmul_nxv2f64_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwmul.nxv4f32.nxv4f16.f16.i64`, which becomes `vfwmul.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.nxv4f32.nxv4f16.f16.i64", "llvm.riscv.vfwmul", "vfwmul.vf", "__riscv_vfwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmul_nxv4f32_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmul_nxv4f32_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.nxv4f32.nxv4f16.f16.i64", fn(nxv4f32, nxv4f16, f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfwmul.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwmul.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwmul", "vfwmul.vv", "__riscv_vfwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwmul_nxv4f32_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwmul_nxv4f32_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwmul.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwnmacc.mask.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwnmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.mask.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwnmacc.mask", "vfwnmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmacc_mask_nxv2f64_f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmacc_mask_nxv2f64_f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmacc_mask_nxv2f64_f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.mask.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmacc.mask.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwnmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.mask.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwnmacc.mask", "vfwnmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmacc_mask_nxv2f64_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmacc_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmacc_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.mask.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmacc.mask.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwnmacc.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.mask.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwnmacc.mask", "vfwnmacc.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmacc_mask_nxv4f32_f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmacc_mask_nxv4f32_f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmacc_mask_nxv4f32_f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.mask.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmacc.mask.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwnmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.mask.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwnmacc.mask", "vfwnmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmacc_mask_nxv4f32_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmacc_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmacc_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.mask.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmacc.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwnmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwnmacc", "vfwnmacc.vf", "__riscv_vfwnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmacc_nxv2f64_f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmacc_nxv2f64_f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmacc_nxv2f64_f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwnmacc.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwnmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwnmacc", "vfwnmacc.vv", "__riscv_vfwnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmacc_nxv2f64_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmacc_nxv2f64_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmacc_nxv2f64_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwnmacc.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwnmacc.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwnmacc", "vfwnmacc.vf", "__riscv_vfwnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmacc_nxv4f32_f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmacc_nxv4f32_f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmacc_nxv4f32_f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwnmacc.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwnmacc.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmacc.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwnmacc", "vfwnmacc.vv", "__riscv_vfwnmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmacc_nxv4f32_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmacc_nxv4f32_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmacc_nxv4f32_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmacc.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwnmsac.mask.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwnmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.mask.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwnmsac.mask", "vfwnmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmsac_mask_nxv2f64_f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmsac_mask_nxv2f64_f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmsac_mask_nxv2f64_f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.mask.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmsac.mask.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.mask.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwnmsac.mask", "vfwnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmsac_mask_nxv2f64_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmsac_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmsac_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.mask.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmsac.mask.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwnmsac.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.mask.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwnmsac.mask", "vfwnmsac.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmsac_mask_nxv4f32_f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmsac_mask_nxv4f32_f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmsac_mask_nxv4f32_f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.mask.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmsac.mask.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.mask.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwnmsac.mask", "vfwnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmsac_mask_nxv4f32_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwnmsac_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwnmsac_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.mask.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwnmsac.nxv2f64.f32.nxv2f32.i64`, which becomes `vfwnmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.nxv2f64.f32.nxv2f32.i64", "llvm.riscv.vfwnmsac", "vfwnmsac.vf", "__riscv_vfwnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmsac_nxv2f64_f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmsac_nxv2f64_f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmsac_nxv2f64_f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.nxv2f64.f32.nxv2f32.i64", fn(nxv2f64, f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwnmsac.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwnmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwnmsac", "vfwnmsac.vv", "__riscv_vfwnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwnmsac_nxv2f64_nxv2f32_nxv2f32_i64<const IMM3: i64, const IMM5: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmsac_nxv2f64_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmsac_nxv2f64_nxv2f32_nxv2f32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwnmsac.nxv4f32.f16.nxv4f16.i64`, which becomes `vfwnmsac.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.nxv4f32.f16.nxv4f16.i64", "llvm.riscv.vfwnmsac", "vfwnmsac.vf", "__riscv_vfwnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmsac_nxv4f32_f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: F16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmsac_nxv4f32_f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmsac_nxv4f32_f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.nxv4f32.f16.nxv4f16.i64", fn(nxv4f32, f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, transmute(a1), a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwnmsac.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwnmsac.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwnmsac.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwnmsac", "vfwnmsac.vv", "__riscv_vfwnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwnmsac_nxv4f32_nxv4f16_nxv4f16_i64<const IMM3: i64, const IMM5: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwnmsac_nxv4f32_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vfwnmsac_nxv4f32_nxv4f16_nxv4f16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwnmsac.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4, IMM5)
    }
}

/// `llvm.riscv.vfwredosum.mask.nxv1f64.nxv2f32.i64`, which becomes `vfwredosum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredosum.mask.nxv1f64.nxv2f32.i64", "llvm.riscv.vfwredosum.mask", "vfwredosum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwredosum_mask_nxv1f64_nxv2f32_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv2f32, a2: nxv1f64, a3: nxv2i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwredosum_mask_nxv1f64_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredosum.mask.nxv1f64.nxv2f32.i64", fn(nxv1f64, nxv2f32, nxv1f64, nxv2i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfwredosum.mask.nxv2f32.nxv4f16.i64`, which becomes `vfwredosum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredosum.mask.nxv2f32.nxv4f16.i64", "llvm.riscv.vfwredosum.mask", "vfwredosum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwredosum_mask_nxv2f32_nxv4f16_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv4f16, a2: nxv2f32, a3: nxv4i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwredosum_mask_nxv2f32_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredosum.mask.nxv2f32.nxv4f16.i64", fn(nxv2f32, nxv4f16, nxv2f32, nxv4i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfwredosum.nxv1f64.nxv2f32.i64`, which becomes `vfwredosum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwredosum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredosum.nxv1f64.nxv2f32.i64", "llvm.riscv.vfwredosum", "vfwredosum.vs", "__riscv_vfwredosum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwredosum_nxv1f64_nxv2f32_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv2f32, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwredosum_nxv1f64_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredosum.nxv1f64.nxv2f32.i64", fn(nxv1f64, nxv2f32, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwredosum.nxv2f32.nxv4f16.i64`, which becomes `vfwredosum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwredosum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredosum.nxv2f32.nxv4f16.i64", "llvm.riscv.vfwredosum", "vfwredosum.vs", "__riscv_vfwredosum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwredosum_nxv2f32_nxv4f16_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv4f16, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwredosum_nxv2f32_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredosum.nxv2f32.nxv4f16.i64", fn(nxv2f32, nxv4f16, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwredusum.mask.nxv1f64.nxv2f32.i64`, which becomes `vfwredusum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredusum.mask.nxv1f64.nxv2f32.i64", "llvm.riscv.vfwredusum.mask", "vfwredusum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwredusum_mask_nxv1f64_nxv2f32_i64<const IMM4: i64>(a0: nxv1f64, a1: nxv2f32, a2: nxv1f64, a3: nxv2i1, a5: i64) -> nxv1f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwredusum_mask_nxv1f64_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredusum.mask.nxv1f64.nxv2f32.i64", fn(nxv1f64, nxv2f32, nxv1f64, nxv2i1, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfwredusum.mask.nxv2f32.nxv4f16.i64`, which becomes `vfwredusum.vs`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredusum.mask.nxv2f32.nxv4f16.i64", "llvm.riscv.vfwredusum.mask", "vfwredusum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwredusum_mask_nxv2f32_nxv4f16_i64<const IMM4: i64>(a0: nxv2f32, a1: nxv4f16, a2: nxv2f32, a3: nxv4i1, a5: i64) -> nxv2f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwredusum_mask_nxv2f32_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredusum.mask.nxv2f32.nxv4f16.i64", fn(nxv2f32, nxv4f16, nxv2f32, nxv4i1, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5)
    }
}

/// `llvm.riscv.vfwredusum.nxv1f64.nxv2f32.i64`, which becomes `vfwredusum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwredusum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredusum.nxv1f64.nxv2f32.i64", "llvm.riscv.vfwredusum", "vfwredusum.vs", "__riscv_vfwredusum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwredusum_nxv1f64_nxv2f32_i64<const IMM3: i64>(a0: nxv1f64, a1: nxv2f32, a2: nxv1f64, a4: i64) -> nxv1f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwredusum_nxv1f64_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredusum.nxv1f64.nxv2f32.i64", fn(nxv1f64, nxv2f32, nxv1f64, i64, i64) -> nxv1f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwredusum.nxv2f32.nxv4f16.i64`, which becomes `vfwredusum.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwredusum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwredusum.nxv2f32.nxv4f16.i64", "llvm.riscv.vfwredusum", "vfwredusum.vs", "__riscv_vfwredusum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwredusum_nxv2f32_nxv4f16_i64<const IMM3: i64>(a0: nxv2f32, a1: nxv4f16, a2: nxv2f32, a4: i64) -> nxv2f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwredusum_nxv2f32_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwredusum.nxv2f32.nxv4f16.i64", fn(nxv2f32, nxv4f16, nxv2f32, i64, i64) -> nxv2f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.mask.nxv2f64.nxv2f32.f32.i64`, which becomes `vfwsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.mask.nxv2f64.nxv2f32.f32.i64", "llvm.riscv.vfwsub.mask", "vfwsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_mask_nxv2f64_nxv2f32_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_mask_nxv2f64_nxv2f32_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_mask_nxv2f64_nxv2f32_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.mask.nxv2f64.nxv2f32.f32.i64", fn(nxv2f64, nxv2f32, f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.mask.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.mask.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwsub.mask", "vfwsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_mask_nxv2f64_nxv2f32_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_mask_nxv2f64_nxv2f32_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.mask.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.mask.nxv4f32.nxv4f16.f16.i64`, which becomes `vfwsub.vf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.mask.nxv4f32.nxv4f16.f16.i64", "llvm.riscv.vfwsub.mask", "vfwsub.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_mask_nxv4f32_nxv4f16_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_mask_nxv4f32_nxv4f16_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_mask_nxv4f32_nxv4f16_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.mask.nxv4f32.nxv4f16.f16.i64", fn(nxv4f32, nxv4f16, f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.mask.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.mask.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwsub.mask", "vfwsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_mask_nxv4f32_nxv4f16_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_mask_nxv4f32_nxv4f16_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.mask.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.nxv2f64.nxv2f32.f32.i64`, which becomes `vfwsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.nxv2f64.nxv2f32.f32.i64", "llvm.riscv.vfwsub", "vfwsub.vf", "__riscv_vfwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_nxv2f64_nxv2f32_f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f32, a2: f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_nxv2f64_nxv2f32_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.nxv2f64.nxv2f32.f32.i64", fn(nxv2f64, nxv2f32, f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.nxv2f64.nxv2f32.nxv2f32.i64`, which becomes `vfwsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.nxv2f64.nxv2f32.nxv2f32.i64", "llvm.riscv.vfwsub", "vfwsub.vv", "__riscv_vfwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_nxv2f64_nxv2f32_nxv2f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f32, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_nxv2f64_nxv2f32_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.nxv2f64.nxv2f32.nxv2f32.i64", fn(nxv2f64, nxv2f32, nxv2f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.nxv4f32.nxv4f16.f16.i64`, which becomes `vfwsub.vf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.nxv4f32.nxv4f16.f16.i64", "llvm.riscv.vfwsub", "vfwsub.vf", "__riscv_vfwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_nxv4f32_nxv4f16_f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f16, a2: F16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_nxv4f32_nxv4f16_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.nxv4f32.nxv4f16.f16.i64", fn(nxv4f32, nxv4f16, f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.nxv4f32.nxv4f16.nxv4f16.i64`, which becomes `vfwsub.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.nxv4f32.nxv4f16.nxv4f16.i64", "llvm.riscv.vfwsub", "vfwsub.vv", "__riscv_vfwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_nxv4f32_nxv4f16_nxv4f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f16, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_nxv4f32_nxv4f16_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.nxv4f32.nxv4f16.nxv4f16.i64", fn(nxv4f32, nxv4f16, nxv4f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.w.mask.nxv2f64.f32.i64`, which becomes `vfwsub.wf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.mask.nxv2f64.f32.i64", "llvm.riscv.vfwsub.w.mask", "vfwsub.wf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_w_mask_nxv2f64_f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f64, a2: f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_w_mask_nxv2f64_f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_w_mask_nxv2f64_f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.mask.nxv2f64.f32.i64", fn(nxv2f64, nxv2f64, f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.w.mask.nxv2f64.nxv2f32.i64`, which becomes `vfwsub.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.mask.nxv2f64.nxv2f32.i64", "llvm.riscv.vfwsub.w.mask", "vfwsub.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_w_mask_nxv2f64_nxv2f32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2f64, a1: nxv2f64, a2: nxv2f32, a3: nxv2i1, a5: i64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_w_mask_nxv2f64_nxv2f32_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_w_mask_nxv2f64_nxv2f32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.mask.nxv2f64.nxv2f32.i64", fn(nxv2f64, nxv2f64, nxv2f32, nxv2i1, i64, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.w.mask.nxv4f32.f16.i64`, which becomes `vfwsub.wf`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.mask.nxv4f32.f16.i64", "llvm.riscv.vfwsub.w.mask", "vfwsub.wf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_w_mask_nxv4f32_f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f32, a2: F16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_w_mask_nxv4f32_f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_w_mask_nxv4f32_f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.mask.nxv4f32.f16.i64", fn(nxv4f32, nxv4f32, f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.w.mask.nxv4f32.nxv4f16.i64`, which becomes `vfwsub.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 4, 7
/// - `IMM6`: 0 to 3
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.mask.nxv4f32.nxv4f16.i64", "llvm.riscv.vfwsub.w.mask", "vfwsub.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_w_mask_nxv4f32_nxv4f16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4f32, a1: nxv4f32, a2: nxv4f16, a3: nxv4i1, a5: i64) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 4 || IMM4 == 7, "riscv::vfwsub_w_mask_nxv4f32_nxv4f16_i64: IMM4 must be 0 to 4, 7") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vfwsub_w_mask_nxv4f32_nxv4f16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.mask.nxv4f32.nxv4f16.i64", fn(nxv4f32, nxv4f32, nxv4f16, nxv4i1, i64, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vfwsub.w.nxv2f64.f32.i64`, which becomes `vfwsub.wf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.nxv2f64.f32.i64", "llvm.riscv.vfwsub.w", "vfwsub.wf", "__riscv_vfwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_w_nxv2f64_f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f64, a2: f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_w_nxv2f64_f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.nxv2f64.f32.i64", fn(nxv2f64, nxv2f64, f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.w.nxv2f64.nxv2f32.i64`, which becomes `vfwsub.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.nxv2f64.nxv2f32.i64", "llvm.riscv.vfwsub.w", "vfwsub.wv", "__riscv_vfwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfwsub_w_nxv2f64_nxv2f32_i64<const IMM3: i64>(a0: nxv2f64, a1: nxv2f64, a2: nxv2f32, a4: i64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_w_nxv2f64_nxv2f32_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.nxv2f64.nxv2f32.i64", fn(nxv2f64, nxv2f64, nxv2f32, i64, i64) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.w.nxv4f32.f16.i64`, which becomes `vfwsub.wf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.nxv4f32.f16.i64", "llvm.riscv.vfwsub.w", "vfwsub.wf", "__riscv_vfwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_w_nxv4f32_f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f32, a2: F16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_w_nxv4f32_f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.nxv4f32.f16.i64", fn(nxv4f32, nxv4f32, f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, transmute(a2), IMM3, a4)
    }
}

/// `llvm.riscv.vfwsub.w.nxv4f32.nxv4f16.i64`, which becomes `vfwsub.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 4, 7
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vfwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfwsub.w.nxv4f32.nxv4f16.i64", "llvm.riscv.vfwsub.w", "vfwsub.wv", "__riscv_vfwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vfwsub_w_nxv4f32_nxv4f16_i64<const IMM3: i64>(a0: nxv4f32, a1: nxv4f32, a2: nxv4f16, a4: i64) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 4 || IMM3 == 7, "riscv::vfwsub_w_nxv4f32_nxv4f16_i64: IMM3 must be 0 to 4, 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfwsub.w.nxv4f32.nxv4f16.i64", fn(nxv4f32, nxv4f32, nxv4f16, i64, i64) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}
