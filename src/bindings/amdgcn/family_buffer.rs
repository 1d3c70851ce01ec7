// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.raw.atomic.buffer.load.f32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.atomic.buffer.load.f32", "llvm.amdgcn.raw.atomic.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_atomic_buffer_load_f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_atomic_buffer_load_f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.atomic.buffer.load.f32", fn(Simd<i32, 4>, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.raw.atomic.buffer.load.i32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.atomic.buffer.load.i32", "llvm.amdgcn.raw.atomic.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_atomic_buffer_load_i32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_atomic_buffer_load_i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.atomic.buffer.load.i32", fn(Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(transmute(a0), a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.raw.atomic.buffer.load.v2f32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.atomic.buffer.load.v2f32", "llvm.amdgcn.raw.atomic.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_atomic_buffer_load_v2f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_atomic_buffer_load_v2f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.atomic.buffer.load.v2f32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.atomic.buffer.load.v2i32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.atomic.buffer.load.v2i32", "llvm.amdgcn.raw.atomic.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_atomic_buffer_load_v2i32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> i32x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_atomic_buffer_load_v2i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.atomic.buffer.load.v2i32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.atomic.buffer.load.v4f32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.atomic.buffer.load.v4f32", "llvm.amdgcn.raw.atomic.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_atomic_buffer_load_v4f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_atomic_buffer_load_v4f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.atomic.buffer.load.v4f32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.atomic.buffer.load.v4i32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.atomic.buffer.load.v4i32", "llvm.amdgcn.raw.atomic.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_atomic_buffer_load_v4i32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_atomic_buffer_load_v4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.atomic.buffer.load.v4i32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.add.i32`, which becomes `buffer_atomic_add`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.add.i32", "llvm.amdgcn.raw.buffer.atomic.add", "buffer_atomic_add"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_add_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_add_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.add.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.add.i64`, which becomes `buffer_atomic_add_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.add.i64", "llvm.amdgcn.raw.buffer.atomic.add", "buffer_atomic_add_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_add_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_add_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.add.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.and.i32`, which becomes `buffer_atomic_and`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.and.i32", "llvm.amdgcn.raw.buffer.atomic.and", "buffer_atomic_and"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_and_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_and_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.and.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.and.i64`, which becomes `buffer_atomic_and_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.and.i64", "llvm.amdgcn.raw.buffer.atomic.and", "buffer_atomic_and_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_and_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_and_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.and.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.cmpswap.i32`, which becomes `buffer_atomic_cmpswap`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.cmpswap.i32", "llvm.amdgcn.raw.buffer.atomic.cmpswap", "buffer_atomic_cmpswap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_cmpswap_i32<const IMM5: i32>(a0: i32, a1: i32, a2: i32x4, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::raw_buffer_atomic_cmpswap_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.cmpswap.i32", fn(i32, i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.cmpswap.i64`, which becomes `buffer_atomic_cmpswap_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.cmpswap.i64", "llvm.amdgcn.raw.buffer.atomic.cmpswap", "buffer_atomic_cmpswap_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_cmpswap_i64<const IMM5: i32>(a0: i64, a1: i64, a2: i32x4, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::raw_buffer_atomic_cmpswap_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.cmpswap.i64", fn(i64, i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, a1, transmute(a2), a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.cond.sub.u32.i32`, which becomes `buffer_atomic_cond_sub_u32`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.cond.sub.u32.i32", "llvm.amdgcn.raw.buffer.atomic.cond.sub.u32", "buffer_atomic_cond_sub_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_cond_sub_u32_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_cond_sub_u32_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.cond.sub.u32.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.dec.i32`, which becomes `buffer_atomic_dec`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.dec.i32", "llvm.amdgcn.raw.buffer.atomic.dec", "buffer_atomic_dec"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_dec_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_dec_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.dec.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.dec.i64`, which becomes `buffer_atomic_dec_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.dec.i64", "llvm.amdgcn.raw.buffer.atomic.dec", "buffer_atomic_dec_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_dec_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_dec_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.dec.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.fadd.f32`, which becomes `buffer_atomic_add_f32`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx90a, gfx942, gfx950, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.fadd.f32", "llvm.amdgcn.raw.buffer.atomic.fadd", "buffer_atomic_add_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_fadd_f32<const IMM4: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32) -> f32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_fadd_f32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.fadd.f32", fn(f32, Simd<i32, 4>, i32, i32, i32) -> f32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.fadd.f64`, which becomes `buffer_atomic_add_f64`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx90a, gfx942, gfx950, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.fadd.f64", "llvm.amdgcn.raw.buffer.atomic.fadd", "buffer_atomic_add_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_fadd_f64<const IMM4: i32>(a0: f64, a1: i32x4, a2: i32, a3: i32) -> f64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_fadd_f64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.fadd.f64", fn(f64, Simd<i32, 4>, i32, i32, i32) -> f64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.fmax.f32`, which becomes `buffer_atomic_fmax`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx600, gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.fmax.f32", "llvm.amdgcn.raw.buffer.atomic.fmax", "buffer_atomic_fmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_fmax_f32<const IMM4: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32) -> f32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_fmax_f32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.fmax.f32", fn(f32, Simd<i32, 4>, i32, i32, i32) -> f32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.fmax.f64`, which becomes `buffer_atomic_fmax_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx600, gfx700, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.fmax.f64", "llvm.amdgcn.raw.buffer.atomic.fmax", "buffer_atomic_fmax_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_fmax_f64<const IMM4: i32>(a0: f64, a1: i32x4, a2: i32, a3: i32) -> f64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_fmax_f64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.fmax.f64", fn(f64, Simd<i32, 4>, i32, i32, i32) -> f64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.fmin.f32`, which becomes `buffer_atomic_fmin`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx600, gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.fmin.f32", "llvm.amdgcn.raw.buffer.atomic.fmin", "buffer_atomic_fmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_fmin_f32<const IMM4: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32) -> f32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_fmin_f32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.fmin.f32", fn(f32, Simd<i32, 4>, i32, i32, i32) -> f32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.fmin.f64`, which becomes `buffer_atomic_fmin_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx600, gfx700, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.fmin.f64", "llvm.amdgcn.raw.buffer.atomic.fmin", "buffer_atomic_fmin_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_fmin_f64<const IMM4: i32>(a0: f64, a1: i32x4, a2: i32, a3: i32) -> f64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_fmin_f64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.fmin.f64", fn(f64, Simd<i32, 4>, i32, i32, i32) -> f64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.inc.i32`, which becomes `buffer_atomic_inc`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.inc.i32", "llvm.amdgcn.raw.buffer.atomic.inc", "buffer_atomic_inc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_inc_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_inc_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.inc.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.inc.i64`, which becomes `buffer_atomic_inc_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.inc.i64", "llvm.amdgcn.raw.buffer.atomic.inc", "buffer_atomic_inc_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_inc_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_inc_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.inc.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.or.i32`, which becomes `buffer_atomic_or`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.or.i32", "llvm.amdgcn.raw.buffer.atomic.or", "buffer_atomic_or"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_or_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_or_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.or.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.or.i64`, which becomes `buffer_atomic_or_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.or.i64", "llvm.amdgcn.raw.buffer.atomic.or", "buffer_atomic_or_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_or_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_or_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.or.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.smax.i32`, which becomes `buffer_atomic_smax`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.smax.i32", "llvm.amdgcn.raw.buffer.atomic.smax", "buffer_atomic_smax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_smax_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_smax_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.smax.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.smax.i64`, which becomes `buffer_atomic_smax_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.smax.i64", "llvm.amdgcn.raw.buffer.atomic.smax", "buffer_atomic_smax_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_smax_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_smax_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.smax.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.smin.i32`, which becomes `buffer_atomic_smin`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.smin.i32", "llvm.amdgcn.raw.buffer.atomic.smin", "buffer_atomic_smin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_smin_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_smin_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.smin.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.smin.i64`, which becomes `buffer_atomic_smin_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.smin.i64", "llvm.amdgcn.raw.buffer.atomic.smin", "buffer_atomic_smin_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_smin_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_smin_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.smin.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32.i32`, which becomes `buffer_atomic_csub`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Only on: gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32.i32", "llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32", "buffer_atomic_csub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_sub_clamp_u32_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_sub_clamp_u32_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.sub.i32`, which becomes `buffer_atomic_sub`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.sub.i32", "llvm.amdgcn.raw.buffer.atomic.sub", "buffer_atomic_sub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_sub_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_sub_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.sub.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.sub.i64`, which becomes `buffer_atomic_sub_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.sub.i64", "llvm.amdgcn.raw.buffer.atomic.sub", "buffer_atomic_sub_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_sub_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_sub_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.sub.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.swap.i32`, which becomes `buffer_atomic_swap`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.swap.i32", "llvm.amdgcn.raw.buffer.atomic.swap", "buffer_atomic_swap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_swap_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_swap_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.swap.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.swap.i64`, which becomes `buffer_atomic_swap_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.swap.i64", "llvm.amdgcn.raw.buffer.atomic.swap", "buffer_atomic_swap_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_swap_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_swap_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.swap.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.umax.i32`, which becomes `buffer_atomic_umax`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.umax.i32", "llvm.amdgcn.raw.buffer.atomic.umax", "buffer_atomic_umax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_umax_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_umax_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.umax.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.umax.i64`, which becomes `buffer_atomic_umax_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.umax.i64", "llvm.amdgcn.raw.buffer.atomic.umax", "buffer_atomic_umax_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_umax_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_umax_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.umax.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.umin.i32`, which becomes `buffer_atomic_umin`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.umin.i32", "llvm.amdgcn.raw.buffer.atomic.umin", "buffer_atomic_umin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_umin_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_umin_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.umin.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.umin.i64`, which becomes `buffer_atomic_umin_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.umin.i64", "llvm.amdgcn.raw.buffer.atomic.umin", "buffer_atomic_umin_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_umin_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_umin_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.umin.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.xor.i32`, which becomes `buffer_atomic_xor`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.xor.i32", "llvm.amdgcn.raw.buffer.atomic.xor", "buffer_atomic_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_xor_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_xor_i32: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.xor.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.atomic.xor.i64`, which becomes `buffer_atomic_xor_x2`. Needs `nightly`.
///
/// - `IMM4`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.atomic.xor.i64", "llvm.amdgcn.raw.buffer.atomic.xor", "buffer_atomic_xor_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_atomic_xor_i64<const IMM4: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32) -> i64 {
    const { check(IMM4 == 0 || IMM4 == 2, "amdgcn::raw_buffer_atomic_xor_i64: IMM4 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.atomic.xor.i64", fn(i64, Simd<i32, 4>, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.load.f32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.f32", "llvm.amdgcn.raw.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_load_f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.f32", fn(Simd<i32, 4>, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.raw.buffer.load.format.f32`, which becomes `buffer_load_format_x`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.format.f32", "llvm.amdgcn.raw.buffer.load.format", "buffer_load_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_buffer_load_format_f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_format_f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.format.f32", fn(Simd<i32, 4>, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.raw.buffer.load.format.v2f32`, which becomes `buffer_load_format_xy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.format.v2f32", "llvm.amdgcn.raw.buffer.load.format", "buffer_load_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_buffer_load_format_v2f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_format_v2f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.format.v2f32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.buffer.load.format.v4f32`, which becomes `buffer_load_format_xyzw`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.format.v4f32", "llvm.amdgcn.raw.buffer.load.format", "buffer_load_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_buffer_load_format_v4f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_format_v4f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.format.v4f32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.buffer.load.i32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.i32", "llvm.amdgcn.raw.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_load_i32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.i32", fn(Simd<i32, 4>, i32, i32, i32) -> i32);
        intrinsic(transmute(a0), a1, a2, IMM3)
    }
}

/// `llvm.amdgcn.raw.buffer.load.v2f32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.v2f32", "llvm.amdgcn.raw.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_load_v2f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_v2f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.v2f32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.buffer.load.v2i32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.v2i32", "llvm.amdgcn.raw.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_load_v2i32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> i32x2 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_v2i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.v2i32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.buffer.load.v4f32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.v4f32", "llvm.amdgcn.raw.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_load_v4f32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_v4f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.v4f32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.buffer.load.v4i32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.load.v4i32", "llvm.amdgcn.raw.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_load_v4i32<const IMM3: i32>(a0: i32x4, a1: i32, a2: i32) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "amdgcn::raw_buffer_load_v4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.load.v4i32", fn(Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3))
    }
}

/// `llvm.amdgcn.raw.buffer.store.f32`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.f32", "llvm.amdgcn.raw.buffer.store", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_store_f32<const IMM4: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.f32", fn(f32, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.format.f32`, which becomes `buffer_store_format_x`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.format.f32", "llvm.amdgcn.raw.buffer.store.format", "buffer_store_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_buffer_store_format_f32<const IMM4: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_format_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.format.f32", fn(f32, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.format.v2f32`, which becomes `buffer_store_format_xy`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.format.v2f32", "llvm.amdgcn.raw.buffer.store.format", "buffer_store_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_buffer_store_format_v2f32<const IMM4: i32>(a0: f32x2, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_format_v2f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.format.v2f32", fn(Simd<f32, 2>, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.format.v4f32`, which becomes `buffer_store_format_xyzw`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.format.v4f32", "llvm.amdgcn.raw.buffer.store.format", "buffer_store_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_buffer_store_format_v4f32<const IMM4: i32>(a0: f32x4, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_format_v4f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.format.v4f32", fn(Simd<f32, 4>, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.i32`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.i32", "llvm.amdgcn.raw.buffer.store", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_store_i32<const IMM4: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.i32", fn(i32, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.v2f32`, which becomes `buffer_store_dwordx2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.v2f32", "llvm.amdgcn.raw.buffer.store", "buffer_store_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_store_v2f32<const IMM4: i32>(a0: f32x2, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_v2f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.v2f32", fn(Simd<f32, 2>, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.v2i32`, which becomes `buffer_store_dwordx2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.v2i32", "llvm.amdgcn.raw.buffer.store", "buffer_store_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_store_v2i32<const IMM4: i32>(a0: i32x2, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_v2i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.v2i32", fn(Simd<i32, 2>, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.v4f32`, which becomes `buffer_store_dwordx4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.v4f32", "llvm.amdgcn.raw.buffer.store", "buffer_store_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_store_v4f32<const IMM4: i32>(a0: f32x4, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_v4f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.v4f32", fn(Simd<f32, 4>, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.buffer.store.v4i32`, which becomes `buffer_store_dwordx4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.buffer.store.v4i32", "llvm.amdgcn.raw.buffer.store", "buffer_store_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn raw_buffer_store_v4i32<const IMM4: i32>(a0: i32x4, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_buffer_store_v4i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.buffer.store.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.raw.tbuffer.load.f32`, which becomes `tbuffer_load_format_x`. Needs `nightly`.
///
/// - `IMM3`: 1 to 63
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.tbuffer.load.f32", "llvm.amdgcn.raw.tbuffer.load", "tbuffer_load_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_tbuffer_load_f32<const IMM3: i32, const IMM4: i32>(a0: i32x4, a1: i32, a2: i32) -> f32 {
    const { check(IMM3 >= 1 && IMM3 <= 63, "amdgcn::raw_tbuffer_load_f32: IMM3 must be 1 to 63") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_tbuffer_load_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.tbuffer.load.f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, IMM3, IMM4)
    }
}

/// `llvm.amdgcn.raw.tbuffer.load.v2f32`, which becomes `tbuffer_load_format_xy`. Needs `nightly`.
///
/// - `IMM3`: 1 to 63
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.tbuffer.load.v2f32", "llvm.amdgcn.raw.tbuffer.load", "tbuffer_load_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_tbuffer_load_v2f32<const IMM3: i32, const IMM4: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x2 {
    const { check(IMM3 >= 1 && IMM3 <= 63, "amdgcn::raw_tbuffer_load_v2f32: IMM3 must be 1 to 63") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_tbuffer_load_v2f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.tbuffer.load.v2f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3, IMM4))
    }
}

/// `llvm.amdgcn.raw.tbuffer.load.v4f32`, which becomes `tbuffer_load_format_xyzw`. Needs `nightly`.
///
/// - `IMM3`: 1 to 63
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.tbuffer.load.v4f32", "llvm.amdgcn.raw.tbuffer.load", "tbuffer_load_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_tbuffer_load_v4f32<const IMM3: i32, const IMM4: i32>(a0: i32x4, a1: i32, a2: i32) -> f32x4 {
    const { check(IMM3 >= 1 && IMM3 <= 63, "amdgcn::raw_tbuffer_load_v4f32: IMM3 must be 1 to 63") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::raw_tbuffer_load_v4f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.tbuffer.load.v4f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, IMM3, IMM4))
    }
}

/// `llvm.amdgcn.raw.tbuffer.store.f32`, which becomes `tbuffer_store_format_x`. Needs `nightly`.
///
/// - `IMM4`: 1 to 63
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.tbuffer.store.f32", "llvm.amdgcn.raw.tbuffer.store", "tbuffer_store_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_tbuffer_store_f32<const IMM4: i32, const IMM5: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 1 && IMM4 <= 63, "amdgcn::raw_tbuffer_store_f32: IMM4 must be 1 to 63") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::raw_tbuffer_store_f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.tbuffer.store.f32", fn(f32, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.raw.tbuffer.store.v2f32`, which becomes `tbuffer_store_format_xy`. Needs `nightly`.
///
/// - `IMM4`: 1 to 63
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.tbuffer.store.v2f32", "llvm.amdgcn.raw.tbuffer.store", "tbuffer_store_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_tbuffer_store_v2f32<const IMM4: i32, const IMM5: i32>(a0: f32x2, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 1 && IMM4 <= 63, "amdgcn::raw_tbuffer_store_v2f32: IMM4 must be 1 to 63") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::raw_tbuffer_store_v2f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.tbuffer.store.v2f32", fn(Simd<f32, 2>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.raw.tbuffer.store.v4f32`, which becomes `tbuffer_store_format_xyzw`. Needs `nightly`.
///
/// - `IMM4`: 1 to 63
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.raw.tbuffer.store.v4f32", "llvm.amdgcn.raw.tbuffer.store", "tbuffer_store_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn raw_tbuffer_store_v4f32<const IMM4: i32, const IMM5: i32>(a0: f32x4, a1: i32x4, a2: i32, a3: i32) {
    const { check(IMM4 >= 1 && IMM4 <= 63, "amdgcn::raw_tbuffer_store_v4f32: IMM4 must be 1 to 63") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::raw_tbuffer_store_v4f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.raw.tbuffer.store.v4f32", fn(Simd<f32, 4>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.s.buffer.load.f32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.s.buffer.load.f32", "llvm.amdgcn.s.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_buffer_load_f32<const IMM2: i32>(a0: i32x4, a1: i32) -> f32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::s_buffer_load_f32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.buffer.load.f32", fn(Simd<i32, 4>, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, IMM2)
    }
}

/// `llvm.amdgcn.s.buffer.load.i32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.s.buffer.load.i32", "llvm.amdgcn.s.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_buffer_load_i32<const IMM2: i32>(a0: i32x4, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::s_buffer_load_i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.buffer.load.i32", fn(Simd<i32, 4>, i32, i32) -> i32);
        intrinsic(transmute(a0), a1, IMM2)
    }
}

/// `llvm.amdgcn.s.buffer.load.v2f32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.s.buffer.load.v2f32", "llvm.amdgcn.s.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_buffer_load_v2f32<const IMM2: i32>(a0: i32x4, a1: i32) -> f32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::s_buffer_load_v2f32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.buffer.load.v2f32", fn(Simd<i32, 4>, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.s.buffer.load.v2i32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.s.buffer.load.v2i32", "llvm.amdgcn.s.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_buffer_load_v2i32<const IMM2: i32>(a0: i32x4, a1: i32) -> i32x2 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::s_buffer_load_v2i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.buffer.load.v2i32", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.s.buffer.load.v4f32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.s.buffer.load.v4f32", "llvm.amdgcn.s.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_buffer_load_v4f32<const IMM2: i32>(a0: i32x4, a1: i32) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::s_buffer_load_v4f32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.buffer.load.v4f32", fn(Simd<i32, 4>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.s.buffer.load.v4i32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.s.buffer.load.v4i32", "llvm.amdgcn.s.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_buffer_load_v4i32<const IMM2: i32>(a0: i32x4, a1: i32) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::s_buffer_load_v4i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.buffer.load.v4i32", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.amdgcn.struct.atomic.buffer.load.f32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.atomic.buffer.load.f32", "llvm.amdgcn.struct.atomic.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_atomic_buffer_load_f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_atomic_buffer_load_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.atomic.buffer.load.f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.struct.atomic.buffer.load.i32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.atomic.buffer.load.i32", "llvm.amdgcn.struct.atomic.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_atomic_buffer_load_i32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_atomic_buffer_load_i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.atomic.buffer.load.i32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(transmute(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.struct.atomic.buffer.load.v2f32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.atomic.buffer.load.v2f32", "llvm.amdgcn.struct.atomic.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_atomic_buffer_load_v2f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x2 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_atomic_buffer_load_v2f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.atomic.buffer.load.v2f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.atomic.buffer.load.v2i32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.atomic.buffer.load.v2i32", "llvm.amdgcn.struct.atomic.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_atomic_buffer_load_v2i32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> i32x2 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_atomic_buffer_load_v2i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.atomic.buffer.load.v2i32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.atomic.buffer.load.v4f32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.atomic.buffer.load.v4f32", "llvm.amdgcn.struct.atomic.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_atomic_buffer_load_v4f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_atomic_buffer_load_v4f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.atomic.buffer.load.v4f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.atomic.buffer.load.v4i32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.atomic.buffer.load.v4i32", "llvm.amdgcn.struct.atomic.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_atomic_buffer_load_v4i32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> i32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_atomic_buffer_load_v4i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.atomic.buffer.load.v4i32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.add.i32`, which becomes `buffer_atomic_add`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.add.i32", "llvm.amdgcn.struct.buffer.atomic.add", "buffer_atomic_add"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_add_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_add_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.add.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.add.i64`, which becomes `buffer_atomic_add_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.add.i64", "llvm.amdgcn.struct.buffer.atomic.add", "buffer_atomic_add_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_add_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_add_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.add.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.and.i32`, which becomes `buffer_atomic_and`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.and.i32", "llvm.amdgcn.struct.buffer.atomic.and", "buffer_atomic_and"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_and_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_and_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.and.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.and.i64`, which becomes `buffer_atomic_and_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.and.i64", "llvm.amdgcn.struct.buffer.atomic.and", "buffer_atomic_and_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_and_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_and_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.and.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.cmpswap.i32`, which becomes `buffer_atomic_cmpswap`. Needs `nightly`.
///
/// - `IMM6`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.cmpswap.i32", "llvm.amdgcn.struct.buffer.atomic.cmpswap", "buffer_atomic_cmpswap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_cmpswap_i32<const IMM6: i32>(a0: i32, a1: i32, a2: i32x4, a3: i32, a4: i32, a5: i32) -> i32 {
    const { check(IMM6 == 0 || IMM6 == 2, "amdgcn::struct_buffer_atomic_cmpswap_i32: IMM6 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.cmpswap.i32", fn(i32, i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, transmute(a2), a3, a4, a5, IMM6)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.cmpswap.i64`, which becomes `buffer_atomic_cmpswap_x2`. Needs `nightly`.
///
/// - `IMM6`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.cmpswap.i64", "llvm.amdgcn.struct.buffer.atomic.cmpswap", "buffer_atomic_cmpswap_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_cmpswap_i64<const IMM6: i32>(a0: i64, a1: i64, a2: i32x4, a3: i32, a4: i32, a5: i32) -> i64 {
    const { check(IMM6 == 0 || IMM6 == 2, "amdgcn::struct_buffer_atomic_cmpswap_i64: IMM6 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.cmpswap.i64", fn(i64, i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, a1, transmute(a2), a3, a4, a5, IMM6)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.cond.sub.u32.i32`, which becomes `buffer_atomic_cond_sub_u32`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.cond.sub.u32.i32", "llvm.amdgcn.struct.buffer.atomic.cond.sub.u32", "buffer_atomic_cond_sub_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_cond_sub_u32_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_cond_sub_u32_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.cond.sub.u32.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.dec.i32`, which becomes `buffer_atomic_dec`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.dec.i32", "llvm.amdgcn.struct.buffer.atomic.dec", "buffer_atomic_dec"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_dec_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_dec_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.dec.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.dec.i64`, which becomes `buffer_atomic_dec_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.dec.i64", "llvm.amdgcn.struct.buffer.atomic.dec", "buffer_atomic_dec_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_dec_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_dec_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.dec.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.fadd.f32`, which becomes `buffer_atomic_add_f32`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx90a, gfx942, gfx950, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.fadd.f32", "llvm.amdgcn.struct.buffer.atomic.fadd", "buffer_atomic_add_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_fadd_f32<const IMM5: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> f32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_fadd_f32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.fadd.f32", fn(f32, Simd<i32, 4>, i32, i32, i32, i32) -> f32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.fadd.f64`, which becomes `buffer_atomic_add_f64`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx90a, gfx942, gfx950, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.fadd.f64", "llvm.amdgcn.struct.buffer.atomic.fadd", "buffer_atomic_add_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_fadd_f64<const IMM5: i32>(a0: f64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> f64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_fadd_f64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.fadd.f64", fn(f64, Simd<i32, 4>, i32, i32, i32, i32) -> f64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.fmax.f32`, which becomes `buffer_atomic_fmax`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx600, gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.fmax.f32", "llvm.amdgcn.struct.buffer.atomic.fmax", "buffer_atomic_fmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_fmax_f32<const IMM5: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> f32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_fmax_f32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.fmax.f32", fn(f32, Simd<i32, 4>, i32, i32, i32, i32) -> f32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.fmax.f64`, which becomes `buffer_atomic_fmax_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx600, gfx700, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.fmax.f64", "llvm.amdgcn.struct.buffer.atomic.fmax", "buffer_atomic_fmax_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_fmax_f64<const IMM5: i32>(a0: f64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> f64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_fmax_f64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.fmax.f64", fn(f64, Simd<i32, 4>, i32, i32, i32, i32) -> f64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.fmin.f32`, which becomes `buffer_atomic_fmin`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx600, gfx700, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.fmin.f32", "llvm.amdgcn.struct.buffer.atomic.fmin", "buffer_atomic_fmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_fmin_f32<const IMM5: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> f32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_fmin_f32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.fmin.f32", fn(f32, Simd<i32, 4>, i32, i32, i32, i32) -> f32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.fmin.f64`, which becomes `buffer_atomic_fmin_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx600, gfx700, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.fmin.f64", "llvm.amdgcn.struct.buffer.atomic.fmin", "buffer_atomic_fmin_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_fmin_f64<const IMM5: i32>(a0: f64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> f64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_fmin_f64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.fmin.f64", fn(f64, Simd<i32, 4>, i32, i32, i32, i32) -> f64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.inc.i32`, which becomes `buffer_atomic_inc`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.inc.i32", "llvm.amdgcn.struct.buffer.atomic.inc", "buffer_atomic_inc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_inc_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_inc_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.inc.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.inc.i64`, which becomes `buffer_atomic_inc_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.inc.i64", "llvm.amdgcn.struct.buffer.atomic.inc", "buffer_atomic_inc_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_inc_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_inc_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.inc.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.or.i32`, which becomes `buffer_atomic_or`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.or.i32", "llvm.amdgcn.struct.buffer.atomic.or", "buffer_atomic_or"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_or_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_or_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.or.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.or.i64`, which becomes `buffer_atomic_or_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.or.i64", "llvm.amdgcn.struct.buffer.atomic.or", "buffer_atomic_or_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_or_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_or_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.or.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.smax.i32`, which becomes `buffer_atomic_smax`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.smax.i32", "llvm.amdgcn.struct.buffer.atomic.smax", "buffer_atomic_smax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_smax_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_smax_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.smax.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.smax.i64`, which becomes `buffer_atomic_smax_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.smax.i64", "llvm.amdgcn.struct.buffer.atomic.smax", "buffer_atomic_smax_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_smax_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_smax_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.smax.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.smin.i32`, which becomes `buffer_atomic_smin`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.smin.i32", "llvm.amdgcn.struct.buffer.atomic.smin", "buffer_atomic_smin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_smin_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_smin_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.smin.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.smin.i64`, which becomes `buffer_atomic_smin_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.smin.i64", "llvm.amdgcn.struct.buffer.atomic.smin", "buffer_atomic_smin_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_smin_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_smin_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.smin.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32.i32`, which becomes `buffer_atomic_csub`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Only on: gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32.i32", "llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32", "buffer_atomic_csub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_sub_clamp_u32_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_sub_clamp_u32_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.sub.i32`, which becomes `buffer_atomic_sub`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.sub.i32", "llvm.amdgcn.struct.buffer.atomic.sub", "buffer_atomic_sub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_sub_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_sub_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.sub.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.sub.i64`, which becomes `buffer_atomic_sub_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.sub.i64", "llvm.amdgcn.struct.buffer.atomic.sub", "buffer_atomic_sub_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_sub_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_sub_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.sub.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.swap.i32`, which becomes `buffer_atomic_swap`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.swap.i32", "llvm.amdgcn.struct.buffer.atomic.swap", "buffer_atomic_swap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_swap_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_swap_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.swap.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.swap.i64`, which becomes `buffer_atomic_swap_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.swap.i64", "llvm.amdgcn.struct.buffer.atomic.swap", "buffer_atomic_swap_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_swap_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_swap_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.swap.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.umax.i32`, which becomes `buffer_atomic_umax`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.umax.i32", "llvm.amdgcn.struct.buffer.atomic.umax", "buffer_atomic_umax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_umax_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_umax_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.umax.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.umax.i64`, which becomes `buffer_atomic_umax_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.umax.i64", "llvm.amdgcn.struct.buffer.atomic.umax", "buffer_atomic_umax_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_umax_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_umax_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.umax.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.umin.i32`, which becomes `buffer_atomic_umin`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.umin.i32", "llvm.amdgcn.struct.buffer.atomic.umin", "buffer_atomic_umin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_umin_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_umin_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.umin.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.umin.i64`, which becomes `buffer_atomic_umin_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.umin.i64", "llvm.amdgcn.struct.buffer.atomic.umin", "buffer_atomic_umin_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_umin_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_umin_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.umin.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.xor.i32`, which becomes `buffer_atomic_xor`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.xor.i32", "llvm.amdgcn.struct.buffer.atomic.xor", "buffer_atomic_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_xor_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i32 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_xor_i32: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.xor.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.atomic.xor.i64`, which becomes `buffer_atomic_xor_x2`. Needs `nightly`.
///
/// - `IMM5`: 0, 2
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.atomic.xor.i64", "llvm.amdgcn.struct.buffer.atomic.xor", "buffer_atomic_xor_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_atomic_xor_i64<const IMM5: i32>(a0: i64, a1: i32x4, a2: i32, a3: i32, a4: i32) -> i64 {
    const { check(IMM5 == 0 || IMM5 == 2, "amdgcn::struct_buffer_atomic_xor_i64: IMM5 must be 0, 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.atomic.xor.i64", fn(i64, Simd<i32, 4>, i32, i32, i32, i32) -> i64);
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.load.f32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.f32", "llvm.amdgcn.struct.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_load_f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.struct.buffer.load.format.f32`, which becomes `buffer_load_format_x`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.format.f32", "llvm.amdgcn.struct.buffer.load.format", "buffer_load_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_buffer_load_format_f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_format_f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.format.f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.struct.buffer.load.format.v2f32`, which becomes `buffer_load_format_xy`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.format.v2f32", "llvm.amdgcn.struct.buffer.load.format", "buffer_load_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_buffer_load_format_v2f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x2 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_format_v2f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.format.v2f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.buffer.load.format.v4f32`, which becomes `buffer_load_format_xyzw`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.format.v4f32", "llvm.amdgcn.struct.buffer.load.format", "buffer_load_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_buffer_load_format_v4f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_format_v4f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.format.v4f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.buffer.load.i32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.i32", "llvm.amdgcn.struct.buffer.load", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_load_i32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.i32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> i32);
        intrinsic(transmute(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.amdgcn.struct.buffer.load.v2f32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.v2f32", "llvm.amdgcn.struct.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_load_v2f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x2 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_v2f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.v2f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.buffer.load.v2i32`, which becomes `buffer_load_dwordx2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.v2i32", "llvm.amdgcn.struct.buffer.load", "buffer_load_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_load_v2i32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> i32x2 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_v2i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.v2i32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.buffer.load.v4f32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.v4f32", "llvm.amdgcn.struct.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_load_v4f32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_v4f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.v4f32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.buffer.load.v4i32`, which becomes `buffer_load_dwordx4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.load.v4i32", "llvm.amdgcn.struct.buffer.load", "buffer_load_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_load_v4i32<const IMM4: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> i32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::struct_buffer_load_v4i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.load.v4i32", fn(Simd<i32, 4>, i32, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4))
    }
}

/// `llvm.amdgcn.struct.buffer.store.f32`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.f32", "llvm.amdgcn.struct.buffer.store", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_store_f32<const IMM5: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.f32", fn(f32, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.format.f32`, which becomes `buffer_store_format_x`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.format.f32", "llvm.amdgcn.struct.buffer.store.format", "buffer_store_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_buffer_store_format_f32<const IMM5: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_format_f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.format.f32", fn(f32, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.format.v2f32`, which becomes `buffer_store_format_xy`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.format.v2f32", "llvm.amdgcn.struct.buffer.store.format", "buffer_store_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_buffer_store_format_v2f32<const IMM5: i32>(a0: f32x2, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_format_v2f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.format.v2f32", fn(Simd<f32, 2>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.format.v4f32`, which becomes `buffer_store_format_xyzw`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.format.v4f32", "llvm.amdgcn.struct.buffer.store.format", "buffer_store_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_buffer_store_format_v4f32<const IMM5: i32>(a0: f32x4, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_format_v4f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.format.v4f32", fn(Simd<f32, 4>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.i32`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.i32", "llvm.amdgcn.struct.buffer.store", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_store_i32<const IMM5: i32>(a0: i32, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.i32", fn(i32, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.v2f32`, which becomes `buffer_store_dwordx2`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.v2f32", "llvm.amdgcn.struct.buffer.store", "buffer_store_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_store_v2f32<const IMM5: i32>(a0: f32x2, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_v2f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.v2f32", fn(Simd<f32, 2>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.v2i32`, which becomes `buffer_store_dwordx2`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.v2i32", "llvm.amdgcn.struct.buffer.store", "buffer_store_dwordx2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_store_v2i32<const IMM5: i32>(a0: i32x2, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_v2i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.v2i32", fn(Simd<i32, 2>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.v4f32`, which becomes `buffer_store_dwordx4`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.v4f32", "llvm.amdgcn.struct.buffer.store", "buffer_store_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_store_v4f32<const IMM5: i32>(a0: f32x4, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_v4f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.v4f32", fn(Simd<f32, 4>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.buffer.store.v4i32`, which becomes `buffer_store_dwordx4`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.buffer.store.v4i32", "llvm.amdgcn.struct.buffer.store", "buffer_store_dwordx4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn struct_buffer_store_v4i32<const IMM5: i32>(a0: i32x4, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_buffer_store_v4i32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.buffer.store.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5)
    }
}

/// `llvm.amdgcn.struct.tbuffer.load.f32`, which becomes `tbuffer_load_format_x`. Needs `nightly`.
///
/// - `IMM4`: 1 to 63
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.tbuffer.load.f32", "llvm.amdgcn.struct.tbuffer.load", "tbuffer_load_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_tbuffer_load_f32<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32 {
    const { check(IMM4 >= 1 && IMM4 <= 63, "amdgcn::struct_tbuffer_load_f32: IMM4 must be 1 to 63") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_tbuffer_load_f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.tbuffer.load.f32", fn(Simd<i32, 4>, i32, i32, i32, i32, i32) -> f32);
        intrinsic(transmute(a0), a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.struct.tbuffer.load.v2f32`, which becomes `tbuffer_load_format_xy`. Needs `nightly`.
///
/// - `IMM4`: 1 to 63
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.tbuffer.load.v2f32", "llvm.amdgcn.struct.tbuffer.load", "tbuffer_load_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_tbuffer_load_v2f32<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x2 {
    const { check(IMM4 >= 1 && IMM4 <= 63, "amdgcn::struct_tbuffer_load_v2f32: IMM4 must be 1 to 63") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_tbuffer_load_v2f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.tbuffer.load.v2f32", fn(Simd<i32, 4>, i32, i32, i32, i32, i32) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.struct.tbuffer.load.v4f32`, which becomes `tbuffer_load_format_xyzw`. Needs `nightly`.
///
/// - `IMM4`: 1 to 63
/// - `IMM5`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.tbuffer.load.v4f32", "llvm.amdgcn.struct.tbuffer.load", "tbuffer_load_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_tbuffer_load_v4f32<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32, a2: i32, a3: i32) -> f32x4 {
    const { check(IMM4 >= 1 && IMM4 <= 63, "amdgcn::struct_tbuffer_load_v4f32: IMM4 must be 1 to 63") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::struct_tbuffer_load_v4f32: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.tbuffer.load.v4f32", fn(Simd<i32, 4>, i32, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2, a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.struct.tbuffer.store.f32`, which becomes `tbuffer_store_format_x`. Needs `nightly`.
///
/// - `IMM5`: 1 to 63
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.tbuffer.store.f32", "llvm.amdgcn.struct.tbuffer.store", "tbuffer_store_format_x"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_tbuffer_store_f32<const IMM5: i32, const IMM6: i32>(a0: f32, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 1 && IMM5 <= 63, "amdgcn::struct_tbuffer_store_f32: IMM5 must be 1 to 63") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::struct_tbuffer_store_f32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.tbuffer.store.f32", fn(f32, Simd<i32, 4>, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, transmute(a1), a2, a3, a4, IMM5, IMM6)
    }
}

/// `llvm.amdgcn.struct.tbuffer.store.v2f32`, which becomes `tbuffer_store_format_xy`. Needs `nightly`.
///
/// - `IMM5`: 1 to 63
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.tbuffer.store.v2f32", "llvm.amdgcn.struct.tbuffer.store", "tbuffer_store_format_xy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_tbuffer_store_v2f32<const IMM5: i32, const IMM6: i32>(a0: f32x2, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 1 && IMM5 <= 63, "amdgcn::struct_tbuffer_store_v2f32: IMM5 must be 1 to 63") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::struct_tbuffer_store_v2f32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.tbuffer.store.v2f32", fn(Simd<f32, 2>, Simd<i32, 4>, i32, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5, IMM6)
    }
}

/// `llvm.amdgcn.struct.tbuffer.store.v4f32`, which becomes `tbuffer_store_format_xyzw`. Needs `nightly`.
///
/// - `IMM5`: 1 to 63
/// - `IMM6`: 0 to 3
/// - Only on: gfx600, gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200
/// - Note: A vector of four or eight `i32` here is a resource or sampler descriptor.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.amdgcn.struct.tbuffer.store.v4f32", "llvm.amdgcn.struct.tbuffer.store", "tbuffer_store_format_xyzw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[inline]
pub unsafe fn struct_tbuffer_store_v4f32<const IMM5: i32, const IMM6: i32>(a0: f32x4, a1: i32x4, a2: i32, a3: i32, a4: i32) {
    const { check(IMM5 >= 1 && IMM5 <= 63, "amdgcn::struct_tbuffer_store_v4f32: IMM5 must be 1 to 63") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "amdgcn::struct_tbuffer_store_v4f32: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.struct.tbuffer.store.v4f32", fn(Simd<f32, 4>, Simd<i32, 4>, i32, i32, i32, i32, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), a2, a3, a4, IMM5, IMM6)
    }
}
