// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.image.gather4.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.2d", "image_gather4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM6 == 0, "amdgcn::image_gather4_2d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_gather4_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.gather4.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.2darray", "image_gather4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_2darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.b.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.2d", "image_gather4_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_b_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.b.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.2darray", "image_gather4_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_b_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.b.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.cl.2d", "image_gather4_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_b_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.cl.2darray", "image_gather4_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.b.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.cl.cube", "image_gather4_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_b_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.cl.o.2d", "image_gather4_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.cl.o.2darray", "image_gather4_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.cl.o.cube", "image_gather4_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.b.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.cube", "image_gather4_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_b_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.b.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.o.2d", "image_gather4_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_b_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.b.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.o.2darray", "image_gather4_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_b_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.b.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.b.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.b.o.cube", "image_gather4_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_b_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.b.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.2d", "image_gather4_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_c_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_c_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.c.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.2darray", "image_gather4_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.2d", "image_gather4_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_b_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_b_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.2darray", "image_gather4_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_b_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_b_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.cl.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.cl.2d", "image_gather4_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.cl.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.cl.2darray", "image_gather4_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.cl.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.cl.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.cl.cube", "image_gather4_c_b_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.cl.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.cl.o.2d", "image_gather4_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.cl.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.cl.o.2darray", "image_gather4_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM11 == 0, "amdgcn::image_gather4_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_gather4_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.cl.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM10`: false or true
/// - `IMM11`: 0
/// - `IMM12`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.cl.o.cube", "image_gather4_c_b_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM10: bool, const IMM11: i32, const IMM12: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32x8, a9: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM11 == 0, "amdgcn::image_gather4_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0") };
    const { check(IMM12 >= 0 && IMM12 <= 3, "amdgcn::image_gather4_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM12 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.cl.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), IMM10, IMM11, IMM12))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.cube", "image_gather4_c_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_b_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_b_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.o.2d.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.o.2d.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.o.2d", "image_gather4_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.o.2d.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.o.2darray.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.o.2darray", "image_gather4_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.o.2darray.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.b.o.cube.v4f32.f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_b_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.b.o.cube.v4f32.f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.b.o.cube", "image_gather4_c_b_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.b.o.cube.v4f32.f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.cl.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.cl.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.cl.2d", "image_gather4_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_cl_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_cl_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_cl_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_cl_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.cl.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.cl.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.cl.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.cl.2darray", "image_gather4_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_cl_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_cl_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_cl_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_cl_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.cl.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.cl.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.cl.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.cl.cube", "image_gather4_c_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_cl_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_cl_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_cl_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_cl_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.cl.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.cl.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.cl.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.cl.o.2d", "image_gather4_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_cl_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.cl.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.cl.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.cl.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.cl.o.2darray", "image_gather4_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_cl_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.cl.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.cl.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.cl.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.cl.o.cube", "image_gather4_c_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_cl_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.cl.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.cube", "image_gather4_c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.l.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.l.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.l.2d", "image_gather4_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_l_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_l_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_l_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_l_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.l.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.l.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.l.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.l.2darray", "image_gather4_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_l_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_l_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_l_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_l_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.l.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.l.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_l`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.l.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.l.cube", "image_gather4_c_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_l_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_l_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_l_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_l_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.l.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.l.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.l.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.l.o.2d", "image_gather4_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_l_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_l_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_l_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_l_o_2d_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.l.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.l.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.l.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.l.o.2darray", "image_gather4_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_l_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.l.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.l.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM9`: false or true
/// - `IMM10`: 0
/// - `IMM11`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.l.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.l.o.cube", "image_gather4_c_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_l_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM9: bool, const IMM10: i32, const IMM11: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: i32x8, a8: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_l_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM10 == 0, "amdgcn::image_gather4_c_l_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0") };
    const { check(IMM11 >= 0 && IMM11 <= 3, "amdgcn::image_gather4_c_l_o_cube_v4f32_f32_v8i32_v4i32: IMM11 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.l.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, a6, transmute(a7), transmute(a8), IMM9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.image.gather4.c.lz.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.lz.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.lz.2d", "image_gather4_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_lz_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_lz_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_c_lz_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_c_lz_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.lz.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.c.lz.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.lz.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.lz.2darray", "image_gather4_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_lz_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_lz_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_lz_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_lz_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.lz.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.lz.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_lz`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.lz.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.lz.cube", "image_gather4_c_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_lz_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_lz_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_lz_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_lz_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.lz.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.lz.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.lz.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.lz.o.2d", "image_gather4_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_lz_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.lz.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.lz.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.lz.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.lz.o.2darray", "image_gather4_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_lz_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.lz.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.lz.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.lz.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.lz.o.cube", "image_gather4_c_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_c_lz_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.lz.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.o.2d", "image_gather4_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_c_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_c_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.c.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.o.2darray", "image_gather4_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.c.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_c_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.c.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.c.o.cube", "image_gather4_c_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_c_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_c_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_c_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_c_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.c.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.cl.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.cl.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.cl.2d", "image_gather4_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_cl_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_cl_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_cl_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_cl_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.cl.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.cl.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.cl.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.cl.2darray", "image_gather4_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_cl_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_cl_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_cl_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_cl_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.cl.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.cl.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_cl`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.cl.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.cl.cube", "image_gather4_cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_cl_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_cl_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_cl_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_cl_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.cl.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.cl.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.cl.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.cl.o.2d", "image_gather4_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_cl_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_cl_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.cl.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.cl.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.cl.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.cl.o.2darray", "image_gather4_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_cl_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_cl_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.cl.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.cl.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_cl_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.cl.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.cl.o.cube", "image_gather4_cl_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_cl_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_cl_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.cl.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.cube", "image_gather4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_cube_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.l.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_l`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.l.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.l.2d", "image_gather4_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_l_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_l_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_l_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_l_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.l.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.l.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_l`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.l.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.l.2darray", "image_gather4_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_l_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_l_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_l_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_l_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.l.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.l.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_l`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.l.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.l.cube", "image_gather4_l"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_l_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: f32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_l_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_l_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_l_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.l.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.l.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.l.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.l.o.2d", "image_gather4_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_l_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_l_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_l_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_l_o_2d_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.l.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.l.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.l.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.l.o.2darray", "image_gather4_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_l_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_l_o_2darray_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.l.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.l.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_l_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM8`: false or true
/// - `IMM9`: 0
/// - `IMM10`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.l.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.l.o.cube", "image_gather4_l_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[inline]
pub unsafe fn image_gather4_l_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM8: bool, const IMM9: i32, const IMM10: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: f32, a6: i32x8, a7: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_l_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM9 == 0, "amdgcn::image_gather4_l_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0") };
    const { check(IMM10 >= 0 && IMM10 <= 3, "amdgcn::image_gather4_l_o_cube_v4f32_f32_v8i32_v4i32: IMM10 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.l.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7), IMM8, IMM9, IMM10))
    }
}

/// `llvm.amdgcn.image.gather4.lz.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_lz`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM5`: false or true
/// - `IMM6`: 0
/// - `IMM7`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.lz.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.lz.2d", "image_gather4_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_lz_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM5: bool, const IMM6: i32, const IMM7: i32>(a1: f32, a2: f32, a3: i32x8, a4: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_lz_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM6 == 0, "amdgcn::image_gather4_lz_2d_v4f32_f32_v8i32_v4i32: IMM6 must be 0") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::image_gather4_lz_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.lz.2d.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.image.gather4.lz.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_lz`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.lz.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.lz.2darray", "image_gather4_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_lz_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_lz_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_lz_2darray_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_lz_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.lz.2darray.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.lz.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_lz`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.lz.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.lz.cube", "image_gather4_lz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_lz_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: f32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_lz_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_lz_cube_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_lz_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.lz.cube.v4f32.f32.v8i32.v4i32", fn(i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.lz.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.lz.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.lz.o.2d", "image_gather4_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_lz_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_lz_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.lz.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.lz.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.lz.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.lz.o.2darray", "image_gather4_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_lz_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_lz_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.lz.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.lz.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_lz_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.lz.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.lz.o.cube", "image_gather4_lz_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_lz_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_lz_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.lz.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.o.2d.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM6`: false or true
/// - `IMM7`: 0
/// - `IMM8`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.o.2d.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.o.2d", "image_gather4_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_o_2d_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM6: bool, const IMM7: i32, const IMM8: i32>(a1: i32, a2: f32, a3: f32, a4: i32x8, a5: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_o_2d_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM7 == 0, "amdgcn::image_gather4_o_2d_v4f32_f32_v8i32_v4i32: IMM7 must be 0") };
    const { check(IMM8 >= 0 && IMM8 <= 3, "amdgcn::image_gather4_o_2d_v4f32_f32_v8i32_v4i32: IMM8 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.o.2d.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, transmute(a4), transmute(a5), IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.image.gather4.o.2darray.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.o.2darray.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.o.2darray", "image_gather4_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_o_2darray_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_o_2darray_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_o_2darray_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_o_2darray_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.o.2darray.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}

/// `llvm.amdgcn.image.gather4.o.cube.v4f32.f32.v8i32.v4i32`, which becomes `image_gather4_o`. Needs `nightly`.
///
/// - `IMM0`: 1, 2, 4, 8
/// - `IMM7`: false or true
/// - `IMM8`: 0
/// - `IMM9`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.image.gather4.o.cube.v4f32.f32.v8i32.v4i32", "llvm.amdgcn.image.gather4.o.cube", "image_gather4_o"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn image_gather4_o_cube_v4f32_f32_v8i32_v4i32<const IMM0: i32, const IMM7: bool, const IMM8: i32, const IMM9: i32>(a1: i32, a2: f32, a3: f32, a4: f32, a5: i32x8, a6: i32x4) -> f32x4 {
    const { check(IMM0 == 1 || IMM0 == 2 || IMM0 == 4 || IMM0 == 8, "amdgcn::image_gather4_o_cube_v4f32_f32_v8i32_v4i32: IMM0 must be 1, 2, 4, 8") };
    const { check(IMM8 == 0, "amdgcn::image_gather4_o_cube_v4f32_f32_v8i32_v4i32: IMM8 must be 0") };
    const { check(IMM9 >= 0 && IMM9 <= 3, "amdgcn::image_gather4_o_cube_v4f32_f32_v8i32_v4i32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.image.gather4.o.cube.v4f32.f32.v8i32.v4i32", fn(i32, i32, f32, f32, f32, Simd<i32, 8>, Simd<i32, 4>, bool, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(IMM0, a1, a2, a3, a4, transmute(a5), transmute(a6), IMM7, IMM8, IMM9))
    }
}
