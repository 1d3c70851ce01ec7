// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.image.sample.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM4`: false or true
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.1d.nortn", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM4: bool, const IMM5: i32, const IMM6: i32>(a1: f32, a2: i32x8, a3: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_sample_1d_nortn_f32_v8i32_v4i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_sample_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, transmute(a2), transmute(a3), IMM4, IMM5, IMM6)
    }
}

/// `llvm.amdgcn.image.sample.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM4`: false or true
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.1d", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM4: bool, const IMM5: i32, const IMM6: i32>(a1: f32, a2: i32x8, a3: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_sample_1d_v4f32_f32_v8i32_v4i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_sample_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), transmute(a3), IMM4, IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.sample.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.1darray.nortn", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_1darray_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.1darray", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_1darray_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.2d.nortn", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_2d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.2d", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_2d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.2darray.nortn", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_2darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.2darray", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_2darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.3d.nortn", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_3d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.3d", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_3d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.b.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.1d.nortn", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_b_1d_nortn_f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_b_1d_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.b.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.1d", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_b_1d_v4f32_f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_b_1d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.b.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.1darray.nortn", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_1darray_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_1darray_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.b.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.1darray", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_1darray_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_1darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.b.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.2d.nortn", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_2d_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_2d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.b.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.2d", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.b.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.2darray.nortn", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_2darray_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_2darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.2darray", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.3d.nortn", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_3d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_3d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.3d", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_3d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_3d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.1d.nortn", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.1d", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.1darray.nortn", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.1darray", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.2d.nortn", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.2d", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.2darray.nortn", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.2darray", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.3d.nortn", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.3d", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.cube.nortn", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.cube", "image_sample_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.1d.nortn", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.1d", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.1darray.nortn", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.1darray", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.2d.nortn", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.2d", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.2darray.nortn", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.2darray", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.3d.nortn", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.3d", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.cube.nortn", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cl.o.cube", "image_sample_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.b.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cube.nortn", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cube_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cube_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.cube", "image_sample_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.1d.nortn", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_o_1d_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_o_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.b.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.1d", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_b_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_b_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.b.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.1darray.nortn", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.1darray", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.2d.nortn", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_o_2d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_o_2d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.b.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.2d", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.b.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.2darray.nortn", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.2darray", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.b.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.3d.nortn", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_o_3d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_o_3d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.3d", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.b.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.cube.nortn", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_o_cube_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_o_cube_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.b.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.b.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.b.o.cube", "image_sample_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_b_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.b.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.1d.nortn", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_c_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_c_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.c.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.1d", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_c_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_c_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.c.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.1darray.nortn", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.1darray", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.2d.nortn", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.2d", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.2darray.nortn", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.2darray", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.3d.nortn", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.3d", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.b.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.1d.nortn", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_b_1d_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_b_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.b.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.1d", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_b_1d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_b_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.b.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.1darray.nortn", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_1darray_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.b.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.1darray", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_1darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.b.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.2d.nortn", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_2d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_2d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.b.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.2d", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.b.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.2darray.nortn", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_2darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_2darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.2darray", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.3d.nortn", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_3d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_3d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.3d", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_3d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_3d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.1d.nortn", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.1d", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.1darray.nortn", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.1darray", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.2d.nortn", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.2d", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.2darray.nortn", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.2darray", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.3d.nortn", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.3d", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.cube.nortn", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.cube", "image_sample_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.1d", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.1darray", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.2d", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.2darray", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.3d", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cl.o.cube", "image_sample_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.c.b.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cube.nortn", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cube_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cube_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.cube", "image_sample_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.1d.nortn", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_o_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.1d", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_b_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_b_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.1darray.nortn", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.1darray", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.2d.nortn", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_o_2d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_o_2d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.2d", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.2darray.nortn", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.2darray", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.3d.nortn", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_o_3d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_o_3d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.3d", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.cube.nortn", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_o_cube_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_o_cube_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.b.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.b.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.b.o.cube", "image_sample_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.b.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.1d.nortn", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cd_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cd_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.1d", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cd_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cd_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.1darray.nortn", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cd_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cd_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.1darray", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cd_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cd_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.2d.nortn", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_cd_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_cd_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.2d", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_cd_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_cd_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.2darray.nortn", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.2darray", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.3d.nortn", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_cd_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_cd_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.3d", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_cd_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_cd_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.1d.nortn", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cd_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cd_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.1d", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.1darray", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.2d.nortn", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.2d", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.2darray", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.3d.nortn", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_cd_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_cd_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.3d", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.cube.nortn", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.cube", "image_sample_c_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.1d", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.1darray", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.2d", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.2darray", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM15`: false or true
/// - `IMM16`: 0
/// - `IMM17`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM15: bool, const IMM16: i32, const IMM17: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: i32x8, a14: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM16 == 0, "amdgcn::image_sample_c_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0") };
    const { check(IMM17 >= 0 && IMM17 <= 3, "amdgcn::image_sample_c_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM17 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, transmute(a13), transmute(a14), IMM15, IMM16, IMM17)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM15`: false or true
/// - `IMM16`: 0
/// - `IMM17`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.3d", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM15: bool, const IMM16: i32, const IMM17: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: i32x8, a14: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM16 == 0, "amdgcn::image_sample_c_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0") };
    const { check(IMM17 >= 0 && IMM17 <= 3, "amdgcn::image_sample_c_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM17 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, transmute(a13), transmute(a14), IMM15, IMM16, IMM17))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cl.o.cube", "image_sample_c_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cube.nortn", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.cube", "image_sample_c_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.1d.nortn", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cd_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cd_o_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.1d", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cd_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cd_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.1darray.nortn", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cd_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cd_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.1darray", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.2d.nortn", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_o_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_o_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.2d", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_cd_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_cd_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.2darray.nortn", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.2darray", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.3d.nortn", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_cd_o_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_cd_o_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.3d", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_cd_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_cd_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16))
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.cube.nortn", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_o_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_o_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.cd.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.cd.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cd.o.cube", "image_sample_c_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_c_cd_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cd_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_cd_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_cd_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cd.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.1d.nortn", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_cl_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_cl_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.1d", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_cl_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_cl_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.1darray.nortn", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cl_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cl_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.1darray", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cl_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cl_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.2d.nortn", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cl_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cl_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.2d", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cl_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cl_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.2darray.nortn", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.2darray", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.3d.nortn", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.3d", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.cube.nortn", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.cube", "image_sample_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.1d.nortn", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cl_o_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cl_o_1d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.1d", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cl_o_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cl_o_1d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.1darray.nortn", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_o_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_o_1darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.1darray", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_o_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_o_1darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.2d.nortn", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_o_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_o_2d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.2d", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.2darray.nortn", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cl_o_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cl_o_2darray_nortn_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.2darray", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.3d.nortn", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cl_o_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cl_o_3d_nortn_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.3d", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cl_o_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cl_o_3d_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.cube.nortn", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cl_o_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cl_o_cube_nortn_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.cl.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cl.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cl.o.cube", "image_sample_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cl_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cl.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cube.nortn", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.cube", "image_sample_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.d.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.1d.nortn", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_d_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_d_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.d.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.1d", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_d_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_d_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.d.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.1darray.nortn", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_d_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_d_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.d.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.1darray", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_d_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_d_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.d.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.2d.nortn", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_d_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_d_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.c.d.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.2d", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_d_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_d_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.c.d.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.2darray.nortn", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.d.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.2darray", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.d.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.3d.nortn", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_d_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_d_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.c.d.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.3d", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_d_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_d_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.1d.nortn", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_d_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_d_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.1d", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_d_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_d_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.1darray.nortn", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_d_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_d_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.1darray", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.2d.nortn", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.2d", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.2darray.nortn", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.2darray", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.3d.nortn", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_d_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_d_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.3d", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_d_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_d_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.cube.nortn", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.cube", "image_sample_c_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.1d", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.1darray", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_c_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_c_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.2d", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.2darray", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM15`: false or true
/// - `IMM16`: 0
/// - `IMM17`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM15: bool, const IMM16: i32, const IMM17: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: i32x8, a14: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM16 == 0, "amdgcn::image_sample_c_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0") };
    const { check(IMM17 >= 0 && IMM17 <= 3, "amdgcn::image_sample_c_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM17 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, transmute(a13), transmute(a14), IMM15, IMM16, IMM17)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM15`: false or true
/// - `IMM16`: 0
/// - `IMM17`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.3d", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM15: bool, const IMM16: i32, const IMM17: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: i32x8, a14: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM16 == 0, "amdgcn::image_sample_c_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0") };
    const { check(IMM17 >= 0 && IMM17 <= 3, "amdgcn::image_sample_c_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM17 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, transmute(a13), transmute(a14), IMM15, IMM16, IMM17))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cl.o.cube", "image_sample_c_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_c_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_c_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.c.d.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cube.nortn", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.d.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.cube", "image_sample_c_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.1d.nortn", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_d_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_d_o_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.1d", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_d_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_d_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.1darray.nortn", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_d_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_d_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.1darray", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_d_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_d_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.2d.nortn", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_o_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_o_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.2d", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_c_d_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_c_d_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.2darray.nortn", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.2darray", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.3d.nortn", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_d_o_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_d_o_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16)
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.3d", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_c_d_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_c_d_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16))
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.cube.nortn", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_o_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_o_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.c.d.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_c_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.d.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.d.o.cube", "image_sample_c_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_d_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_d_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_c_d_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_c_d_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.d.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.c.l.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.1d.nortn", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_l_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_l_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.l.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.1d", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_l_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_l_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.l.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.1darray.nortn", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_l_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_l_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.l.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.1darray", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_l_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_l_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.l.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.2d.nortn", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_l_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_l_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.l.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.2d", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_l_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_l_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.l.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.2darray.nortn", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.l.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.2darray", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.l.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.3d.nortn", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.l.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.3d", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.l.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.cube.nortn", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.l.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.cube", "image_sample_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.1d.nortn", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_l_o_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_l_o_1d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.1d", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_l_o_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_l_o_1d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.1darray.nortn", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_o_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_o_1darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.1darray", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_o_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_o_1darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.2d.nortn", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_o_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_o_2d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.2d", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_l_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_l_o_2d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.2darray.nortn", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_l_o_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_l_o_2darray_nortn_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.2darray", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.3d.nortn", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_l_o_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_l_o_3d_nortn_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.3d", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_l_o_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_l_o_3d_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.cube.nortn", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_l_o_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_l_o_cube_nortn_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.c.l.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.l.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.l.o.cube", "image_sample_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_l_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_l_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_c_l_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_c_l_o_cube_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.l.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.1d.nortn", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_c_lz_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_c_lz_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.1d", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_c_lz_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_c_lz_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.1darray.nortn", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_lz_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_lz_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.1darray", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_lz_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_lz_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.2d.nortn", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_lz_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_lz_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.2d", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_lz_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_lz_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.2darray.nortn", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.2darray", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.3d.nortn", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.3d", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.cube.nortn", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.cube", "image_sample_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.1d.nortn", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_lz_o_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_lz_o_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.1d", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_lz_o_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_lz_o_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.1darray.nortn", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_o_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_o_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.1darray", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_o_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_o_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.2d.nortn", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_o_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_o_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.2d", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.2darray.nortn", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_lz_o_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_lz_o_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.2darray", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.3d.nortn", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_lz_o_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_lz_o_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.3d", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_lz_o_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_lz_o_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.cube.nortn", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_lz_o_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_lz_o_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.lz.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.c.lz.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.lz.o.cube", "image_sample_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_lz_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.lz.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.1d.nortn", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_o_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_o_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.c.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.1d", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_c_o_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_c_o_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.c.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.1darray.nortn", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_o_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_o_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.1darray", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_o_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_o_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.2d.nortn", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_o_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_o_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.c.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.2d", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_c_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_c_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.c.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.2darray.nortn", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_o_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_o_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.2darray", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.3d.nortn", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_o_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_o_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.3d", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_o_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_o_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.c.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.cube.nortn", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_o_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_o_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.c.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.c.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.c.o.cube", "image_sample_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_c_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_c_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_c_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_c_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.c.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.cd.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.1d.nortn", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cd_1d_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cd_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.cd.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.1d", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cd_1d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cd_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.cd.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.1darray.nortn", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cd_1darray_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cd_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cd.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.1darray", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cd_1darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cd_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cd.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.2d.nortn", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_cd_2d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_cd_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.cd.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.2d", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_cd_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_cd_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.cd.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.2darray.nortn", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_2darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.cd.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.2darray", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.cd.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.3d.nortn", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_cd_3d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_cd_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.cd.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.3d", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_cd_3d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_cd_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.1d.nortn", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cd_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cd_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.1d", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.1darray.nortn", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.1darray", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.2d.nortn", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.2d", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.2darray.nortn", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.2darray", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.3d.nortn", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_cd_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_cd_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.3d", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.cube.nortn", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.cube", "image_sample_cd_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.1d.nortn", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.1d", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.1darray", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.2d.nortn", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.2d", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.2darray", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.3d.nortn", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.3d", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16))
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.cube.nortn", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.cd.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cl.o.cube", "image_sample_cd_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.cd.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cube.nortn", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_cube_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.cd.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.cube", "image_sample_cd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.cd.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.1d.nortn", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cd_o_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cd_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cd.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.1d", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cd_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cd_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cd.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.1darray.nortn", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cd_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cd_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.cd.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.1darray", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.cd.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.2d.nortn", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_o_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_o_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.cd.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.2d", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_cd_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_cd_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.cd.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.2darray.nortn", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.cd.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.2darray", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.cd.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.3d.nortn", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_cd_o_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_cd_o_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.cd.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.3d", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_cd_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_cd_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.cd.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.cube.nortn", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_o_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_o_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.cd.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_cd_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.cd.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cd.o.cube", "image_sample_cd_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_sample_cd_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cd_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_cd_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_cd_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cd.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.cl.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.1d.nortn", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_cl_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_cl_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.cl.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.1d", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_cl_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_cl_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.cl.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.1darray.nortn", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cl_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cl_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.cl.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.1darray", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cl_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cl_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.cl.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.2d.nortn", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cl_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cl_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.cl.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.2d", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cl_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cl_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.cl.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.2darray.nortn", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cl.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.2darray", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cl.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.3d.nortn", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cl.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.3d", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cl.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.cube.nortn", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cl.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.cube", "image_sample_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cl.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.1d.nortn", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cl_o_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cl_o_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.cl.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.1d", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cl_o_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cl_o_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.cl.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.1darray.nortn", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_o_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_o_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cl.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.1darray", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_o_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_o_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cl.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.2d.nortn", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_o_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_o_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.cl.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.2d", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.cl.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.2darray.nortn", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cl_o_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cl_o_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.cl.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.2darray", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.cl.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.3d.nortn", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cl_o_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cl_o_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.cl.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.3d", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cl_o_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cl_o_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.cl.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.cube.nortn", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cl_o_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cl_o_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.cl.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cl.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cl.o.cube", "image_sample_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cl_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cl.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cube.nortn", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cube_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.cube", "image_sample"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_cube_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.d.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.1d.nortn", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_d_1d_nortn_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_d_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.d.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.1d", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_d_1d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_d_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.d.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.1darray.nortn", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_d_1darray_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_d_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.d.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.1darray", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_d_1darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_d_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.d.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.2d.nortn", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_d_2d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_d_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.d.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.2d", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_d_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_d_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.d.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.2darray.nortn", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_2darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.d.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.2darray", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.d.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.3d.nortn", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_d_3d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_d_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.d.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.3d", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_d_3d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_d_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.1d.nortn", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_d_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_d_cl_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.1d", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_d_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_d_cl_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.1darray.nortn", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_d_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_d_cl_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.1darray", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.2d.nortn", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_cl_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.2d", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.2darray.nortn", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_cl_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.2darray", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.3d.nortn", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_d_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_d_cl_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.3d", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_d_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_d_cl_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.cube.nortn", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_cl_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.cube", "image_sample_d_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.1d.nortn", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.1d", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.1darray.nortn", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.1darray", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM10 == 0, "amdgcn::image_sample_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_sample_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.2d.nortn", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.2d", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.2darray.nortn", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.2darray", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.3d.nortn", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM14`: false or true
/// - `IMM15`: 0
/// - `IMM16`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.3d", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM14: bool, const IMM15: i32, const IMM16: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32x8, a13: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM15 == 0, "amdgcn::image_sample_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0") };
    const { check(IMM16 >= 0 && IMM16 <= 3, "amdgcn::image_sample_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM16 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, transmute(a12), transmute(a13), IMM14, IMM15, IMM16))
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.cube.nortn", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14)
    }
}

/// `llvm.amdgcn.image.sample.d.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM12`: false or true
/// - `IMM13`: 0
/// - `IMM14`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cl.o.cube", "image_sample_d_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM12: bool, const IMM13: i32, const IMM14: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32x8, a11: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM13 == 0, "amdgcn::image_sample_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0") };
    const { check(IMM14 >= 0 && IMM14 <= 3, "amdgcn::image_sample_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, transmute(a10), transmute(a11), IMM12, IMM13, IMM14))
    }
}

/// `llvm.amdgcn.image.sample.d.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cube.nortn", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_cube_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.d.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.cube", "image_sample_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.d.o.1d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.1d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.1d.nortn", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_1d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_1d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_d_o_1d_nortn_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_d_o_1d_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.1d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.d.o.1d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.1d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.1d", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_1d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_d_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_d_o_1d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.1d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.d.o.1darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.1darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.1darray.nortn", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_1darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_d_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_d_o_1darray_nortn_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.1darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.d.o.1darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.1darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.1darray", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_1darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_d_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_d_o_1darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.1darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.d.o.2d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.2d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.2d.nortn", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_2d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_2d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_o_2d_nortn_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_o_2d_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.2d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12)
    }
}

/// `llvm.amdgcn.image.sample.d.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.2d", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM11 == 0, "amdgcn::image_sample_d_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_sample_d_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.sample.d.o.2darray.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.2darray.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.2darray.nortn", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_2darray_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_o_2darray_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.2darray.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.d.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.2darray", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.d.o.3d.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.3d.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.3d.nortn", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_3d_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_3d_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_d_o_3d_nortn_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_d_o_3d_nortn_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.3d.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15)
    }
}

/// `llvm.amdgcn.image.sample.d.o.3d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM13`: false or true
/// - `IMM14`: 0
/// - `IMM15`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.3d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.3d", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_3d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM13: bool, const IMM14: i32, const IMM15: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: i32x8, a12: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM14 == 0, "amdgcn::image_sample_d_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM14 must be 0") };
    const { check(IMM15 >= 0 && IMM15 <= 3, "amdgcn::image_sample_d_o_3d_v4f32_f32_f32_v8i32_v4i32: IMM15 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.3d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, transmute(a11), transmute(a12), IMM13, IMM14, IMM15))
    }
}

/// `llvm.amdgcn.image.sample.d.o.cube.nortn.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.cube.nortn.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.cube.nortn", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_cube_nortn_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_cube_nortn_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_o_cube_nortn_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_o_cube_nortn_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.cube.nortn.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13)
    }
}

/// `llvm.amdgcn.image.sample.d.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_sample_d_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM11`: false or true
/// - `IMM12`: 0
/// - `IMM13`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.d.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.d.o.cube", "image_sample_d_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_d_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM11: bool, const IMM12: i32, const IMM13: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32x8, a10: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_d_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM12 == 0, "amdgcn::image_sample_d_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0") };
    const { check(IMM13 >= 0 && IMM13 <= 3, "amdgcn::image_sample_d_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM13 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.d.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, a8, transmute(a9), transmute(a10), IMM11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.image.sample.l.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.1d.nortn", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_l_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_l_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.l.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.1d", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_l_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_l_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.l.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.1darray.nortn", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_l_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_l_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.l.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.1darray", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_l_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_l_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.l.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.2d.nortn", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_l_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_l_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.l.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.2d", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_l_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_l_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.l.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.2darray.nortn", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.l.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.2darray", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.l.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.3d.nortn", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.l.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.3d", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.l.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.cube.nortn", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.l.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.cube", "image_sample_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.l.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.1d.nortn", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_l_o_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_l_o_1d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.l.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.1d", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_l_o_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_l_o_1d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.l.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.1darray.nortn", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_o_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_o_1darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.l.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.1darray", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_o_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_o_1darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.l.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.2d.nortn", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_o_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_o_2d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.l.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.2d", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_l_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_l_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.l.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.2darray.nortn", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_l_o_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_l_o_2darray_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.l.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.2darray", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.l.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.3d.nortn", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_l_o_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_l_o_3d_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.l.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.3d", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_l_o_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_l_o_3d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.l.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.cube.nortn", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_l_o_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_l_o_cube_nortn_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10)
    }
}

/// `llvm.amdgcn.image.sample.l.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.l.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.l.o.cube", "image_sample_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_l_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_l_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM9 == 0, "amdgcn::image_sample_l_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_sample_l_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.l.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.sample.lz.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM4`: false or true
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.1d.nortn", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM4: bool, const IMM5: i32, const IMM6: i32>(a1: f32, a2: i32x8, a3: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_sample_lz_1d_nortn_f32_v8i32_v4i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_sample_lz_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.1d.nortn.f32.v8i32.v4i32", fn(i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, transmute(a2), transmute(a3), IMM4, IMM5, IMM6)
    }
}

/// `llvm.amdgcn.image.sample.lz.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM4`: false or true
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.1d", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM4: bool, const IMM5: i32, const IMM6: i32>(a1: f32, a2: i32x8, a3: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_sample_lz_1d_v4f32_f32_v8i32_v4i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_sample_lz_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), transmute(a3), IMM4, IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.sample.lz.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.1darray.nortn", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_lz_1darray_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_lz_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.1darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.lz.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.1darray", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_lz_1darray_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_lz_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.lz.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.2d.nortn", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_lz_2d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_lz_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.2d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.2d", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_lz_2d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_lz_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.lz.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.2darray.nortn", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_2darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.2darray.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.lz.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.2darray", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_2darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.lz.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.3d.nortn", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_3d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.3d.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.lz.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.3d", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_3d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.lz.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.cube.nortn", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_cube_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.cube.nortn.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.lz.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.cube", "image_sample_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_cube_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.lz.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.1d.nortn", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: i32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_lz_o_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_lz_o_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.lz.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.1d", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: i32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_lz_o_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_lz_o_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.lz.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.1darray.nortn", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_o_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_o_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.lz.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.1darray", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_o_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_o_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.lz.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.2d.nortn", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_o_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_o_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.lz.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.2d", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.lz.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.2darray.nortn", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_lz_o_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_lz_o_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.lz.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.2darray", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.lz.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.3d.nortn", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_lz_o_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_lz_o_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.lz.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.3d", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_lz_o_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_lz_o_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.lz.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.cube.nortn", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_lz_o_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_lz_o_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.lz.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.sample.lz.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.lz.o.cube", "image_sample_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_lz_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.lz.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.o.1d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.1d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.1d.nortn", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_1d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: i32, a2: f32, a3: i32x8, a4: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_1d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_o_1d_nortn_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_o_1d_nortn_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.1d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.sample.o.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.1d", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: i32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_sample_o_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_sample_o_1d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.1d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.sample.o.1darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.1darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.1darray.nortn", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_1darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_1darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_o_1darray_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_o_1darray_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.1darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.o.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.1darray", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_o_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_o_1darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.1darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.o.2d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.2d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.2d.nortn", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_2d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_2d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_o_2d_nortn_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_o_2d_nortn_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.2d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.sample.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.2d", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_sample_o_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_sample_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.sample.o.2darray.nortn.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.2darray.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.2darray.nortn", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_2darray_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_2darray_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_o_2darray_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_o_2darray_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.2darray.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.2darray", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_o_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.o.3d.nortn.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.3d.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.3d.nortn", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_3d_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_3d_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_o_3d_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_o_3d_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.3d.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.o.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.3d", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_o_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_o_3d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.3d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.sample.o.cube.nortn.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.cube.nortn.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.cube.nortn", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_cube_nortn_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_cube_nortn_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_o_cube_nortn_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_o_cube_nortn_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.cube.nortn.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> ());
        intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9)
    }
}

/// `llvm.amdgcn.image.sample.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_sample_o`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.sample.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.sample.o.cube", "image_sample_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_sample_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_sample_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM8 == 0, "amdgcn::image_sample_o_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_sample_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.sample.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}
