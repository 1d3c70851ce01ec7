// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.vcpop.mask.nxv1i1.i64`, which becomes `vcpop.m`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.mask.nxv1i1.i64", "vcpop.m"))]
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
#[doc(alias("llvm.riscv.vcpop.mask.nxv2i1.i64", "vcpop.m"))]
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
#[doc(alias("llvm.riscv.vcpop.mask.nxv4i1.i64", "vcpop.m"))]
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
#[doc(alias("llvm.riscv.vcpop.mask.nxv8i1.i64", "vcpop.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv1i1.i64", "vcpop.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv2i1.i64", "vcpop.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv4i1.i64", "vcpop.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vcpop.nxv8i1.i64", "vcpop.m"))]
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
#[doc(alias("llvm.riscv.vfirst.mask.nxv1i1.i64", "vfirst.m"))]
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
#[doc(alias("llvm.riscv.vfirst.mask.nxv2i1.i64", "vfirst.m"))]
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
#[doc(alias("llvm.riscv.vfirst.mask.nxv4i1.i64", "vfirst.m"))]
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
#[doc(alias("llvm.riscv.vfirst.mask.nxv8i1.i64", "vfirst.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv1i1.i64", "vfirst.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv2i1.i64", "vfirst.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv4i1.i64", "vfirst.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vfirst.nxv8i1.i64", "vfirst.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv1i64.i64.i64", "vmadc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv1i64.nxv1i64.i64", "vmadc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv2i32.i32.i64", "vmadc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv2i32.nxv2i32.i64", "vmadc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv4i16.i16.i64", "vmadc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv4i16.nxv4i16.i64", "vmadc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv8i8.i8.i64", "vmadc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.carry.in.nxv8i8.nxv8i8.i64", "vmadc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv1i64.i64.i64", "vmadc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv1i64.nxv1i64.i64", "vmadc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv2i32.i32.i64", "vmadc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv2i32.nxv2i32.i64", "vmadc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv4i16.i16.i64", "vmadc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv4i16.nxv4i16.i64", "vmadc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv8i8.i8.i64", "vmadc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmadc.nxv8i8.nxv8i8.i64", "vmadc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv1i1.i64", "vmand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv2i1.i64", "vmand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv4i1.i64", "vmand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmand.nxv8i1.i64", "vmand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv1i1.i64", "vmandn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv2i1.i64", "vmandn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv4i1.i64", "vmandn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmandn.nxv8i1.i64", "vmandn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv1i1.i64", "vmclr.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv2i1.i64", "vmclr.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv4i1.i64", "vmclr.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmclr.nxv8i1.i64", "vmclr.m"))]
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
#[doc(alias("llvm.riscv.vmfeq.mask.nxv1f64.f64.i64", "vmfeq.vf"))]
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
#[doc(alias("llvm.riscv.vmfeq.mask.nxv1f64.nxv1f64.i64", "vmfeq.vv"))]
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
#[doc(alias("llvm.riscv.vmfeq.mask.nxv2f32.f32.i64", "vmfeq.vf"))]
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
#[doc(alias("llvm.riscv.vmfeq.mask.nxv2f32.nxv2f32.i64", "vmfeq.vv"))]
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
#[doc(alias("llvm.riscv.vmfeq.mask.nxv4f16.f16.i64", "vmfeq.vf"))]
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
#[doc(alias("llvm.riscv.vmfeq.mask.nxv4f16.nxv4f16.i64", "vmfeq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv1f64.f64.i64", "vmfeq.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv1f64.nxv1f64.i64", "vmfeq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv2f32.f32.i64", "vmfeq.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv2f32.nxv2f32.i64", "vmfeq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv4f16.f16.i64", "vmfeq.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfeq.nxv4f16.nxv4f16.i64", "vmfeq.vv"))]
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
#[doc(alias("llvm.riscv.vmfge.mask.nxv1f64.f64.i64", "vmfge.vf"))]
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
#[doc(alias("llvm.riscv.vmfge.mask.nxv1f64.nxv1f64.i64", "vmfle.vv"))]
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
#[doc(alias("llvm.riscv.vmfge.mask.nxv2f32.f32.i64", "vmfge.vf"))]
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
#[doc(alias("llvm.riscv.vmfge.mask.nxv2f32.nxv2f32.i64", "vmfle.vv"))]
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
#[doc(alias("llvm.riscv.vmfge.mask.nxv4f16.f16.i64", "vmfge.vf"))]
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
#[doc(alias("llvm.riscv.vmfge.mask.nxv4f16.nxv4f16.i64", "vmfle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv1f64.f64.i64", "vmfge.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv1f64.nxv1f64.i64", "vmfle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv2f32.f32.i64", "vmfge.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv2f32.nxv2f32.i64", "vmfle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv4f16.f16.i64", "vmfge.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfge.nxv4f16.nxv4f16.i64", "vmfle.vv"))]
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
#[doc(alias("llvm.riscv.vmfgt.mask.nxv1f64.f64.i64", "vmfgt.vf"))]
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
#[doc(alias("llvm.riscv.vmfgt.mask.nxv1f64.nxv1f64.i64", "vmflt.vv"))]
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
#[doc(alias("llvm.riscv.vmfgt.mask.nxv2f32.f32.i64", "vmfgt.vf"))]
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
#[doc(alias("llvm.riscv.vmfgt.mask.nxv2f32.nxv2f32.i64", "vmflt.vv"))]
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
#[doc(alias("llvm.riscv.vmfgt.mask.nxv4f16.f16.i64", "vmfgt.vf"))]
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
#[doc(alias("llvm.riscv.vmfgt.mask.nxv4f16.nxv4f16.i64", "vmflt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv1f64.f64.i64", "vmfgt.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv1f64.nxv1f64.i64", "vmflt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv2f32.f32.i64", "vmfgt.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv2f32.nxv2f32.i64", "vmflt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv4f16.f16.i64", "vmfgt.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfgt.nxv4f16.nxv4f16.i64", "vmflt.vv"))]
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
#[doc(alias("llvm.riscv.vmfle.mask.nxv1f64.f64.i64", "vmfle.vf"))]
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
#[doc(alias("llvm.riscv.vmfle.mask.nxv1f64.nxv1f64.i64", "vmfle.vv"))]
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
#[doc(alias("llvm.riscv.vmfle.mask.nxv2f32.f32.i64", "vmfle.vf"))]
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
#[doc(alias("llvm.riscv.vmfle.mask.nxv2f32.nxv2f32.i64", "vmfle.vv"))]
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
#[doc(alias("llvm.riscv.vmfle.mask.nxv4f16.f16.i64", "vmfle.vf"))]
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
#[doc(alias("llvm.riscv.vmfle.mask.nxv4f16.nxv4f16.i64", "vmfle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv1f64.f64.i64", "vmfle.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv1f64.nxv1f64.i64", "vmfle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv2f32.f32.i64", "vmfle.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv2f32.nxv2f32.i64", "vmfle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv4f16.f16.i64", "vmfle.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfle.nxv4f16.nxv4f16.i64", "vmfle.vv"))]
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
#[doc(alias("llvm.riscv.vmflt.mask.nxv1f64.f64.i64", "vmflt.vf"))]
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
#[doc(alias("llvm.riscv.vmflt.mask.nxv1f64.nxv1f64.i64", "vmflt.vv"))]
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
#[doc(alias("llvm.riscv.vmflt.mask.nxv2f32.f32.i64", "vmflt.vf"))]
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
#[doc(alias("llvm.riscv.vmflt.mask.nxv2f32.nxv2f32.i64", "vmflt.vv"))]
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
#[doc(alias("llvm.riscv.vmflt.mask.nxv4f16.f16.i64", "vmflt.vf"))]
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
#[doc(alias("llvm.riscv.vmflt.mask.nxv4f16.nxv4f16.i64", "vmflt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv1f64.f64.i64", "vmflt.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv1f64.nxv1f64.i64", "vmflt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv2f32.f32.i64", "vmflt.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv2f32.nxv2f32.i64", "vmflt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv4f16.f16.i64", "vmflt.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmflt.nxv4f16.nxv4f16.i64", "vmflt.vv"))]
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
#[doc(alias("llvm.riscv.vmfne.mask.nxv1f64.f64.i64", "vmfne.vf"))]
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
#[doc(alias("llvm.riscv.vmfne.mask.nxv1f64.nxv1f64.i64", "vmfne.vv"))]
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
#[doc(alias("llvm.riscv.vmfne.mask.nxv2f32.f32.i64", "vmfne.vf"))]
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
#[doc(alias("llvm.riscv.vmfne.mask.nxv2f32.nxv2f32.i64", "vmfne.vv"))]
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
#[doc(alias("llvm.riscv.vmfne.mask.nxv4f16.f16.i64", "vmfne.vf"))]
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
#[doc(alias("llvm.riscv.vmfne.mask.nxv4f16.nxv4f16.i64", "vmfne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv1f64.f64.i64", "vmfne.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv1f64.nxv1f64.i64", "vmfne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv2f32.f32.i64", "vmfne.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv2f32.nxv2f32.i64", "vmfne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv4f16.f16.i64", "vmfne.vf"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmfne.nxv4f16.nxv4f16.i64", "vmfne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv1i1.i64", "vmnand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv2i1.i64", "vmnand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv4i1.i64", "vmnand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnand.nxv8i1.i64", "vmnand.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv1i1.i64", "vmnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv2i1.i64", "vmnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv4i1.i64", "vmnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmnor.nxv8i1.i64", "vmnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv1i1.i64", "vmor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv2i1.i64", "vmor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv4i1.i64", "vmor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmor.nxv8i1.i64", "vmor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv1i1.i64", "vmorn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv2i1.i64", "vmorn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv4i1.i64", "vmorn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmorn.nxv8i1.i64", "vmorn.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv1i64.i64.i64", "vmsbc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv1i64.nxv1i64.i64", "vmsbc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv2i32.i32.i64", "vmsbc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv2i32.nxv2i32.i64", "vmsbc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv4i16.i16.i64", "vmsbc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv4i16.nxv4i16.i64", "vmsbc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv8i8.i8.i64", "vmsbc.vxm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.borrow.in.nxv8i8.nxv8i8.i64", "vmsbc.vvm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv1i64.i64.i64", "vmsbc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv1i64.nxv1i64.i64", "vmsbc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv2i32.i32.i64", "vmsbc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv2i32.nxv2i32.i64", "vmsbc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv4i16.i16.i64", "vmsbc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv4i16.nxv4i16.i64", "vmsbc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv8i8.i8.i64", "vmsbc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbc.nxv8i8.nxv8i8.i64", "vmsbc.vv"))]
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
#[doc(alias("llvm.riscv.vmsbf.mask.nxv1i1.i64", "vmsbf.m"))]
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
#[doc(alias("llvm.riscv.vmsbf.mask.nxv2i1.i64", "vmsbf.m"))]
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
#[doc(alias("llvm.riscv.vmsbf.mask.nxv4i1.i64", "vmsbf.m"))]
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
#[doc(alias("llvm.riscv.vmsbf.mask.nxv8i1.i64", "vmsbf.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv1i1.i64", "vmsbf.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv2i1.i64", "vmsbf.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv4i1.i64", "vmsbf.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsbf.nxv8i1.i64", "vmsbf.m"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv1i64.i64.i64", "vmseq.vx"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv1i64.nxv1i64.i64", "vmseq.vv"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv2i32.i32.i64", "vmseq.vx"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv2i32.nxv2i32.i64", "vmseq.vv"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv4i16.i16.i64", "vmseq.vx"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv4i16.nxv4i16.i64", "vmseq.vv"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv8i8.i8.i64", "vmseq.vx"))]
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
#[doc(alias("llvm.riscv.vmseq.mask.nxv8i8.nxv8i8.i64", "vmseq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv1i64.i64.i64", "vmseq.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv1i64.nxv1i64.i64", "vmseq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv2i32.i32.i64", "vmseq.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv2i32.nxv2i32.i64", "vmseq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv4i16.i16.i64", "vmseq.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv4i16.nxv4i16.i64", "vmseq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv8i8.i8.i64", "vmseq.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmseq.nxv8i8.nxv8i8.i64", "vmseq.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv1i1.i64", "vmset.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv2i1.i64", "vmset.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv4i1.i64", "vmset.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmset.nxv8i1.i64", "vmset.m"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv1i64.i64.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv1i64.nxv1i64.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv2i32.i32.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv2i32.nxv2i32.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv4i16.i16.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv4i16.nxv4i16.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv8i8.i8.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmsge.mask.nxv8i8.nxv8i8.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv1i64.i64.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv1i64.nxv1i64.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv2i32.i32.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv2i32.nxv2i32.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv4i16.i16.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv4i16.nxv4i16.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv8i8.i8.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsge.nxv8i8.nxv8i8.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv1i64.i64.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv1i64.nxv1i64.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv2i32.i32.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv2i32.nxv2i32.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv4i16.i16.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv4i16.nxv4i16.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv8i8.i8.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgeu.mask.nxv8i8.nxv8i8.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv1i64.i64.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv1i64.nxv1i64.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv2i32.i32.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv2i32.nxv2i32.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv4i16.i16.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv4i16.nxv4i16.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv8i8.i8.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgeu.nxv8i8.nxv8i8.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv1i64.i64.i64", "vmsgt.vx"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv1i64.nxv1i64.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv2i32.i32.i64", "vmsgt.vx"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv2i32.nxv2i32.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv4i16.i16.i64", "vmsgt.vx"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv4i16.nxv4i16.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv8i8.i8.i64", "vmsgt.vx"))]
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
#[doc(alias("llvm.riscv.vmsgt.mask.nxv8i8.nxv8i8.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv1i64.i64.i64", "vmsgt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv1i64.nxv1i64.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv2i32.i32.i64", "vmsgt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv2i32.nxv2i32.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv4i16.i16.i64", "vmsgt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv4i16.nxv4i16.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv8i8.i8.i64", "vmsgt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgt.nxv8i8.nxv8i8.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv1i64.i64.i64", "vmsgtu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv1i64.nxv1i64.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv2i32.i32.i64", "vmsgtu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv2i32.nxv2i32.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv4i16.i16.i64", "vmsgtu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv4i16.nxv4i16.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv8i8.i8.i64", "vmsgtu.vx"))]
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
#[doc(alias("llvm.riscv.vmsgtu.mask.nxv8i8.nxv8i8.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv1i64.i64.i64", "vmsgtu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv1i64.nxv1i64.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv2i32.i32.i64", "vmsgtu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv2i32.nxv2i32.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv4i16.i16.i64", "vmsgtu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv4i16.nxv4i16.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv8i8.i8.i64", "vmsgtu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsgtu.nxv8i8.nxv8i8.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsif.mask.nxv1i1.i64", "vmsif.m"))]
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
#[doc(alias("llvm.riscv.vmsif.mask.nxv2i1.i64", "vmsif.m"))]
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
#[doc(alias("llvm.riscv.vmsif.mask.nxv4i1.i64", "vmsif.m"))]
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
#[doc(alias("llvm.riscv.vmsif.mask.nxv8i1.i64", "vmsif.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv1i1.i64", "vmsif.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv2i1.i64", "vmsif.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv4i1.i64", "vmsif.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsif.nxv8i1.i64", "vmsif.m"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv1i64.i64.i64", "vmsle.vx"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv1i64.nxv1i64.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv2i32.i32.i64", "vmsle.vx"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv2i32.nxv2i32.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv4i16.i16.i64", "vmsle.vx"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv4i16.nxv4i16.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv8i8.i8.i64", "vmsle.vx"))]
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
#[doc(alias("llvm.riscv.vmsle.mask.nxv8i8.nxv8i8.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv1i64.i64.i64", "vmsle.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv1i64.nxv1i64.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv2i32.i32.i64", "vmsle.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv2i32.nxv2i32.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv4i16.i16.i64", "vmsle.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv4i16.nxv4i16.i64", "vmsle.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv8i8.i8.i64", "vmsle.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsle.nxv8i8.nxv8i8.i64", "vmsle.vv"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv1i64.i64.i64", "vmsleu.vx"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv1i64.nxv1i64.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv2i32.i32.i64", "vmsleu.vx"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv2i32.nxv2i32.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv4i16.i16.i64", "vmsleu.vx"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv4i16.nxv4i16.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv8i8.i8.i64", "vmsleu.vx"))]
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
#[doc(alias("llvm.riscv.vmsleu.mask.nxv8i8.nxv8i8.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv1i64.i64.i64", "vmsleu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv1i64.nxv1i64.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv2i32.i32.i64", "vmsleu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv2i32.nxv2i32.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv4i16.i16.i64", "vmsleu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv4i16.nxv4i16.i64", "vmsleu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv8i8.i8.i64", "vmsleu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsleu.nxv8i8.nxv8i8.i64", "vmsleu.vv"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv1i64.i64.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv1i64.nxv1i64.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv2i32.i32.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv2i32.nxv2i32.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv4i16.i16.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv4i16.nxv4i16.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv8i8.i8.i64", "vmslt.vx"))]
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
#[doc(alias("llvm.riscv.vmslt.mask.nxv8i8.nxv8i8.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv1i64.i64.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv1i64.nxv1i64.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv2i32.i32.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv2i32.nxv2i32.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv4i16.i16.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv4i16.nxv4i16.i64", "vmslt.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv8i8.i8.i64", "vmslt.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmslt.nxv8i8.nxv8i8.i64", "vmslt.vv"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv1i64.i64.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv1i64.nxv1i64.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv2i32.i32.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv2i32.nxv2i32.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv4i16.i16.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv4i16.nxv4i16.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv8i8.i8.i64", "vmsltu.vx"))]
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
#[doc(alias("llvm.riscv.vmsltu.mask.nxv8i8.nxv8i8.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv1i64.i64.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv1i64.nxv1i64.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv2i32.i32.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv2i32.nxv2i32.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv4i16.i16.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv4i16.nxv4i16.i64", "vmsltu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv8i8.i8.i64", "vmsltu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsltu.nxv8i8.nxv8i8.i64", "vmsltu.vv"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv1i64.i64.i64", "vmsne.vx"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv1i64.nxv1i64.i64", "vmsne.vv"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv2i32.i32.i64", "vmsne.vx"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv2i32.nxv2i32.i64", "vmsne.vv"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv4i16.i16.i64", "vmsne.vx"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv4i16.nxv4i16.i64", "vmsne.vv"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv8i8.i8.i64", "vmsne.vx"))]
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
#[doc(alias("llvm.riscv.vmsne.mask.nxv8i8.nxv8i8.i64", "vmsne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv1i64.i64.i64", "vmsne.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv1i64.nxv1i64.i64", "vmsne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv2i32.i32.i64", "vmsne.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv2i32.nxv2i32.i64", "vmsne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv4i16.i16.i64", "vmsne.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv4i16.nxv4i16.i64", "vmsne.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv8i8.i8.i64", "vmsne.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsne.nxv8i8.nxv8i8.i64", "vmsne.vv"))]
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
#[doc(alias("llvm.riscv.vmsof.mask.nxv1i1.i64", "vmsof.m"))]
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
#[doc(alias("llvm.riscv.vmsof.mask.nxv2i1.i64", "vmsof.m"))]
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
#[doc(alias("llvm.riscv.vmsof.mask.nxv4i1.i64", "vmsof.m"))]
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
#[doc(alias("llvm.riscv.vmsof.mask.nxv8i1.i64", "vmsof.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv1i1.i64", "vmsof.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv2i1.i64", "vmsof.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv4i1.i64", "vmsof.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmsof.nxv8i1.i64", "vmsof.m"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv1i1.i64", "vmxnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv2i1.i64", "vmxnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv4i1.i64", "vmxnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxnor.nxv8i1.i64", "vmxnor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv1i1.i64", "vmxor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv2i1.i64", "vmxor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv4i1.i64", "vmxor.mm"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vmxor.nxv8i1.i64", "vmxor.mm"))]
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
