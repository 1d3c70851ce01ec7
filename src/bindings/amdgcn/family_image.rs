// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.image.bvh8.intersect.ray`, which becomes `image_bvh8_intersect_ray`. Needs `nightly`.
///
/// - Only on: gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.bvh8.intersect.ray"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn image_bvh8_intersect_ray(a0: i64, a1: f32, a2: i8, a3: f32x3, a4: f32x3, a5: i32, a6: i32x4) -> (i32x10, f32x3, f32x3) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 10>, Simd<f32, 3>, Simd<f32, 3>);
        link!("llvm.amdgcn.image.bvh8.intersect.ray", fn(i64, f32, i8, Simd<f32, 3>, Simd<f32, 3>, i32, Simd<i32, 4>) -> Results);
        let r = intrinsic(a0, a1, a2, transmute(a3), transmute(a4), a5, transmute(a6));
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.amdgcn.image.bvh.dual.intersect.ray`, which becomes `image_bvh_dual_intersect_ray`. Needs `nightly`.
///
/// - Only on: gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.bvh.dual.intersect.ray"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn image_bvh_dual_intersect_ray(a0: i64, a1: f32, a2: i8, a3: f32x3, a4: f32x3, a5: i32x2, a6: i32x4) -> (i32x10, f32x3, f32x3) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 10>, Simd<f32, 3>, Simd<f32, 3>);
        link!("llvm.amdgcn.image.bvh.dual.intersect.ray", fn(i64, f32, i8, Simd<f32, 3>, Simd<f32, 3>, Simd<i32, 2>, Simd<i32, 4>) -> Results);
        let r = intrinsic(a0, a1, a2, transmute(a3), transmute(a4), transmute(a5), transmute(a6));
        (transmute(r.0), transmute(r.1), transmute(r.2))
    }
}

/// `llvm.amdgcn.image.bvh.intersect.ray.i32.v3f32`, which becomes `image_bvh_intersect_ray`. Needs `nightly`.
///
/// - Only on: gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.bvh.intersect.ray.i32.v3f32", "llvm.amdgcn.image.bvh.intersect.ray", "image_bvh_intersect_ray"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_bvh_intersect_ray_i32_v3f32(a0: i32, a1: f32, a2: f32x3, a3: f32x3, a4: f32x3, a5: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.bvh.intersect.ray.i32.v3f32", fn(i32, f32, Simd<f32, 3>, Simd<f32, 3>, Simd<f32, 3>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), transmute(a3), transmute(a4), transmute(a5)))
    }
}

/// `llvm.amdgcn.image.bvh.intersect.ray.i64.v3f32`, which becomes `image_bvh64_intersect_ray`. Needs `nightly`.
///
/// - Only on: gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.bvh.intersect.ray.i64.v3f32", "llvm.amdgcn.image.bvh.intersect.ray", "image_bvh64_intersect_ray"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_bvh_intersect_ray_i64_v3f32(a0: i64, a1: f32, a2: f32x3, a3: f32x3, a4: f32x3, a5: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.bvh.intersect.ray.i64.v3f32", fn(i64, f32, Simd<f32, 3>, Simd<f32, 3>, Simd<f32, 3>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), transmute(a3), transmute(a4), transmute(a5)))
    }
}

/// `llvm.amdgcn.image.getlod.1d.v4f32.f32.v8i32.v4i32`, which becomes `image_get_lod`. Needs `nightly`.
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
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.image.getlod.1d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.getlod.1d", "image_get_lod"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getlod_1d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM4: bool, const IMM5: i32, const IMM6: i32>(a1: f32, a2: i32x8, a3: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getlod_1d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_getlod_1d_v4f32_f32_v8i32_v4i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_getlod_1d_v4f32_f32_v8i32_v4i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getlod.1d.v4f32.f32.v8i32.v4i32", fn(i32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), transmute(a3), IMM4, IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.getlod.1darray.v4f32.f32.v8i32.v4i32`, which becomes `image_get_lod`. Needs `nightly`.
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
#[doc(alias("llvm.amdgcn.image.getlod.1darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.getlod.1darray", "image_get_lod"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getlod_1darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getlod_1darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_getlod_1darray_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_getlod_1darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getlod.1darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.getlod.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_get_lod`. Needs `nightly`.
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
#[doc(alias("llvm.amdgcn.image.getlod.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.getlod.2d", "image_get_lod"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getlod_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getlod_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_getlod_2d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_getlod_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getlod.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.getlod.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_get_lod`. Needs `nightly`.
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
#[doc(alias("llvm.amdgcn.image.getlod.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.getlod.2darray", "image_get_lod"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getlod_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getlod_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_getlod_2darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_getlod_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getlod.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.getlod.3d.v4f32.f32.v8i32.v4i32`, which becomes `image_get_lod`. Needs `nightly`.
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
#[doc(alias("llvm.amdgcn.image.getlod.3d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.getlod.3d", "image_get_lod"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getlod_3d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getlod_3d_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_getlod_3d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_getlod_3d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getlod.3d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.getlod.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_get_lod`. Needs `nightly`.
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
#[doc(alias("llvm.amdgcn.image.getlod.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.getlod.cube", "image_get_lod"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getlod_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getlod_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_getlod_cube_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_getlod_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getlod.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.getresinfo.1d.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.1d.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.1d", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_1d_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_1d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_1d_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_1d_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.1d.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.getresinfo.1darray.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.1darray.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.1darray", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_1darray_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_1darray_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_1darray_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_1darray_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.1darray.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.getresinfo.2d.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.2d.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.2d", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_2d_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_2d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_2d_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_2d_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.2d.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.getresinfo.2darray.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.2darray.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.2darray", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_2darray_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_2darray_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_2darray_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_2darray_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.2darray.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.getresinfo.2darraymsaa.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.2darraymsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.2darraymsaa", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_2darraymsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_2darraymsaa_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_2darraymsaa_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_2darraymsaa_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.2darraymsaa.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.getresinfo.2dmsaa.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.2dmsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.2dmsaa", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_2dmsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_2dmsaa_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_2dmsaa_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_2dmsaa_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.2dmsaa.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.getresinfo.3d.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.3d.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.3d", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_3d_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_3d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_3d_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_3d_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.3d.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.getresinfo.cube.v4f32.i32.v8i32`, which becomes `image_get_resinfo`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.getresinfo.cube.v4f32.i32.v8i32", "llvm.amdgcn.image.getresinfo.cube", "image_get_resinfo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_getresinfo_cube_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_getresinfo_cube_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_getresinfo_cube_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_getresinfo_cube_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.getresinfo.cube.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.load.1d.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM3`: 0
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.1d.v4f32.i32.v8i32", "llvm.amdgcn.image.load.1d", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_1d_v4f32_i32_v8i32<const IMM0: i32, const IMM3: i32, const IMM4: i32>(a1: i32, a2: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_1d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM3 == 0, "amdgcn::image_load_1d_v4f32_i32_v8i32: IMM3 must be 0") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::image_load_1d_v4f32_i32_v8i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.1d.v4f32.i32.v8i32", fn(i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, transmute(a2), IMM3, IMM4))
    }
}

/// `llvm.amdgcn.image.load.1darray.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM4`: 0
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.1darray.v4f32.i32.v8i32", "llvm.amdgcn.image.load.1darray", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_1darray_v4f32_i32_v8i32<const IMM0: i32, const IMM4: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_1darray_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM4 == 0, "amdgcn::image_load_1darray_v4f32_i32_v8i32: IMM4 must be 0") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::image_load_1darray_v4f32_i32_v8i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.1darray.v4f32.i32.v8i32", fn(i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.image.load.2d.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM4`: 0
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.2d.v4f32.i32.v8i32", "llvm.amdgcn.image.load.2d", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_2d_v4f32_i32_v8i32<const IMM0: i32, const IMM4: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_2d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM4 == 0, "amdgcn::image_load_2d_v4f32_i32_v8i32: IMM4 must be 0") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::image_load_2d_v4f32_i32_v8i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.2d.v4f32.i32.v8i32", fn(i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.image.load.2darray.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.2darray.v4f32.i32.v8i32", "llvm.amdgcn.image.load.2darray", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_2darray_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_2darray_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_load_2darray_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_load_2darray_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.2darray.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.load.2darraymsaa.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.2darraymsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.load.2darraymsaa", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_2darraymsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM6: i32, const IMM7: i32>(a1: i32, a2: i32, a3: i32, a4: i32, a5: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_2darraymsaa_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_load_2darraymsaa_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_load_2darraymsaa_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.2darraymsaa.v4f32.i32.v8i32", fn(i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.load.2dmsaa.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.2dmsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.load.2dmsaa", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_2dmsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_2dmsaa_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_load_2dmsaa_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_load_2dmsaa_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.2dmsaa.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.load.3d.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.3d.v4f32.i32.v8i32", "llvm.amdgcn.image.load.3d", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_3d_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_3d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_load_3d_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_load_3d_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.3d.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.load.cube.v4f32.i32.v8i32`, which becomes `image_load`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.cube.v4f32.i32.v8i32", "llvm.amdgcn.image.load.cube", "image_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_cube_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_cube_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_load_cube_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_load_cube_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.cube.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.load.mip.1d.v4f32.i32.v8i32`, which becomes `image_load_mip`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM4`: 0
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.mip.1d.v4f32.i32.v8i32", "llvm.amdgcn.image.load.mip.1d", "image_load_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_mip_1d_v4f32_i32_v8i32<const IMM0: i32, const IMM4: i32, const IMM5: i32>(a1: i32, a2: i32, a3: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_mip_1d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM4 == 0, "amdgcn::image_load_mip_1d_v4f32_i32_v8i32: IMM4 must be 0") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::image_load_mip_1d_v4f32_i32_v8i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.mip.1d.v4f32.i32.v8i32", fn(i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.image.load.mip.1darray.v4f32.i32.v8i32`, which becomes `image_load_mip`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.mip.1darray.v4f32.i32.v8i32", "llvm.amdgcn.image.load.mip.1darray", "image_load_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_mip_1darray_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_mip_1darray_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_load_mip_1darray_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_load_mip_1darray_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.mip.1darray.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.load.mip.2d.v4f32.i32.v8i32`, which becomes `image_load_mip`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.mip.2d.v4f32.i32.v8i32", "llvm.amdgcn.image.load.mip.2d", "image_load_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_mip_2d_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_mip_2d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_load_mip_2d_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_load_mip_2d_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.mip.2d.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.load.mip.2darray.v4f32.i32.v8i32`, which becomes `image_load_mip`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.mip.2darray.v4f32.i32.v8i32", "llvm.amdgcn.image.load.mip.2darray", "image_load_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_mip_2darray_v4f32_i32_v8i32<const IMM0: i32, const IMM6: i32, const IMM7: i32>(a1: i32, a2: i32, a3: i32, a4: i32, a5: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_mip_2darray_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_load_mip_2darray_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_load_mip_2darray_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.mip.2darray.v4f32.i32.v8i32", fn(i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.load.mip.3d.v4f32.i32.v8i32`, which becomes `image_load_mip`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.mip.3d.v4f32.i32.v8i32", "llvm.amdgcn.image.load.mip.3d", "image_load_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_mip_3d_v4f32_i32_v8i32<const IMM0: i32, const IMM6: i32, const IMM7: i32>(a1: i32, a2: i32, a3: i32, a4: i32, a5: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_mip_3d_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_load_mip_3d_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_load_mip_3d_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.mip.3d.v4f32.i32.v8i32", fn(i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.load.mip.cube.v4f32.i32.v8i32`, which becomes `image_load_mip`. Needs `nightly`.
///
/// - `IMM0`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.load.mip.cube.v4f32.i32.v8i32", "llvm.amdgcn.image.load.mip.cube", "image_load_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_load_mip_cube_v4f32_i32_v8i32<const IMM0: i32, const IMM6: i32, const IMM7: i32>(a1: i32, a2: i32, a3: i32, a4: i32, a5: i32x8) -> f32x4 {
    const { check(IMM0 >= 1 && IMM0 <= 15, "amdgcn::image_load_mip_cube_v4f32_i32_v8i32: IMM0 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_load_mip_cube_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_load_mip_cube_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.load.mip.cube.v4f32.i32.v8i32", fn(i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.msaa.load.2darraymsaa.v4f32.i32.v8i32`, which becomes `image_msaa_load`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.msaa.load.2darraymsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.msaa.load.2darraymsaa", "image_msaa_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_msaa_load_2darraymsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM6: i32, const IMM7: i32>(a1: i32, a2: i32, a3: i32, a4: i32, a5: i32x8) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_msaa_load_2darraymsaa_v4f32_i32_v8i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM6 == 0, "amdgcn::image_msaa_load_2darraymsaa_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_msaa_load_2darraymsaa_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.msaa.load.2darraymsaa.v4f32.i32.v8i32", fn(i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.msaa.load.2dmsaa.v4f32.i32.v8i32`, which becomes `image_msaa_load`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.msaa.load.2dmsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.msaa.load.2dmsaa", "image_msaa_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_msaa_load_2dmsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_msaa_load_2dmsaa_v4f32_i32_v8i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM5 == 0, "amdgcn::image_msaa_load_2dmsaa_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_msaa_load_2dmsaa_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.msaa.load.2dmsaa.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.msaa.load.x.2darraymsaa.v4f32.i32.v8i32`, which becomes `image_msaa_load`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.msaa.load.x.2darraymsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.msaa.load.x.2darraymsaa", "image_msaa_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1030")))]
#[inline]
pub unsafe fn image_msaa_load_x_2darraymsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM6: i32, const IMM7: i32>(a1: i32, a2: i32, a3: i32, a4: i32, a5: i32x8) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_msaa_load_x_2darraymsaa_v4f32_i32_v8i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM6 == 0, "amdgcn::image_msaa_load_x_2darraymsaa_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_msaa_load_x_2darraymsaa_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.msaa.load.x.2darraymsaa.v4f32.i32.v8i32", fn(i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.msaa.load.x.2dmsaa.v4f32.i32.v8i32`, which becomes `image_msaa_load`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.msaa.load.x.2dmsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.msaa.load.x.2dmsaa", "image_msaa_load"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1030")))]
#[inline]
pub unsafe fn image_msaa_load_x_2dmsaa_v4f32_i32_v8i32<const IMM0: i32, const IMM5: i32, const IMM6: i32>(a1: i32, a2: i32, a3: i32, a4: i32x8) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_msaa_load_x_2dmsaa_v4f32_i32_v8i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM5 == 0, "amdgcn::image_msaa_load_x_2dmsaa_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_msaa_load_x_2dmsaa_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.msaa.load.x.2dmsaa.v4f32.i32.v8i32", fn(i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), IMM5, IMM6))
    }
}

/// `llvm.amdgcn.image.store.1d.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM4`: 0
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.1d.v4f32.i32.v8i32", "llvm.amdgcn.image.store.1d", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_1d_v4f32_i32_v8i32<const IMM1: i32, const IMM4: i32, const IMM5: i32>(a0: f32x4, a2: i32, a3: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_1d_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM4 == 0, "amdgcn::image_store_1d_v4f32_i32_v8i32: IMM4 must be 0") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::image_store_1d_v4f32_i32_v8i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.1d.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, transmute(a3), IMM4, IMM5)
    }
}

/// `llvm.amdgcn.image.store.1darray.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.1darray.v4f32.i32.v8i32", "llvm.amdgcn.image.store.1darray", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_1darray_v4f32_i32_v8i32<const IMM1: i32, const IMM5: i32, const IMM6: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_1darray_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_store_1darray_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_store_1darray_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.1darray.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.amdgcn.image.store.2d.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.2d.v4f32.i32.v8i32", "llvm.amdgcn.image.store.2d", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_2d_v4f32_i32_v8i32<const IMM1: i32, const IMM5: i32, const IMM6: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_2d_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_store_2d_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_store_2d_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.2d.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.amdgcn.image.store.2darray.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.2darray.v4f32.i32.v8i32", "llvm.amdgcn.image.store.2darray", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_2darray_v4f32_i32_v8i32<const IMM1: i32, const IMM6: i32, const IMM7: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_2darray_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_store_2darray_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_store_2darray_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.2darray.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, transmute(a5), IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.store.2darraymsaa.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.2darraymsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.store.2darraymsaa", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_2darraymsaa_v4f32_i32_v8i32<const IMM1: i32, const IMM7: i32, const IMM8: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_2darraymsaa_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_store_2darraymsaa_v4f32_i32_v8i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_store_2darraymsaa_v4f32_i32_v8i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.2darraymsaa.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, a5, transmute(a6), IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.store.2dmsaa.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.2dmsaa.v4f32.i32.v8i32", "llvm.amdgcn.image.store.2dmsaa", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_2dmsaa_v4f32_i32_v8i32<const IMM1: i32, const IMM6: i32, const IMM7: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_2dmsaa_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_store_2dmsaa_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_store_2dmsaa_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.2dmsaa.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, transmute(a5), IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.store.3d.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.3d.v4f32.i32.v8i32", "llvm.amdgcn.image.store.3d", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_3d_v4f32_i32_v8i32<const IMM1: i32, const IMM6: i32, const IMM7: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_3d_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_store_3d_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_store_3d_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.3d.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, transmute(a5), IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.store.cube.v4f32.i32.v8i32`, which becomes `image_store`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.cube.v4f32.i32.v8i32", "llvm.amdgcn.image.store.cube", "image_store"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_cube_v4f32_i32_v8i32<const IMM1: i32, const IMM6: i32, const IMM7: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_cube_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_store_cube_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_store_cube_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.cube.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, transmute(a5), IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.store.mip.1d.v4f32.i32.v8i32`, which becomes `image_store_mip`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM5`: 0
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.mip.1d.v4f32.i32.v8i32", "llvm.amdgcn.image.store.mip.1d", "image_store_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_mip_1d_v4f32_i32_v8i32<const IMM1: i32, const IMM5: i32, const IMM6: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_mip_1d_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM5 == 0, "amdgcn::image_store_mip_1d_v4f32_i32_v8i32: IMM5 must be 0") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::image_store_mip_1d_v4f32_i32_v8i32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.mip.1d.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, transmute(a4), IMM5, IMM6)
    }
}

/// `llvm.amdgcn.image.store.mip.1darray.v4f32.i32.v8i32`, which becomes `image_store_mip`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.mip.1darray.v4f32.i32.v8i32", "llvm.amdgcn.image.store.mip.1darray", "image_store_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_mip_1darray_v4f32_i32_v8i32<const IMM1: i32, const IMM6: i32, const IMM7: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_mip_1darray_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_store_mip_1darray_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_store_mip_1darray_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.mip.1darray.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, transmute(a5), IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.store.mip.2d.v4f32.i32.v8i32`, which becomes `image_store_mip`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.mip.2d.v4f32.i32.v8i32", "llvm.amdgcn.image.store.mip.2d", "image_store_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_mip_2d_v4f32_i32_v8i32<const IMM1: i32, const IMM6: i32, const IMM7: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_mip_2d_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM6 == 0, "amdgcn::image_store_mip_2d_v4f32_i32_v8i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_store_mip_2d_v4f32_i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.mip.2d.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, transmute(a5), IMM6, IMM7)
    }
}

/// `llvm.amdgcn.image.store.mip.2darray.v4f32.i32.v8i32`, which becomes `image_store_mip`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.mip.2darray.v4f32.i32.v8i32", "llvm.amdgcn.image.store.mip.2darray", "image_store_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_mip_2darray_v4f32_i32_v8i32<const IMM1: i32, const IMM7: i32, const IMM8: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_mip_2darray_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_store_mip_2darray_v4f32_i32_v8i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_store_mip_2darray_v4f32_i32_v8i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.mip.2darray.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, a5, transmute(a6), IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.store.mip.3d.v4f32.i32.v8i32`, which becomes `image_store_mip`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.mip.3d.v4f32.i32.v8i32", "llvm.amdgcn.image.store.mip.3d", "image_store_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_mip_3d_v4f32_i32_v8i32<const IMM1: i32, const IMM7: i32, const IMM8: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_mip_3d_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_store_mip_3d_v4f32_i32_v8i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_store_mip_3d_v4f32_i32_v8i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.mip.3d.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, a5, transmute(a6), IMM7, IMM8)
    }
}

/// `llvm.amdgcn.image.store.mip.cube.v4f32.i32.v8i32`, which becomes `image_store_mip`. Needs `nightly`.
///
/// - `IMM1`: 1 to 15
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.store.mip.cube.v4f32.i32.v8i32", "llvm.amdgcn.image.store.mip.cube", "image_store_mip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_store_mip_cube_v4f32_i32_v8i32<const IMM1: i32, const IMM7: i32, const IMM8: i32>(a0: f32x4, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32x8) {
    const { check(IMM1 >= 1 && IMM1 <= 15, "amdgcn::image_store_mip_cube_v4f32_i32_v8i32: IMM1 must be 1 to 15") };
    const { check(IMM7 == 0, "amdgcn::image_store_mip_cube_v4f32_i32_v8i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_store_mip_cube_v4f32_i32_v8i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.store.mip.cube.v4f32.i32.v8i32", fn(Simd<f32, 4>, i32, i32, i32, i32, i32, Simd<i32, 8>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, a2, a3, a4, a5, transmute(a6), IMM7, IMM8)
    }
}
