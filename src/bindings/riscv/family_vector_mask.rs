// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.vcpop.mask.nxv1i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.mask.nxv1i1.i64", "llvm.riscv.vcpop.mask", "vcpop.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_mask_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.mask.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcpop.mask.nxv2i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.mask.nxv2i1.i64", "llvm.riscv.vcpop.mask", "vcpop.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_mask_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.mask.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcpop.mask.nxv4i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.mask.nxv4i1.i64", "llvm.riscv.vcpop.mask", "vcpop.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_mask_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.mask.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcpop.mask.nxv8i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.mask.nxv8i1.i64", "llvm.riscv.vcpop.mask", "vcpop.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_mask_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.mask.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vcpop.nxv1i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcpop`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv1i1.i64", "llvm.riscv.vcpop", "vcpop.m", "__riscv_vcpop"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_nxv1i1_i64(a0: nxv1i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.nxv1i1.i64", fn(nxv1i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vcpop.nxv2i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcpop`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv2i1.i64", "llvm.riscv.vcpop", "vcpop.m", "__riscv_vcpop"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_nxv2i1_i64(a0: nxv2i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.nxv2i1.i64", fn(nxv2i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vcpop.nxv4i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcpop`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv4i1.i64", "llvm.riscv.vcpop", "vcpop.m", "__riscv_vcpop"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_nxv4i1_i64(a0: nxv4i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.nxv4i1.i64", fn(nxv4i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vcpop.nxv8i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vcpop`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv8i1.i64", "llvm.riscv.vcpop", "vcpop.m", "__riscv_vcpop"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vcpop_nxv8i1_i64(a0: nxv8i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vcpop.nxv8i1.i64", fn(nxv8i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vfirst.mask.nxv1i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.mask.nxv1i1.i64", "llvm.riscv.vfirst.mask", "vfirst.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_mask_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.mask.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfirst.mask.nxv2i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.mask.nxv2i1.i64", "llvm.riscv.vfirst.mask", "vfirst.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_mask_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.mask.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfirst.mask.nxv4i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.mask.nxv4i1.i64", "llvm.riscv.vfirst.mask", "vfirst.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_mask_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.mask.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfirst.mask.nxv8i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.mask.nxv8i1.i64", "llvm.riscv.vfirst.mask", "vfirst.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_mask_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.mask.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vfirst.nxv1i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfirst`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv1i1.i64", "llvm.riscv.vfirst", "vfirst.m", "__riscv_vfirst"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_nxv1i1_i64(a0: nxv1i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.nxv1i1.i64", fn(nxv1i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vfirst.nxv2i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfirst`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv2i1.i64", "llvm.riscv.vfirst", "vfirst.m", "__riscv_vfirst"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_nxv2i1_i64(a0: nxv2i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.nxv2i1.i64", fn(nxv2i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vfirst.nxv4i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfirst`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv4i1.i64", "llvm.riscv.vfirst", "vfirst.m", "__riscv_vfirst"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_nxv4i1_i64(a0: nxv4i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.nxv4i1.i64", fn(nxv4i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vfirst.nxv8i1.i64`, which becomes `vfirst.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vfirst`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv8i1.i64", "llvm.riscv.vfirst", "vfirst.m", "__riscv_vfirst"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vfirst_nxv8i1_i64(a0: nxv8i1, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vfirst.nxv8i1.i64", fn(nxv8i1, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv1i64.i64.i64`, which becomes `vmadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv1i64.i64.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vxm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: nxv1i1, a3: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv1i64.nxv1i64.i64`, which becomes `vmadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv1i64.nxv1i64.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vvm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv2i32.i32.i64`, which becomes `vmadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv2i32.i32.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vxm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: nxv2i1, a3: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv2i32.nxv2i32.i64`, which becomes `vmadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv2i32.nxv2i32.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vvm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv4i16.i16.i64`, which becomes `vmadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv4i16.i16.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vxm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: nxv4i1, a3: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv4i16.nxv4i16.i64`, which becomes `vmadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv4i16.nxv4i16.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vvm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv8i8.i8.i64`, which becomes `vmadc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv8i8.i8.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vxm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: nxv8i1, a3: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.carry.in.nxv8i8.nxv8i8.i64`, which becomes `vmadc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc_carry_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv8i8.nxv8i8.i64", "llvm.riscv.vmadc.carry.in", "vmadc.vvm", "__riscv_vmadc_carry_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_carry_in_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.carry.in.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmadc.nxv1i64.i64.i64`, which becomes `vmadc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv1i64.i64.i64", "llvm.riscv.vmadc", "vmadc.vx", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmadc.nxv1i64.nxv1i64.i64`, which becomes `vmadc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv1i64.nxv1i64.i64", "llvm.riscv.vmadc", "vmadc.vv", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmadc.nxv2i32.i32.i64`, which becomes `vmadc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv2i32.i32.i64", "llvm.riscv.vmadc", "vmadc.vx", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmadc.nxv2i32.nxv2i32.i64`, which becomes `vmadc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv2i32.nxv2i32.i64", "llvm.riscv.vmadc", "vmadc.vv", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmadc.nxv4i16.i16.i64`, which becomes `vmadc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv4i16.i16.i64", "llvm.riscv.vmadc", "vmadc.vx", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmadc.nxv4i16.nxv4i16.i64`, which becomes `vmadc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv4i16.nxv4i16.i64", "llvm.riscv.vmadc", "vmadc.vv", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmadc.nxv8i8.i8.i64`, which becomes `vmadc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv8i8.i8.i64", "llvm.riscv.vmadc", "vmadc.vx", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmadc.nxv8i8.nxv8i8.i64`, which becomes `vmadc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmadc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv8i8.nxv8i8.i64", "llvm.riscv.vmadc", "vmadc.vv", "__riscv_vmadc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmadc_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmadc.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmand.nxv1i1.i64`, which becomes `vmand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv1i1.i64", "llvm.riscv.vmand", "vmand.mm", "__riscv_vmand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmand_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmand.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmand.nxv2i1.i64`, which becomes `vmand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv2i1.i64", "llvm.riscv.vmand", "vmand.mm", "__riscv_vmand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmand_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmand.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmand.nxv4i1.i64`, which becomes `vmand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv4i1.i64", "llvm.riscv.vmand", "vmand.mm", "__riscv_vmand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmand_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmand.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmand.nxv8i1.i64`, which becomes `vmand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv8i1.i64", "llvm.riscv.vmand", "vmand.mm", "__riscv_vmand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmand_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmand.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmandn.nxv1i1.i64`, which becomes `vmandn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv1i1.i64", "llvm.riscv.vmandn", "vmandn.mm", "__riscv_vmandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmandn_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmandn.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmandn.nxv2i1.i64`, which becomes `vmandn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv2i1.i64", "llvm.riscv.vmandn", "vmandn.mm", "__riscv_vmandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmandn_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmandn.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmandn.nxv4i1.i64`, which becomes `vmandn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv4i1.i64", "llvm.riscv.vmandn", "vmandn.mm", "__riscv_vmandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmandn_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmandn.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmandn.nxv8i1.i64`, which becomes `vmandn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv8i1.i64", "llvm.riscv.vmandn", "vmandn.mm", "__riscv_vmandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmandn_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmandn.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmclr.nxv1i1.i64`, which becomes `vmclr.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmclr`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv1i1.i64", "llvm.riscv.vmclr", "vmclr.m", "__riscv_vmclr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmclr_nxv1i1_i64(a0: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmclr.nxv1i1.i64", fn(i64) -> nxv1i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmclr.nxv2i1.i64`, which becomes `vmclr.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmclr`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv2i1.i64", "llvm.riscv.vmclr", "vmclr.m", "__riscv_vmclr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmclr_nxv2i1_i64(a0: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmclr.nxv2i1.i64", fn(i64) -> nxv2i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmclr.nxv4i1.i64`, which becomes `vmclr.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmclr`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv4i1.i64", "llvm.riscv.vmclr", "vmclr.m", "__riscv_vmclr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmclr_nxv4i1_i64(a0: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmclr.nxv4i1.i64", fn(i64) -> nxv4i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmclr.nxv8i1.i64`, which becomes `vmclr.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmclr`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv8i1.i64", "llvm.riscv.vmclr", "vmclr.m", "__riscv_vmclr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmclr_nxv8i1_i64(a0: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmclr.nxv8i1.i64", fn(i64) -> nxv8i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmfeq.mask.nxv1f64.f64.i64`, which becomes `vmfeq.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.mask.nxv1f64.f64.i64", "llvm.riscv.vmfeq.mask", "vmfeq.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_mask_nxv1f64_f64_i64(a0: nxv1i1, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.mask.nxv1f64.f64.i64", fn(nxv1i1, nxv1f64, f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfeq.mask.nxv1f64.nxv1f64.i64`, which becomes `vmfeq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfeq.mask", "vmfeq.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_mask_nxv1f64_nxv1f64_i64(a0: nxv1i1, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.mask.nxv1f64.nxv1f64.i64", fn(nxv1i1, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfeq.mask.nxv2f32.f32.i64`, which becomes `vmfeq.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.mask.nxv2f32.f32.i64", "llvm.riscv.vmfeq.mask", "vmfeq.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_mask_nxv2f32_f32_i64(a0: nxv2i1, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.mask.nxv2f32.f32.i64", fn(nxv2i1, nxv2f32, f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfeq.mask.nxv2f32.nxv2f32.i64`, which becomes `vmfeq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfeq.mask", "vmfeq.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_mask_nxv2f32_nxv2f32_i64(a0: nxv2i1, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.mask.nxv2f32.nxv2f32.i64", fn(nxv2i1, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfeq.mask.nxv4f16.f16.i64`, which becomes `vmfeq.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.mask.nxv4f16.f16.i64", "llvm.riscv.vmfeq.mask", "vmfeq.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfeq_mask_nxv4f16_f16_i64(a0: nxv4i1, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.mask.nxv4f16.f16.i64", fn(nxv4i1, nxv4f16, f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, transmute(a2), a3, a4)
    }
}

/// `llvm.riscv.vmfeq.mask.nxv4f16.nxv4f16.i64`, which becomes `vmfeq.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfeq.mask", "vmfeq.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfeq_mask_nxv4f16_nxv4f16_i64(a0: nxv4i1, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.mask.nxv4f16.nxv4f16.i64", fn(nxv4i1, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfeq.nxv1f64.f64.i64`, which becomes `vmfeq.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfeq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv1f64.f64.i64", "llvm.riscv.vmfeq", "vmfeq.vf", "__riscv_vmfeq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_nxv1f64_f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.nxv1f64.f64.i64", fn(nxv1f64, f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfeq.nxv1f64.nxv1f64.i64`, which becomes `vmfeq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfeq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfeq", "vmfeq.vv", "__riscv_vmfeq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfeq.nxv2f32.f32.i64`, which becomes `vmfeq.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfeq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv2f32.f32.i64", "llvm.riscv.vmfeq", "vmfeq.vf", "__riscv_vmfeq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_nxv2f32_f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.nxv2f32.f32.i64", fn(nxv2f32, f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfeq.nxv2f32.nxv2f32.i64`, which becomes `vmfeq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfeq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfeq", "vmfeq.vv", "__riscv_vmfeq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfeq_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfeq.nxv4f16.f16.i64`, which becomes `vmfeq.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfeq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv4f16.f16.i64", "llvm.riscv.vmfeq", "vmfeq.vf", "__riscv_vmfeq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfeq_nxv4f16_f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.nxv4f16.f16.i64", fn(nxv4f16, f16, i64) -> nxv4i1);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vmfeq.nxv4f16.nxv4f16.i64`, which becomes `vmfeq.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfeq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfeq", "vmfeq.vv", "__riscv_vmfeq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfeq_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfeq.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfge.mask.nxv1f64.f64.i64`, which becomes `vmfge.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.mask.nxv1f64.f64.i64", "llvm.riscv.vmfge.mask", "vmfge.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_mask_nxv1f64_f64_i64(a0: nxv1i1, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.mask.nxv1f64.f64.i64", fn(nxv1i1, nxv1f64, f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfge.mask.nxv1f64.nxv1f64.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfge.mask", "vmfle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_mask_nxv1f64_nxv1f64_i64(a0: nxv1i1, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.mask.nxv1f64.nxv1f64.i64", fn(nxv1i1, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfge.mask.nxv2f32.f32.i64`, which becomes `vmfge.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.mask.nxv2f32.f32.i64", "llvm.riscv.vmfge.mask", "vmfge.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_mask_nxv2f32_f32_i64(a0: nxv2i1, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.mask.nxv2f32.f32.i64", fn(nxv2i1, nxv2f32, f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfge.mask.nxv2f32.nxv2f32.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfge.mask", "vmfle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_mask_nxv2f32_nxv2f32_i64(a0: nxv2i1, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.mask.nxv2f32.nxv2f32.i64", fn(nxv2i1, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfge.mask.nxv4f16.f16.i64`, which becomes `vmfge.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.mask.nxv4f16.f16.i64", "llvm.riscv.vmfge.mask", "vmfge.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfge_mask_nxv4f16_f16_i64(a0: nxv4i1, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.mask.nxv4f16.f16.i64", fn(nxv4i1, nxv4f16, f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, transmute(a2), a3, a4)
    }
}

/// `llvm.riscv.vmfge.mask.nxv4f16.nxv4f16.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfge.mask", "vmfle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfge_mask_nxv4f16_nxv4f16_i64(a0: nxv4i1, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.mask.nxv4f16.nxv4f16.i64", fn(nxv4i1, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfge.nxv1f64.f64.i64`, which becomes `vmfge.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv1f64.f64.i64", "llvm.riscv.vmfge", "vmfge.vf", "__riscv_vmfge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_nxv1f64_f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.nxv1f64.f64.i64", fn(nxv1f64, f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfge.nxv1f64.nxv1f64.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfge", "vmfle.vv", "__riscv_vmfge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfge.nxv2f32.f32.i64`, which becomes `vmfge.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv2f32.f32.i64", "llvm.riscv.vmfge", "vmfge.vf", "__riscv_vmfge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_nxv2f32_f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.nxv2f32.f32.i64", fn(nxv2f32, f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfge.nxv2f32.nxv2f32.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfge", "vmfle.vv", "__riscv_vmfge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfge_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfge.nxv4f16.f16.i64`, which becomes `vmfge.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv4f16.f16.i64", "llvm.riscv.vmfge", "vmfge.vf", "__riscv_vmfge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfge_nxv4f16_f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.nxv4f16.f16.i64", fn(nxv4f16, f16, i64) -> nxv4i1);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vmfge.nxv4f16.nxv4f16.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfge", "vmfle.vv", "__riscv_vmfge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfge_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfge.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfgt.mask.nxv1f64.f64.i64`, which becomes `vmfgt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.mask.nxv1f64.f64.i64", "llvm.riscv.vmfgt.mask", "vmfgt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_mask_nxv1f64_f64_i64(a0: nxv1i1, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.mask.nxv1f64.f64.i64", fn(nxv1i1, nxv1f64, f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfgt.mask.nxv1f64.nxv1f64.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfgt.mask", "vmflt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_mask_nxv1f64_nxv1f64_i64(a0: nxv1i1, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.mask.nxv1f64.nxv1f64.i64", fn(nxv1i1, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfgt.mask.nxv2f32.f32.i64`, which becomes `vmfgt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.mask.nxv2f32.f32.i64", "llvm.riscv.vmfgt.mask", "vmfgt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_mask_nxv2f32_f32_i64(a0: nxv2i1, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.mask.nxv2f32.f32.i64", fn(nxv2i1, nxv2f32, f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfgt.mask.nxv2f32.nxv2f32.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfgt.mask", "vmflt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_mask_nxv2f32_nxv2f32_i64(a0: nxv2i1, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.mask.nxv2f32.nxv2f32.i64", fn(nxv2i1, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfgt.mask.nxv4f16.f16.i64`, which becomes `vmfgt.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.mask.nxv4f16.f16.i64", "llvm.riscv.vmfgt.mask", "vmfgt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfgt_mask_nxv4f16_f16_i64(a0: nxv4i1, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.mask.nxv4f16.f16.i64", fn(nxv4i1, nxv4f16, f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, transmute(a2), a3, a4)
    }
}

/// `llvm.riscv.vmfgt.mask.nxv4f16.nxv4f16.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfgt.mask", "vmflt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfgt_mask_nxv4f16_nxv4f16_i64(a0: nxv4i1, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.mask.nxv4f16.nxv4f16.i64", fn(nxv4i1, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfgt.nxv1f64.f64.i64`, which becomes `vmfgt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv1f64.f64.i64", "llvm.riscv.vmfgt", "vmfgt.vf", "__riscv_vmfgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_nxv1f64_f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.nxv1f64.f64.i64", fn(nxv1f64, f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfgt.nxv1f64.nxv1f64.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfgt", "vmflt.vv", "__riscv_vmfgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfgt.nxv2f32.f32.i64`, which becomes `vmfgt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv2f32.f32.i64", "llvm.riscv.vmfgt", "vmfgt.vf", "__riscv_vmfgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_nxv2f32_f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.nxv2f32.f32.i64", fn(nxv2f32, f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfgt.nxv2f32.nxv2f32.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfgt", "vmflt.vv", "__riscv_vmfgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfgt_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfgt.nxv4f16.f16.i64`, which becomes `vmfgt.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv4f16.f16.i64", "llvm.riscv.vmfgt", "vmfgt.vf", "__riscv_vmfgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfgt_nxv4f16_f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.nxv4f16.f16.i64", fn(nxv4f16, f16, i64) -> nxv4i1);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vmfgt.nxv4f16.nxv4f16.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfgt", "vmflt.vv", "__riscv_vmfgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfgt_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfgt.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfle.mask.nxv1f64.f64.i64`, which becomes `vmfle.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.mask.nxv1f64.f64.i64", "llvm.riscv.vmfle.mask", "vmfle.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_mask_nxv1f64_f64_i64(a0: nxv1i1, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.mask.nxv1f64.f64.i64", fn(nxv1i1, nxv1f64, f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfle.mask.nxv1f64.nxv1f64.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfle.mask", "vmfle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_mask_nxv1f64_nxv1f64_i64(a0: nxv1i1, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.mask.nxv1f64.nxv1f64.i64", fn(nxv1i1, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfle.mask.nxv2f32.f32.i64`, which becomes `vmfle.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.mask.nxv2f32.f32.i64", "llvm.riscv.vmfle.mask", "vmfle.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_mask_nxv2f32_f32_i64(a0: nxv2i1, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.mask.nxv2f32.f32.i64", fn(nxv2i1, nxv2f32, f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfle.mask.nxv2f32.nxv2f32.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfle.mask", "vmfle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_mask_nxv2f32_nxv2f32_i64(a0: nxv2i1, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.mask.nxv2f32.nxv2f32.i64", fn(nxv2i1, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfle.mask.nxv4f16.f16.i64`, which becomes `vmfle.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.mask.nxv4f16.f16.i64", "llvm.riscv.vmfle.mask", "vmfle.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfle_mask_nxv4f16_f16_i64(a0: nxv4i1, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.mask.nxv4f16.f16.i64", fn(nxv4i1, nxv4f16, f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, transmute(a2), a3, a4)
    }
}

/// `llvm.riscv.vmfle.mask.nxv4f16.nxv4f16.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfle.mask", "vmfle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfle_mask_nxv4f16_nxv4f16_i64(a0: nxv4i1, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.mask.nxv4f16.nxv4f16.i64", fn(nxv4i1, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfle.nxv1f64.f64.i64`, which becomes `vmfle.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv1f64.f64.i64", "llvm.riscv.vmfle", "vmfle.vf", "__riscv_vmfle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_nxv1f64_f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.nxv1f64.f64.i64", fn(nxv1f64, f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfle.nxv1f64.nxv1f64.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfle", "vmfle.vv", "__riscv_vmfle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfle.nxv2f32.f32.i64`, which becomes `vmfle.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv2f32.f32.i64", "llvm.riscv.vmfle", "vmfle.vf", "__riscv_vmfle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_nxv2f32_f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.nxv2f32.f32.i64", fn(nxv2f32, f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfle.nxv2f32.nxv2f32.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfle", "vmfle.vv", "__riscv_vmfle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfle_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfle.nxv4f16.f16.i64`, which becomes `vmfle.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv4f16.f16.i64", "llvm.riscv.vmfle", "vmfle.vf", "__riscv_vmfle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfle_nxv4f16_f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.nxv4f16.f16.i64", fn(nxv4f16, f16, i64) -> nxv4i1);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vmfle.nxv4f16.nxv4f16.i64`, which becomes `vmfle.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfle", "vmfle.vv", "__riscv_vmfle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfle_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfle.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmflt.mask.nxv1f64.f64.i64`, which becomes `vmflt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.mask.nxv1f64.f64.i64", "llvm.riscv.vmflt.mask", "vmflt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_mask_nxv1f64_f64_i64(a0: nxv1i1, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.mask.nxv1f64.f64.i64", fn(nxv1i1, nxv1f64, f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmflt.mask.nxv1f64.nxv1f64.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vmflt.mask", "vmflt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_mask_nxv1f64_nxv1f64_i64(a0: nxv1i1, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.mask.nxv1f64.nxv1f64.i64", fn(nxv1i1, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmflt.mask.nxv2f32.f32.i64`, which becomes `vmflt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.mask.nxv2f32.f32.i64", "llvm.riscv.vmflt.mask", "vmflt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_mask_nxv2f32_f32_i64(a0: nxv2i1, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.mask.nxv2f32.f32.i64", fn(nxv2i1, nxv2f32, f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmflt.mask.nxv2f32.nxv2f32.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vmflt.mask", "vmflt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_mask_nxv2f32_nxv2f32_i64(a0: nxv2i1, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.mask.nxv2f32.nxv2f32.i64", fn(nxv2i1, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmflt.mask.nxv4f16.f16.i64`, which becomes `vmflt.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.mask.nxv4f16.f16.i64", "llvm.riscv.vmflt.mask", "vmflt.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmflt_mask_nxv4f16_f16_i64(a0: nxv4i1, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.mask.nxv4f16.f16.i64", fn(nxv4i1, nxv4f16, f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, transmute(a2), a3, a4)
    }
}

/// `llvm.riscv.vmflt.mask.nxv4f16.nxv4f16.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vmflt.mask", "vmflt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmflt_mask_nxv4f16_nxv4f16_i64(a0: nxv4i1, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.mask.nxv4f16.nxv4f16.i64", fn(nxv4i1, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmflt.nxv1f64.f64.i64`, which becomes `vmflt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmflt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv1f64.f64.i64", "llvm.riscv.vmflt", "vmflt.vf", "__riscv_vmflt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_nxv1f64_f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.nxv1f64.f64.i64", fn(nxv1f64, f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmflt.nxv1f64.nxv1f64.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmflt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv1f64.nxv1f64.i64", "llvm.riscv.vmflt", "vmflt.vv", "__riscv_vmflt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmflt.nxv2f32.f32.i64`, which becomes `vmflt.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmflt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv2f32.f32.i64", "llvm.riscv.vmflt", "vmflt.vf", "__riscv_vmflt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_nxv2f32_f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.nxv2f32.f32.i64", fn(nxv2f32, f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmflt.nxv2f32.nxv2f32.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmflt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv2f32.nxv2f32.i64", "llvm.riscv.vmflt", "vmflt.vv", "__riscv_vmflt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmflt_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmflt.nxv4f16.f16.i64`, which becomes `vmflt.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmflt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv4f16.f16.i64", "llvm.riscv.vmflt", "vmflt.vf", "__riscv_vmflt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmflt_nxv4f16_f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.nxv4f16.f16.i64", fn(nxv4f16, f16, i64) -> nxv4i1);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vmflt.nxv4f16.nxv4f16.i64`, which becomes `vmflt.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmflt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv4f16.nxv4f16.i64", "llvm.riscv.vmflt", "vmflt.vv", "__riscv_vmflt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmflt_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmflt.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfne.mask.nxv1f64.f64.i64`, which becomes `vmfne.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.mask.nxv1f64.f64.i64", "llvm.riscv.vmfne.mask", "vmfne.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_mask_nxv1f64_f64_i64(a0: nxv1i1, a1: nxv1f64, a2: f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.mask.nxv1f64.f64.i64", fn(nxv1i1, nxv1f64, f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfne.mask.nxv1f64.nxv1f64.i64`, which becomes `vmfne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.mask.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfne.mask", "vmfne.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_mask_nxv1f64_nxv1f64_i64(a0: nxv1i1, a1: nxv1f64, a2: nxv1f64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.mask.nxv1f64.nxv1f64.i64", fn(nxv1i1, nxv1f64, nxv1f64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfne.mask.nxv2f32.f32.i64`, which becomes `vmfne.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.mask.nxv2f32.f32.i64", "llvm.riscv.vmfne.mask", "vmfne.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_mask_nxv2f32_f32_i64(a0: nxv2i1, a1: nxv2f32, a2: f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.mask.nxv2f32.f32.i64", fn(nxv2i1, nxv2f32, f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfne.mask.nxv2f32.nxv2f32.i64`, which becomes `vmfne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.mask.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfne.mask", "vmfne.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_mask_nxv2f32_nxv2f32_i64(a0: nxv2i1, a1: nxv2f32, a2: nxv2f32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.mask.nxv2f32.nxv2f32.i64", fn(nxv2i1, nxv2f32, nxv2f32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfne.mask.nxv4f16.f16.i64`, which becomes `vmfne.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.mask.nxv4f16.f16.i64", "llvm.riscv.vmfne.mask", "vmfne.vf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfne_mask_nxv4f16_f16_i64(a0: nxv4i1, a1: nxv4f16, a2: F16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.mask.nxv4f16.f16.i64", fn(nxv4i1, nxv4f16, f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, transmute(a2), a3, a4)
    }
}

/// `llvm.riscv.vmfne.mask.nxv4f16.nxv4f16.i64`, which becomes `vmfne.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.mask.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfne.mask", "vmfne.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfne_mask_nxv4f16_nxv4f16_i64(a0: nxv4i1, a1: nxv4f16, a2: nxv4f16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.mask.nxv4f16.nxv4f16.i64", fn(nxv4i1, nxv4f16, nxv4f16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmfne.nxv1f64.f64.i64`, which becomes `vmfne.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv1f64.f64.i64", "llvm.riscv.vmfne", "vmfne.vf", "__riscv_vmfne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_nxv1f64_f64_i64(a0: nxv1f64, a1: f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.nxv1f64.f64.i64", fn(nxv1f64, f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfne.nxv1f64.nxv1f64.i64`, which becomes `vmfne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv1f64.nxv1f64.i64", "llvm.riscv.vmfne", "vmfne.vv", "__riscv_vmfne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_nxv1f64_nxv1f64_i64(a0: nxv1f64, a1: nxv1f64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.nxv1f64.nxv1f64.i64", fn(nxv1f64, nxv1f64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfne.nxv2f32.f32.i64`, which becomes `vmfne.vf`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv2f32.f32.i64", "llvm.riscv.vmfne", "vmfne.vf", "__riscv_vmfne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_nxv2f32_f32_i64(a0: nxv2f32, a1: f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.nxv2f32.f32.i64", fn(nxv2f32, f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfne.nxv2f32.nxv2f32.i64`, which becomes `vmfne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmfne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv2f32.nxv2f32.i64", "llvm.riscv.vmfne", "vmfne.vv", "__riscv_vmfne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmfne_nxv2f32_nxv2f32_i64(a0: nxv2f32, a1: nxv2f32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.nxv2f32.nxv2f32.i64", fn(nxv2f32, nxv2f32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmfne.nxv4f16.f16.i64`, which becomes `vmfne.vf`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv4f16.f16.i64", "llvm.riscv.vmfne", "vmfne.vf", "__riscv_vmfne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfne_nxv4f16_f16_i64(a0: nxv4f16, a1: F16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.nxv4f16.f16.i64", fn(nxv4f16, f16, i64) -> nxv4i1);
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.riscv.vmfne.nxv4f16.nxv4f16.i64`, which becomes `vmfne.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvfh`
/// - Only on: riscv64
/// - In C: `__riscv_vmfne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv4f16.nxv4f16.i64", "llvm.riscv.vmfne", "vmfne.vv", "__riscv_vmfne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvfh")]
pub unsafe fn vmfne_nxv4f16_nxv4f16_i64(a0: nxv4f16, a1: nxv4f16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmfne.nxv4f16.nxv4f16.i64", fn(nxv4f16, nxv4f16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnand.nxv1i1.i64`, which becomes `vmnand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv1i1.i64", "llvm.riscv.vmnand", "vmnand.mm", "__riscv_vmnand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnand_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnand.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnand.nxv2i1.i64`, which becomes `vmnand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv2i1.i64", "llvm.riscv.vmnand", "vmnand.mm", "__riscv_vmnand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnand_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnand.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnand.nxv4i1.i64`, which becomes `vmnand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv4i1.i64", "llvm.riscv.vmnand", "vmnand.mm", "__riscv_vmnand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnand_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnand.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnand.nxv8i1.i64`, which becomes `vmnand.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnand`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv8i1.i64", "llvm.riscv.vmnand", "vmnand.mm", "__riscv_vmnand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnand_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnand.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnor.nxv1i1.i64`, which becomes `vmnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv1i1.i64", "llvm.riscv.vmnor", "vmnor.mm", "__riscv_vmnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnor_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnor.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnor.nxv2i1.i64`, which becomes `vmnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv2i1.i64", "llvm.riscv.vmnor", "vmnor.mm", "__riscv_vmnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnor_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnor.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnor.nxv4i1.i64`, which becomes `vmnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv4i1.i64", "llvm.riscv.vmnor", "vmnor.mm", "__riscv_vmnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnor_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnor.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmnor.nxv8i1.i64`, which becomes `vmnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv8i1.i64", "llvm.riscv.vmnor", "vmnor.mm", "__riscv_vmnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmnor_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmnor.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmor.nxv1i1.i64`, which becomes `vmor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv1i1.i64", "llvm.riscv.vmor", "vmor.mm", "__riscv_vmor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmor_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmor.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmor.nxv2i1.i64`, which becomes `vmor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv2i1.i64", "llvm.riscv.vmor", "vmor.mm", "__riscv_vmor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmor_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmor.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmor.nxv4i1.i64`, which becomes `vmor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv4i1.i64", "llvm.riscv.vmor", "vmor.mm", "__riscv_vmor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmor_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmor.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmor.nxv8i1.i64`, which becomes `vmor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv8i1.i64", "llvm.riscv.vmor", "vmor.mm", "__riscv_vmor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmor_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmor.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmorn.nxv1i1.i64`, which becomes `vmorn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmorn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv1i1.i64", "llvm.riscv.vmorn", "vmorn.mm", "__riscv_vmorn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmorn_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmorn.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmorn.nxv2i1.i64`, which becomes `vmorn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmorn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv2i1.i64", "llvm.riscv.vmorn", "vmorn.mm", "__riscv_vmorn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmorn_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmorn.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmorn.nxv4i1.i64`, which becomes `vmorn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmorn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv4i1.i64", "llvm.riscv.vmorn", "vmorn.mm", "__riscv_vmorn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmorn_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmorn.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmorn.nxv8i1.i64`, which becomes `vmorn.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmorn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv8i1.i64", "llvm.riscv.vmorn", "vmorn.mm", "__riscv_vmorn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmorn_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmorn.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv1i64.i64.i64`, which becomes `vmsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv1i64.i64.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vxm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: nxv1i1, a3: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv1i64.nxv1i64.i64`, which becomes `vmsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vvm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv2i32.i32.i64`, which becomes `vmsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv2i32.i32.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vxm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: nxv2i1, a3: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv2i32.nxv2i32.i64`, which becomes `vmsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vvm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv4i16.i16.i64`, which becomes `vmsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv4i16.i16.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vxm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: nxv4i1, a3: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv4i16.nxv4i16.i64`, which becomes `vmsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vvm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv8i8.i8.i64`, which becomes `vmsbc.vxm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv8i8.i8.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vxm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: nxv8i1, a3: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.borrow.in.nxv8i8.nxv8i8.i64`, which becomes `vmsbc.vvm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc_borrow_in`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsbc.borrow.in", "vmsbc.vvm", "__riscv_vmsbc_borrow_in"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_borrow_in_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.borrow.in.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbc.nxv1i64.i64.i64`, which becomes `vmsbc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv1i64.i64.i64", "llvm.riscv.vmsbc", "vmsbc.vx", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.nxv1i64.nxv1i64.i64`, which becomes `vmsbc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsbc", "vmsbc.vv", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.nxv2i32.i32.i64`, which becomes `vmsbc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv2i32.i32.i64", "llvm.riscv.vmsbc", "vmsbc.vx", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.nxv2i32.nxv2i32.i64`, which becomes `vmsbc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsbc", "vmsbc.vv", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.nxv4i16.i16.i64`, which becomes `vmsbc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv4i16.i16.i64", "llvm.riscv.vmsbc", "vmsbc.vx", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.nxv4i16.nxv4i16.i64`, which becomes `vmsbc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsbc", "vmsbc.vv", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.nxv8i8.i8.i64`, which becomes `vmsbc.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv8i8.i8.i64", "llvm.riscv.vmsbc", "vmsbc.vx", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbc.nxv8i8.nxv8i8.i64`, which becomes `vmsbc.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsbc", "vmsbc.vv", "__riscv_vmsbc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbc_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbc.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsbf.mask.nxv1i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.mask.nxv1i1.i64", "llvm.riscv.vmsbf.mask", "vmsbf.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_mask_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: nxv1i1, a3: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.mask.nxv1i1.i64", fn(nxv1i1, nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbf.mask.nxv2i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.mask.nxv2i1.i64", "llvm.riscv.vmsbf.mask", "vmsbf.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_mask_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: nxv2i1, a3: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.mask.nxv2i1.i64", fn(nxv2i1, nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbf.mask.nxv4i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.mask.nxv4i1.i64", "llvm.riscv.vmsbf.mask", "vmsbf.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_mask_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: nxv4i1, a3: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.mask.nxv4i1.i64", fn(nxv4i1, nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbf.mask.nxv8i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.mask.nxv8i1.i64", "llvm.riscv.vmsbf.mask", "vmsbf.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_mask_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: nxv8i1, a3: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.mask.nxv8i1.i64", fn(nxv8i1, nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsbf.nxv1i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbf`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv1i1.i64", "llvm.riscv.vmsbf", "vmsbf.m", "__riscv_vmsbf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_nxv1i1_i64(a0: nxv1i1, a1: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.nxv1i1.i64", fn(nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsbf.nxv2i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbf`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv2i1.i64", "llvm.riscv.vmsbf", "vmsbf.m", "__riscv_vmsbf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_nxv2i1_i64(a0: nxv2i1, a1: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.nxv2i1.i64", fn(nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsbf.nxv4i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbf`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv4i1.i64", "llvm.riscv.vmsbf", "vmsbf.m", "__riscv_vmsbf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_nxv4i1_i64(a0: nxv4i1, a1: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.nxv4i1.i64", fn(nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsbf.nxv8i1.i64`, which becomes `vmsbf.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsbf`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv8i1.i64", "llvm.riscv.vmsbf", "vmsbf.m", "__riscv_vmsbf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsbf_nxv8i1_i64(a0: nxv8i1, a1: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsbf.nxv8i1.i64", fn(nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmseq.mask.nxv1i64.i64.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv1i64.i64.i64", "llvm.riscv.vmseq.mask", "vmseq.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.mask.nxv1i64.nxv1i64.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmseq.mask", "vmseq.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.mask.nxv2i32.i32.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv2i32.i32.i64", "llvm.riscv.vmseq.mask", "vmseq.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.mask.nxv2i32.nxv2i32.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmseq.mask", "vmseq.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.mask.nxv4i16.i16.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv4i16.i16.i64", "llvm.riscv.vmseq.mask", "vmseq.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.mask.nxv4i16.nxv4i16.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmseq.mask", "vmseq.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.mask.nxv8i8.i8.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv8i8.i8.i64", "llvm.riscv.vmseq.mask", "vmseq.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.mask.nxv8i8.nxv8i8.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmseq.mask", "vmseq.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmseq.nxv1i64.i64.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv1i64.i64.i64", "llvm.riscv.vmseq", "vmseq.vx", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmseq.nxv1i64.nxv1i64.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv1i64.nxv1i64.i64", "llvm.riscv.vmseq", "vmseq.vv", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmseq.nxv2i32.i32.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv2i32.i32.i64", "llvm.riscv.vmseq", "vmseq.vx", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmseq.nxv2i32.nxv2i32.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv2i32.nxv2i32.i64", "llvm.riscv.vmseq", "vmseq.vv", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmseq.nxv4i16.i16.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv4i16.i16.i64", "llvm.riscv.vmseq", "vmseq.vx", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmseq.nxv4i16.nxv4i16.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv4i16.nxv4i16.i64", "llvm.riscv.vmseq", "vmseq.vv", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmseq.nxv8i8.i8.i64`, which becomes `vmseq.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv8i8.i8.i64", "llvm.riscv.vmseq", "vmseq.vx", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmseq.nxv8i8.nxv8i8.i64`, which becomes `vmseq.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmseq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv8i8.nxv8i8.i64", "llvm.riscv.vmseq", "vmseq.vv", "__riscv_vmseq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmseq_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmseq.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmset.nxv1i1.i64`, which becomes `vmset.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmset`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv1i1.i64", "llvm.riscv.vmset", "vmset.m", "__riscv_vmset"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmset_nxv1i1_i64(a0: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmset.nxv1i1.i64", fn(i64) -> nxv1i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmset.nxv2i1.i64`, which becomes `vmset.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmset`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv2i1.i64", "llvm.riscv.vmset", "vmset.m", "__riscv_vmset"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmset_nxv2i1_i64(a0: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmset.nxv2i1.i64", fn(i64) -> nxv2i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmset.nxv4i1.i64`, which becomes `vmset.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmset`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv4i1.i64", "llvm.riscv.vmset", "vmset.m", "__riscv_vmset"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmset_nxv4i1_i64(a0: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmset.nxv4i1.i64", fn(i64) -> nxv4i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmset.nxv8i1.i64`, which becomes `vmset.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmset`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv8i1.i64", "llvm.riscv.vmset", "vmset.m", "__riscv_vmset"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmset_nxv8i1_i64(a0: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmset.nxv8i1.i64", fn(i64) -> nxv8i1);
        intrinsic(a0)
    }
}

/// `llvm.riscv.vmsge.mask.nxv1i64.i64.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv1i64.i64.i64", "llvm.riscv.vmsge.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.mask.nxv1i64.nxv1i64.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsge.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.mask.nxv2i32.i32.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv2i32.i32.i64", "llvm.riscv.vmsge.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.mask.nxv2i32.nxv2i32.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsge.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.mask.nxv4i16.i16.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv4i16.i16.i64", "llvm.riscv.vmsge.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.mask.nxv4i16.nxv4i16.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsge.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.mask.nxv8i8.i8.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv8i8.i8.i64", "llvm.riscv.vmsge.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.mask.nxv8i8.nxv8i8.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsge.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsge.nxv1i64.i64.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv1i64.i64.i64", "llvm.riscv.vmsge", "vmslt.vx", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsge.nxv1i64.nxv1i64.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsge", "vmsle.vv", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsge.nxv2i32.i32.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv2i32.i32.i64", "llvm.riscv.vmsge", "vmslt.vx", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsge.nxv2i32.nxv2i32.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsge", "vmsle.vv", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsge.nxv4i16.i16.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv4i16.i16.i64", "llvm.riscv.vmsge", "vmslt.vx", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsge.nxv4i16.nxv4i16.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsge", "vmsle.vv", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsge.nxv8i8.i8.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv8i8.i8.i64", "llvm.riscv.vmsge", "vmslt.vx", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsge.nxv8i8.nxv8i8.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsge`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsge", "vmsle.vv", "__riscv_vmsge"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsge_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsge.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv1i64.i64.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv1i64.i64.i64", "llvm.riscv.vmsgeu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv1i64.nxv1i64.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsgeu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv2i32.i32.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv2i32.i32.i64", "llvm.riscv.vmsgeu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv2i32.nxv2i32.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsgeu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv4i16.i16.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv4i16.i16.i64", "llvm.riscv.vmsgeu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv4i16.nxv4i16.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsgeu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv8i8.i8.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv8i8.i8.i64", "llvm.riscv.vmsgeu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.mask.nxv8i8.nxv8i8.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsgeu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgeu.nxv1i64.i64.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv1i64.i64.i64", "llvm.riscv.vmsgeu", "vmsltu.vx", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.nxv1i64.nxv1i64.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsgeu", "vmsleu.vv", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.nxv2i32.i32.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv2i32.i32.i64", "llvm.riscv.vmsgeu", "vmsltu.vx", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.nxv2i32.nxv2i32.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsgeu", "vmsleu.vv", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.nxv4i16.i16.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv4i16.i16.i64", "llvm.riscv.vmsgeu", "vmsltu.vx", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.nxv4i16.nxv4i16.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsgeu", "vmsleu.vv", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.nxv8i8.i8.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv8i8.i8.i64", "llvm.riscv.vmsgeu", "vmsltu.vx", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgeu.nxv8i8.nxv8i8.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsgeu", "vmsleu.vv", "__riscv_vmsgeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgeu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgeu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv1i64.i64.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv1i64.i64.i64", "llvm.riscv.vmsgt.mask", "vmsgt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv1i64.nxv1i64.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsgt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv2i32.i32.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv2i32.i32.i64", "llvm.riscv.vmsgt.mask", "vmsgt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv2i32.nxv2i32.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsgt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv4i16.i16.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv4i16.i16.i64", "llvm.riscv.vmsgt.mask", "vmsgt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv4i16.nxv4i16.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsgt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv8i8.i8.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv8i8.i8.i64", "llvm.riscv.vmsgt.mask", "vmsgt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.mask.nxv8i8.nxv8i8.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsgt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgt.nxv1i64.i64.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv1i64.i64.i64", "llvm.riscv.vmsgt", "vmsgt.vx", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.nxv1i64.nxv1i64.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsgt", "vmslt.vv", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.nxv2i32.i32.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv2i32.i32.i64", "llvm.riscv.vmsgt", "vmsgt.vx", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.nxv2i32.nxv2i32.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsgt", "vmslt.vv", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.nxv4i16.i16.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv4i16.i16.i64", "llvm.riscv.vmsgt", "vmsgt.vx", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.nxv4i16.nxv4i16.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsgt", "vmslt.vv", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.nxv8i8.i8.i64`, which becomes `vmsgt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv8i8.i8.i64", "llvm.riscv.vmsgt", "vmsgt.vx", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgt.nxv8i8.nxv8i8.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsgt", "vmslt.vv", "__riscv_vmsgt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgt_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgt.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv1i64.i64.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv1i64.i64.i64", "llvm.riscv.vmsgtu.mask", "vmsgtu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv1i64.nxv1i64.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsgtu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv2i32.i32.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv2i32.i32.i64", "llvm.riscv.vmsgtu.mask", "vmsgtu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv2i32.nxv2i32.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsgtu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv4i16.i16.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv4i16.i16.i64", "llvm.riscv.vmsgtu.mask", "vmsgtu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv4i16.nxv4i16.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsgtu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv8i8.i8.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv8i8.i8.i64", "llvm.riscv.vmsgtu.mask", "vmsgtu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.mask.nxv8i8.nxv8i8.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsgtu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsgtu.nxv1i64.i64.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv1i64.i64.i64", "llvm.riscv.vmsgtu", "vmsgtu.vx", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.nxv1i64.nxv1i64.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsgtu", "vmsltu.vv", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.nxv2i32.i32.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv2i32.i32.i64", "llvm.riscv.vmsgtu", "vmsgtu.vx", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.nxv2i32.nxv2i32.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsgtu", "vmsltu.vv", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.nxv4i16.i16.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv4i16.i16.i64", "llvm.riscv.vmsgtu", "vmsgtu.vx", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.nxv4i16.nxv4i16.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsgtu", "vmsltu.vv", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.nxv8i8.i8.i64`, which becomes `vmsgtu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv8i8.i8.i64", "llvm.riscv.vmsgtu", "vmsgtu.vx", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsgtu.nxv8i8.nxv8i8.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsgtu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsgtu", "vmsltu.vv", "__riscv_vmsgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsgtu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsgtu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsif.mask.nxv1i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.mask.nxv1i1.i64", "llvm.riscv.vmsif.mask", "vmsif.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_mask_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: nxv1i1, a3: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.mask.nxv1i1.i64", fn(nxv1i1, nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsif.mask.nxv2i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.mask.nxv2i1.i64", "llvm.riscv.vmsif.mask", "vmsif.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_mask_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: nxv2i1, a3: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.mask.nxv2i1.i64", fn(nxv2i1, nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsif.mask.nxv4i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.mask.nxv4i1.i64", "llvm.riscv.vmsif.mask", "vmsif.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_mask_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: nxv4i1, a3: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.mask.nxv4i1.i64", fn(nxv4i1, nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsif.mask.nxv8i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.mask.nxv8i1.i64", "llvm.riscv.vmsif.mask", "vmsif.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_mask_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: nxv8i1, a3: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.mask.nxv8i1.i64", fn(nxv8i1, nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsif.nxv1i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsif`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv1i1.i64", "llvm.riscv.vmsif", "vmsif.m", "__riscv_vmsif"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_nxv1i1_i64(a0: nxv1i1, a1: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.nxv1i1.i64", fn(nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsif.nxv2i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsif`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv2i1.i64", "llvm.riscv.vmsif", "vmsif.m", "__riscv_vmsif"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_nxv2i1_i64(a0: nxv2i1, a1: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.nxv2i1.i64", fn(nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsif.nxv4i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsif`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv4i1.i64", "llvm.riscv.vmsif", "vmsif.m", "__riscv_vmsif"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_nxv4i1_i64(a0: nxv4i1, a1: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.nxv4i1.i64", fn(nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsif.nxv8i1.i64`, which becomes `vmsif.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsif`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv8i1.i64", "llvm.riscv.vmsif", "vmsif.m", "__riscv_vmsif"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsif_nxv8i1_i64(a0: nxv8i1, a1: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsif.nxv8i1.i64", fn(nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsle.mask.nxv1i64.i64.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv1i64.i64.i64", "llvm.riscv.vmsle.mask", "vmsle.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.mask.nxv1i64.nxv1i64.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsle.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.mask.nxv2i32.i32.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv2i32.i32.i64", "llvm.riscv.vmsle.mask", "vmsle.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.mask.nxv2i32.nxv2i32.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsle.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.mask.nxv4i16.i16.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv4i16.i16.i64", "llvm.riscv.vmsle.mask", "vmsle.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.mask.nxv4i16.nxv4i16.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsle.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.mask.nxv8i8.i8.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv8i8.i8.i64", "llvm.riscv.vmsle.mask", "vmsle.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.mask.nxv8i8.nxv8i8.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsle.mask", "vmsle.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsle.nxv1i64.i64.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv1i64.i64.i64", "llvm.riscv.vmsle", "vmsle.vx", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsle.nxv1i64.nxv1i64.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsle", "vmsle.vv", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsle.nxv2i32.i32.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv2i32.i32.i64", "llvm.riscv.vmsle", "vmsle.vx", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsle.nxv2i32.nxv2i32.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsle", "vmsle.vv", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsle.nxv4i16.i16.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv4i16.i16.i64", "llvm.riscv.vmsle", "vmsle.vx", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsle.nxv4i16.nxv4i16.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsle", "vmsle.vv", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsle.nxv8i8.i8.i64`, which becomes `vmsle.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv8i8.i8.i64", "llvm.riscv.vmsle", "vmsle.vx", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsle.nxv8i8.nxv8i8.i64`, which becomes `vmsle.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsle`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsle", "vmsle.vv", "__riscv_vmsle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsle_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsle.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv1i64.i64.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv1i64.i64.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv1i64.nxv1i64.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv2i32.i32.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv2i32.i32.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv2i32.nxv2i32.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv4i16.i16.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv4i16.i16.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv4i16.nxv4i16.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv8i8.i8.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv8i8.i8.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.mask.nxv8i8.nxv8i8.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsleu.mask", "vmsleu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsleu.nxv1i64.i64.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv1i64.i64.i64", "llvm.riscv.vmsleu", "vmsleu.vx", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.nxv1i64.nxv1i64.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsleu", "vmsleu.vv", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.nxv2i32.i32.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv2i32.i32.i64", "llvm.riscv.vmsleu", "vmsleu.vx", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.nxv2i32.nxv2i32.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsleu", "vmsleu.vv", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.nxv4i16.i16.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv4i16.i16.i64", "llvm.riscv.vmsleu", "vmsleu.vx", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.nxv4i16.nxv4i16.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsleu", "vmsleu.vv", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.nxv8i8.i8.i64`, which becomes `vmsleu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv8i8.i8.i64", "llvm.riscv.vmsleu", "vmsleu.vx", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsleu.nxv8i8.nxv8i8.i64`, which becomes `vmsleu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsleu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsleu", "vmsleu.vv", "__riscv_vmsleu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsleu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsleu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.mask.nxv1i64.i64.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv1i64.i64.i64", "llvm.riscv.vmslt.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.mask.nxv1i64.nxv1i64.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmslt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.mask.nxv2i32.i32.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv2i32.i32.i64", "llvm.riscv.vmslt.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.mask.nxv2i32.nxv2i32.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmslt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.mask.nxv4i16.i16.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv4i16.i16.i64", "llvm.riscv.vmslt.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.mask.nxv4i16.nxv4i16.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmslt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.mask.nxv8i8.i8.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv8i8.i8.i64", "llvm.riscv.vmslt.mask", "vmslt.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.mask.nxv8i8.nxv8i8.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmslt.mask", "vmslt.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmslt.nxv1i64.i64.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv1i64.i64.i64", "llvm.riscv.vmslt", "vmslt.vx", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.nxv1i64.nxv1i64.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv1i64.nxv1i64.i64", "llvm.riscv.vmslt", "vmslt.vv", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.nxv2i32.i32.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv2i32.i32.i64", "llvm.riscv.vmslt", "vmslt.vx", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.nxv2i32.nxv2i32.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv2i32.nxv2i32.i64", "llvm.riscv.vmslt", "vmslt.vv", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.nxv4i16.i16.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv4i16.i16.i64", "llvm.riscv.vmslt", "vmslt.vx", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.nxv4i16.nxv4i16.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv4i16.nxv4i16.i64", "llvm.riscv.vmslt", "vmslt.vv", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.nxv8i8.i8.i64`, which becomes `vmslt.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv8i8.i8.i64", "llvm.riscv.vmslt", "vmslt.vx", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmslt.nxv8i8.nxv8i8.i64`, which becomes `vmslt.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmslt`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv8i8.nxv8i8.i64", "llvm.riscv.vmslt", "vmslt.vv", "__riscv_vmslt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmslt_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmslt.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv1i64.i64.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv1i64.i64.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv1i64.nxv1i64.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv2i32.i32.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv2i32.i32.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv2i32.nxv2i32.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv4i16.i16.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv4i16.i16.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv4i16.nxv4i16.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv8i8.i8.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv8i8.i8.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.mask.nxv8i8.nxv8i8.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsltu.mask", "vmsltu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsltu.nxv1i64.i64.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv1i64.i64.i64", "llvm.riscv.vmsltu", "vmsltu.vx", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.nxv1i64.nxv1i64.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsltu", "vmsltu.vv", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.nxv2i32.i32.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv2i32.i32.i64", "llvm.riscv.vmsltu", "vmsltu.vx", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.nxv2i32.nxv2i32.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsltu", "vmsltu.vv", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.nxv4i16.i16.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv4i16.i16.i64", "llvm.riscv.vmsltu", "vmsltu.vx", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.nxv4i16.nxv4i16.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsltu", "vmsltu.vv", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.nxv8i8.i8.i64`, which becomes `vmsltu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv8i8.i8.i64", "llvm.riscv.vmsltu", "vmsltu.vx", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsltu.nxv8i8.nxv8i8.i64`, which becomes `vmsltu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsltu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsltu", "vmsltu.vv", "__riscv_vmsltu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsltu_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsltu.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.mask.nxv1i64.i64.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv1i64.i64.i64", "llvm.riscv.vmsne.mask", "vmsne.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv1i64_i64_i64(a0: nxv1i1, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv1i64.i64.i64", fn(nxv1i1, nxv1i64, i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.mask.nxv1i64.nxv1i64.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsne.mask", "vmsne.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv1i64_nxv1i64_i64(a0: nxv1i1, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv1i64.nxv1i64.i64", fn(nxv1i1, nxv1i64, nxv1i64, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.mask.nxv2i32.i32.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv2i32.i32.i64", "llvm.riscv.vmsne.mask", "vmsne.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv2i32_i32_i64(a0: nxv2i1, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv2i32.i32.i64", fn(nxv2i1, nxv2i32, i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.mask.nxv2i32.nxv2i32.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsne.mask", "vmsne.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv2i32_nxv2i32_i64(a0: nxv2i1, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv2i32.nxv2i32.i64", fn(nxv2i1, nxv2i32, nxv2i32, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.mask.nxv4i16.i16.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv4i16.i16.i64", "llvm.riscv.vmsne.mask", "vmsne.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv4i16_i16_i64(a0: nxv4i1, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv4i16.i16.i64", fn(nxv4i1, nxv4i16, i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.mask.nxv4i16.nxv4i16.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsne.mask", "vmsne.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv4i16_nxv4i16_i64(a0: nxv4i1, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv4i16.nxv4i16.i64", fn(nxv4i1, nxv4i16, nxv4i16, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.mask.nxv8i8.i8.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv8i8.i8.i64", "llvm.riscv.vmsne.mask", "vmsne.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv8i8_i8_i64(a0: nxv8i1, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv8i8.i8.i64", fn(nxv8i1, nxv8i8, i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.mask.nxv8i8.nxv8i8.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsne.mask", "vmsne.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_mask_nxv8i8_nxv8i8_i64(a0: nxv8i1, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.mask.nxv8i8.nxv8i8.i64", fn(nxv8i1, nxv8i8, nxv8i8, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vmsne.nxv1i64.i64.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv1i64.i64.i64", "llvm.riscv.vmsne", "vmsne.vx", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv1i64_i64_i64(a0: nxv1i64, a1: i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv1i64.i64.i64", fn(nxv1i64, i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.nxv1i64.nxv1i64.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv1i64.nxv1i64.i64", "llvm.riscv.vmsne", "vmsne.vv", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.nxv2i32.i32.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv2i32.i32.i64", "llvm.riscv.vmsne", "vmsne.vx", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv2i32_i32_i64(a0: nxv2i32, a1: i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv2i32.i32.i64", fn(nxv2i32, i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.nxv2i32.nxv2i32.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv2i32.nxv2i32.i64", "llvm.riscv.vmsne", "vmsne.vv", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.nxv4i16.i16.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv4i16.i16.i64", "llvm.riscv.vmsne", "vmsne.vx", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv4i16_i16_i64(a0: nxv4i16, a1: i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv4i16.i16.i64", fn(nxv4i16, i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.nxv4i16.nxv4i16.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv4i16.nxv4i16.i64", "llvm.riscv.vmsne", "vmsne.vv", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.nxv8i8.i8.i64`, which becomes `vmsne.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv8i8.i8.i64", "llvm.riscv.vmsne", "vmsne.vx", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv8i8_i8_i64(a0: nxv8i8, a1: i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv8i8.i8.i64", fn(nxv8i8, i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsne.nxv8i8.nxv8i8.i64`, which becomes `vmsne.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsne`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv8i8.nxv8i8.i64", "llvm.riscv.vmsne", "vmsne.vv", "__riscv_vmsne"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsne_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsne.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmsof.mask.nxv1i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.mask.nxv1i1.i64", "llvm.riscv.vmsof.mask", "vmsof.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_mask_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: nxv1i1, a3: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.mask.nxv1i1.i64", fn(nxv1i1, nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsof.mask.nxv2i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.mask.nxv2i1.i64", "llvm.riscv.vmsof.mask", "vmsof.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_mask_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: nxv2i1, a3: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.mask.nxv2i1.i64", fn(nxv2i1, nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsof.mask.nxv4i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.mask.nxv4i1.i64", "llvm.riscv.vmsof.mask", "vmsof.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_mask_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: nxv4i1, a3: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.mask.nxv4i1.i64", fn(nxv4i1, nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsof.mask.nxv8i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.mask.nxv8i1.i64", "llvm.riscv.vmsof.mask", "vmsof.m"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_mask_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: nxv8i1, a3: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.mask.nxv8i1.i64", fn(nxv8i1, nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vmsof.nxv1i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsof`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv1i1.i64", "llvm.riscv.vmsof", "vmsof.m", "__riscv_vmsof"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_nxv1i1_i64(a0: nxv1i1, a1: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.nxv1i1.i64", fn(nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsof.nxv2i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsof`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv2i1.i64", "llvm.riscv.vmsof", "vmsof.m", "__riscv_vmsof"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_nxv2i1_i64(a0: nxv2i1, a1: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.nxv2i1.i64", fn(nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsof.nxv4i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsof`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv4i1.i64", "llvm.riscv.vmsof", "vmsof.m", "__riscv_vmsof"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_nxv4i1_i64(a0: nxv4i1, a1: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.nxv4i1.i64", fn(nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmsof.nxv8i1.i64`, which becomes `vmsof.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmsof`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv8i1.i64", "llvm.riscv.vmsof", "vmsof.m", "__riscv_vmsof"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmsof_nxv8i1_i64(a0: nxv8i1, a1: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmsof.nxv8i1.i64", fn(nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.riscv.vmxnor.nxv1i1.i64`, which becomes `vmxnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv1i1.i64", "llvm.riscv.vmxnor", "vmxnor.mm", "__riscv_vmxnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxnor_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxnor.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmxnor.nxv2i1.i64`, which becomes `vmxnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv2i1.i64", "llvm.riscv.vmxnor", "vmxnor.mm", "__riscv_vmxnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxnor_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxnor.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmxnor.nxv4i1.i64`, which becomes `vmxnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv4i1.i64", "llvm.riscv.vmxnor", "vmxnor.mm", "__riscv_vmxnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxnor_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxnor.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmxnor.nxv8i1.i64`, which becomes `vmxnor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxnor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv8i1.i64", "llvm.riscv.vmxnor", "vmxnor.mm", "__riscv_vmxnor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxnor_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxnor.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmxor.nxv1i1.i64`, which becomes `vmxor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv1i1.i64", "llvm.riscv.vmxor", "vmxor.mm", "__riscv_vmxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxor_nxv1i1_i64(a0: nxv1i1, a1: nxv1i1, a2: i64) -> nxv1i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxor.nxv1i1.i64", fn(nxv1i1, nxv1i1, i64) -> nxv1i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmxor.nxv2i1.i64`, which becomes `vmxor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv2i1.i64", "llvm.riscv.vmxor", "vmxor.mm", "__riscv_vmxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxor_nxv2i1_i64(a0: nxv2i1, a1: nxv2i1, a2: i64) -> nxv2i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxor.nxv2i1.i64", fn(nxv2i1, nxv2i1, i64) -> nxv2i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmxor.nxv4i1.i64`, which becomes `vmxor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv4i1.i64", "llvm.riscv.vmxor", "vmxor.mm", "__riscv_vmxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxor_nxv4i1_i64(a0: nxv4i1, a1: nxv4i1, a2: i64) -> nxv4i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxor.nxv4i1.i64", fn(nxv4i1, nxv4i1, i64) -> nxv4i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vmxor.nxv8i1.i64`, which becomes `vmxor.mm`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vmxor`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv8i1.i64", "llvm.riscv.vmxor", "vmxor.mm", "__riscv_vmxor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vmxor_nxv8i1_i64(a0: nxv8i1, a1: nxv8i1, a2: i64) -> nxv8i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vmxor.nxv8i1.i64", fn(nxv8i1, nxv8i1, i64) -> nxv8i1);
        intrinsic(a0, a1, a2)
    }
}
