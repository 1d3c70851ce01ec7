// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.r600.cube`, which becomes `CUBE`. Needs `nightly`.
#[doc(alias("llvm.r600.cube", "CUBE"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cube(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.cube", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.r600.dot4`, which becomes `DOT4`. Needs `nightly`.
#[doc(alias("llvm.r600.dot4", "DOT4"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn dot4(a0: f32x4, a1: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.dot4", fn(Simd<f32, 4>, Simd<f32, 4>) -> f32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.r600.group.barrier`, which becomes `GROUP_BARRIER`. Needs `nightly`.
///
/// - In C: `__builtin_r600_group_barrier`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.r600.group.barrier", "GROUP_BARRIER", "__builtin_r600_group_barrier"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn group_barrier() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.r600.group.barrier", fn() -> ());
        intrinsic()
    }
}

/// `llvm.r600.kill`, which becomes `KILLGT`. Needs `nightly`.
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.r600.kill", "KILLGT"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn kill(a0: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.r600.kill", fn(f32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.r600.rat.store.typed`, which becomes `MEM_RAT`. Needs `nightly`.
///
/// - `IMM2`: 0 to 11
/// - In C: `__builtin_r600_rat_store_typed`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.r600.rat.store.typed", "MEM_RAT", "__builtin_r600_rat_store_typed"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn rat_store_typed<const IMM2: i32>(a0: i32x4, a1: i32x4) {
    const { check(IMM2 >= 0 && IMM2 <= 11, "r600::rat_store_typed: IMM2 must be 0 to 11") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.r600.rat.store.typed", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(transmute(a0), transmute(a1), IMM2)
    }
}

/// `llvm.r600.read.global.size.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_global_size_x`
#[doc(alias("llvm.r600.read.global.size.x", "__builtin_r600_read_global_size_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_global_size_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.global.size.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.global.size.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_global_size_y`
#[doc(alias("llvm.r600.read.global.size.y", "__builtin_r600_read_global_size_y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_global_size_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.global.size.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.global.size.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_global_size_z`
#[doc(alias("llvm.r600.read.global.size.z", "__builtin_r600_read_global_size_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_global_size_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.global.size.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.local.size.x`, which becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.r600.read.local.size.x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_local_size_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.local.size.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.local.size.y`, which becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.r600.read.local.size.y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_local_size_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.local.size.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.local.size.z`, which becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.r600.read.local.size.z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_local_size_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.local.size.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.ngroups.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_ngroups_x`
#[doc(alias("llvm.r600.read.ngroups.x", "__builtin_r600_read_ngroups_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ngroups_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.ngroups.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.ngroups.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_ngroups_y`
#[doc(alias("llvm.r600.read.ngroups.y", "__builtin_r600_read_ngroups_y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ngroups_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.ngroups.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.ngroups.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_ngroups_z`
#[doc(alias("llvm.r600.read.ngroups.z", "__builtin_r600_read_ngroups_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_ngroups_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.ngroups.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.tgid.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_tgid_x`
#[doc(alias("llvm.r600.read.tgid.x", "__builtin_r600_read_tgid_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_tgid_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.tgid.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.tgid.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_tgid_y`
#[doc(alias("llvm.r600.read.tgid.y", "__builtin_r600_read_tgid_y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_tgid_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.tgid.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.tgid.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_tgid_z`
#[doc(alias("llvm.r600.read.tgid.z", "__builtin_r600_read_tgid_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_tgid_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.tgid.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.tidig.x`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_tidig_x`
#[doc(alias("llvm.r600.read.tidig.x", "__builtin_r600_read_tidig_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_tidig_x() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.tidig.x", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.tidig.y`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_tidig_y`
#[doc(alias("llvm.r600.read.tidig.y", "__builtin_r600_read_tidig_y"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_tidig_y() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.tidig.y", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.read.tidig.z`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_r600_read_tidig_z`
#[doc(alias("llvm.r600.read.tidig.z", "__builtin_r600_read_tidig_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn read_tidig_z() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.read.tidig.z", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.r600.recipsqrt.clamped.f32`, which becomes `RECIPSQRT_CLAMPED`. Needs `nightly`.
#[doc(alias("llvm.r600.recipsqrt.clamped.f32", "llvm.r600.recipsqrt.clamped", "RECIPSQRT_CLAMPED"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn recipsqrt_clamped_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.recipsqrt.clamped.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.r600.recipsqrt.ieee.f32`, which becomes `RECIPSQRT_IEEE`. Needs `nightly`.
#[doc(alias("llvm.r600.recipsqrt.ieee.f32", "llvm.r600.recipsqrt.ieee", "RECIPSQRT_IEEE"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn recipsqrt_ieee_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.r600.recipsqrt.ieee.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.r600.store.stream.output`, which becomes `EXPORT`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 3
/// - `IMM3`: 0 to 15
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.r600.store.stream.output", "EXPORT"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn store_stream_output<const IMM1: i32, const IMM2: i32, const IMM3: i32>(a0: f32x4) {
    const { check(IMM1 >= 0 && IMM1 <= 15, "r600::store_stream_output: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 3, "r600::store_stream_output: IMM2 must be 0 to 3") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "r600::store_stream_output: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.r600.store.stream.output", fn(Simd<f32, 4>, i32, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, IMM2, IMM3)
    }
}

/// `llvm.r600.store.swizzle`, which becomes `EXPORT`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - `IMM2`: 0 to 2
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.r600.store.swizzle", "EXPORT"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn store_swizzle<const IMM1: i32, const IMM2: i32>(a0: f32x4) {
    const { check(IMM1 >= 0 && IMM1 <= 7, "r600::store_swizzle: IMM1 must be 0 to 7") };
    const { check(IMM2 >= 0 && IMM2 <= 2, "r600::store_swizzle: IMM2 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.r600.store.swizzle", fn(Simd<f32, 4>, i32, i32) -> ());
        intrinsic(transmute(a0), IMM1, IMM2)
    }
}

/// `llvm.r600.tex`, which becomes `TEX_SAMPLE`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 15
/// - `IMM6`: 0 to 1
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 1
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.r600.tex", "TEX_SAMPLE"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn tex<const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32, const IMM8: i32, const IMM9: i32>(a0: f32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "r600::tex: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "r600::tex: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "r600::tex: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "r600::tex: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "r600::tex: IMM5 must be 0 to 15") };
    const { check(IMM6 >= 0 && IMM6 <= 1, "r600::tex: IMM6 must be 0 to 1") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "r600::tex: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "r600::tex: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 1, "r600::tex: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.r600.tex", fn(Simd<f32, 4>, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2, IMM3, IMM4, IMM5, IMM6, IMM7, IMM8, IMM9))
    }
}

/// `llvm.r600.texc`, which becomes `TEX_SAMPLE_C`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 15
/// - `IMM6`: 0 to 1
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 1
/// - `IMM9`: 0 to 1
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.r600.texc", "TEX_SAMPLE_C"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn texc<const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32, const IMM8: i32, const IMM9: i32>(a0: f32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "r600::texc: IMM1 must be 0 to 15") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "r600::texc: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "r600::texc: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "r600::texc: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "r600::texc: IMM5 must be 0 to 15") };
    const { check(IMM6 >= 0 && IMM6 <= 1, "r600::texc: IMM6 must be 0 to 1") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "r600::texc: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 1, "r600::texc: IMM8 must be 0 to 1") };
    const { check(IMM9 >= 0 && IMM9 <= 1, "r600::texc: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.r600.texc", fn(Simd<f32, 4>, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2, IMM3, IMM4, IMM5, IMM6, IMM7, IMM8, IMM9))
    }
}
