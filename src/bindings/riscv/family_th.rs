// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.th.vmaqa.mask.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqa.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqa.mask.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqa.mask", "th.vmaqa.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqa_mask_nxv2i32_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::th_vmaqa_mask_nxv2i32_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqa.mask.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, nxv8i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.th.vmaqa.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `th.vmaqa.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqa.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.th.vmaqa.mask", "th.vmaqa.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqa_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::th_vmaqa_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqa.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.th.vmaqa.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqa.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqa.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqa", "th.vmaqa.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqa_nxv2i32_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::th_vmaqa_nxv2i32_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqa.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.th.vmaqa.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `th.vmaqa.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqa.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.th.vmaqa", "th.vmaqa.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqa_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::th_vmaqa_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqa.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.th.vmaqasu.mask.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqasu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqasu.mask.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqasu.mask", "th.vmaqasu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqasu_mask_nxv2i32_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::th_vmaqasu_mask_nxv2i32_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqasu.mask.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, nxv8i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.th.vmaqasu.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `th.vmaqasu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqasu.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.th.vmaqasu.mask", "th.vmaqasu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqasu_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::th_vmaqasu_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqasu.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.th.vmaqasu.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqasu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqasu.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqasu", "th.vmaqasu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqasu_nxv2i32_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::th_vmaqasu_nxv2i32_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqasu.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.th.vmaqasu.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `th.vmaqasu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqasu.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.th.vmaqasu", "th.vmaqasu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqasu_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::th_vmaqasu_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqasu.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.th.vmaqau.mask.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqau.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqau.mask.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqau.mask", "th.vmaqau.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqau_mask_nxv2i32_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::th_vmaqau_mask_nxv2i32_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqau.mask.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, nxv8i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.th.vmaqau.mask.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `th.vmaqau.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqau.mask.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.th.vmaqau.mask", "th.vmaqau.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqau_mask_nxv2i32_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::th_vmaqau_mask_nxv2i32_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqau.mask.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.th.vmaqau.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqau.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqau.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqau", "th.vmaqau.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqau_nxv2i32_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::th_vmaqau_nxv2i32_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqau.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.th.vmaqau.nxv2i32.nxv8i8.nxv8i8.i64`, which becomes `th.vmaqau.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqau.nxv2i32.nxv8i8.nxv8i8.i64", "llvm.riscv.th.vmaqau", "th.vmaqau.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqau_nxv2i32_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::th_vmaqau_nxv2i32_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqau.nxv2i32.nxv8i8.nxv8i8.i64", fn(nxv2i32, nxv8i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.th.vmaqaus.mask.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqaus.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqaus.mask.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqaus.mask", "th.vmaqaus.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqaus_mask_nxv2i32_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::th_vmaqaus_mask_nxv2i32_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqaus.mask.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, nxv8i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.th.vmaqaus.nxv2i32.i8.nxv8i8.i64`, which becomes `th.vmaqaus.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - The build must be for: `xtheadvdot`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.th.vmaqaus.nxv2i32.i8.nxv8i8.i64", "llvm.riscv.th.vmaqaus", "th.vmaqaus.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64", llvm_intrinsics_has = "xtheadvdot")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn th_vmaqaus_nxv2i32_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv2i32, a1: i8, a2: nxv8i8, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::th_vmaqaus_nxv2i32_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.th.vmaqaus.nxv2i32.i8.nxv8i8.i64", fn(nxv2i32, i8, nxv8i8, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}
