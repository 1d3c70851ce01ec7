// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.vaesdf.vs.nxv2i32.nxv2i32.i64`, which becomes `vaesdf.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesdf_vs`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesdf.vs.nxv2i32.nxv2i32.i64", "llvm.riscv.vaesdf.vs", "vaesdf.vs", "__riscv_vaesdf_vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesdf_vs_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesdf_vs_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesdf.vs.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaesdf.vv.nxv2i32.i64`, which becomes `vaesdf.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesdf_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesdf.vv.nxv2i32.i64", "llvm.riscv.vaesdf.vv", "vaesdf.vv", "__riscv_vaesdf_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesdf_vv_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesdf_vv_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesdf.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaesdm.vs.nxv2i32.nxv2i32.i64`, which becomes `vaesdm.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesdm_vs`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesdm.vs.nxv2i32.nxv2i32.i64", "llvm.riscv.vaesdm.vs", "vaesdm.vs", "__riscv_vaesdm_vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesdm_vs_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesdm_vs_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesdm.vs.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaesdm.vv.nxv2i32.i64`, which becomes `vaesdm.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesdm_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesdm.vv.nxv2i32.i64", "llvm.riscv.vaesdm.vv", "vaesdm.vv", "__riscv_vaesdm_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesdm_vv_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesdm_vv_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesdm.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaesef.vs.nxv2i32.nxv2i32.i64`, which becomes `vaesef.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesef_vs`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesef.vs.nxv2i32.nxv2i32.i64", "llvm.riscv.vaesef.vs", "vaesef.vs", "__riscv_vaesef_vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesef_vs_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesef_vs_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesef.vs.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaesef.vv.nxv2i32.i64`, which becomes `vaesef.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesef_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesef.vv.nxv2i32.i64", "llvm.riscv.vaesef.vv", "vaesef.vv", "__riscv_vaesef_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesef_vv_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesef_vv_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesef.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaesem.vs.nxv2i32.nxv2i32.i64`, which becomes `vaesem.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesem_vs`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesem.vs.nxv2i32.nxv2i32.i64", "llvm.riscv.vaesem.vs", "vaesem.vs", "__riscv_vaesem_vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesem_vs_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesem_vs_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesem.vs.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaesem.vv.nxv2i32.i64`, which becomes `vaesem.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesem_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesem.vv.nxv2i32.i64", "llvm.riscv.vaesem.vv", "vaesem.vv", "__riscv_vaesem_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesem_vv_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesem_vv_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesem.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vaeskf1.nxv2i32.i64.i64`, which becomes `vaeskf1.vi`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaeskf1`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaeskf1.nxv2i32.i64.i64", "llvm.riscv.vaeskf1", "vaeskf1.vi", "__riscv_vaeskf1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaeskf1_nxv2i32_i64_i64<const IMM2: i64>(a0: nxv2i32, a1: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::vaeskf1_nxv2i32_i64_i64: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaeskf1.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vaeskf2.nxv2i32.i64.i64`, which becomes `vaeskf2.vi`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaeskf2`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaeskf2.nxv2i32.i64.i64", "llvm.riscv.vaeskf2", "vaeskf2.vi", "__riscv_vaeskf2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaeskf2_nxv2i32_i64_i64<const IMM2: i64, const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::vaeskf2_nxv2i32_i64_i64: IMM2 must be 0 to 31") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vaeskf2_nxv2i32_i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaeskf2.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, IMM2, a3, IMM4)
    }
}

/// `llvm.riscv.vaesz.vs.nxv2i32.nxv2i32.i64`, which becomes `vaesz.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkned`
/// - Only on: riscv64
/// - In C: `__riscv_vaesz_vs`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vaesz.vs.nxv2i32.nxv2i32.i64", "llvm.riscv.vaesz.vs", "vaesz.vs", "__riscv_vaesz_vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkned")]
pub unsafe fn vaesz_vs_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vaesz_vs_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vaesz.vs.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vandn.mask.nxv1i64.i64.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv1i64.i64.i64", "llvm.riscv.vandn.mask", "vandn.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.mask.nxv1i64.nxv1i64.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vandn.mask", "vandn.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.mask.nxv2i32.i32.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv2i32.i32.i64", "llvm.riscv.vandn.mask", "vandn.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.mask.nxv2i32.nxv2i32.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vandn.mask", "vandn.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.mask.nxv4i16.i16.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv4i16.i16.i64", "llvm.riscv.vandn.mask", "vandn.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.mask.nxv4i16.nxv4i16.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vandn.mask", "vandn.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.mask.nxv8i8.i8.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv8i8.i8.i64", "llvm.riscv.vandn.mask", "vandn.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.mask.nxv8i8.nxv8i8.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vandn.mask", "vandn.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vandn_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vandn.nxv1i64.i64.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv1i64.i64.i64", "llvm.riscv.vandn", "vandn.vx", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vandn.nxv1i64.nxv1i64.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv1i64.nxv1i64.i64", "llvm.riscv.vandn", "vandn.vv", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vandn.nxv2i32.i32.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv2i32.i32.i64", "llvm.riscv.vandn", "vandn.vx", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv2i32_i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv2i32.i32.i64", fn(nxv2i32, nxv2i32, i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vandn.nxv2i32.nxv2i32.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv2i32.nxv2i32.i64", "llvm.riscv.vandn", "vandn.vv", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vandn.nxv4i16.i16.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv4i16.i16.i64", "llvm.riscv.vandn", "vandn.vx", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv4i16_i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv4i16.i16.i64", fn(nxv4i16, nxv4i16, i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vandn.nxv4i16.nxv4i16.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv4i16.nxv4i16.i64", "llvm.riscv.vandn", "vandn.vv", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vandn.nxv8i8.i8.i64`, which becomes `vandn.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv8i8.i8.i64", "llvm.riscv.vandn", "vandn.vx", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv8i8_i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv8i8.i8.i64", fn(nxv8i8, nxv8i8, i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vandn.nxv8i8.nxv8i8.i64`, which becomes `vandn.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vandn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vandn.nxv8i8.nxv8i8.i64", "llvm.riscv.vandn", "vandn.vv", "__riscv_vandn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vandn_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vandn.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vbrev8.mask.nxv1i64.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.mask.nxv1i64.i64", "llvm.riscv.vbrev8.mask", "vbrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev8_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev8.mask.nxv2i32.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.mask.nxv2i32.i64", "llvm.riscv.vbrev8.mask", "vbrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev8_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev8.mask.nxv4i16.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.mask.nxv4i16.i64", "llvm.riscv.vbrev8.mask", "vbrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev8_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev8.mask.nxv8i8.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.mask.nxv8i8.i64", "llvm.riscv.vbrev8.mask", "vbrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev8_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev8.nxv1i64.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.nxv1i64.i64", "llvm.riscv.vbrev8", "vbrev8.v", "__riscv_vbrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vbrev8.nxv2i32.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.nxv2i32.i64", "llvm.riscv.vbrev8", "vbrev8.v", "__riscv_vbrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vbrev8.nxv4i16.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.nxv4i16.i64", "llvm.riscv.vbrev8", "vbrev8.v", "__riscv_vbrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vbrev8.nxv8i8.i64`, which becomes `vbrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev8.nxv8i8.i64", "llvm.riscv.vbrev8", "vbrev8.v", "__riscv_vbrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vbrev8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vbrev.mask.nxv1i64.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.mask.nxv1i64.i64", "llvm.riscv.vbrev.mask", "vbrev.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev.mask.nxv2i32.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.mask.nxv2i32.i64", "llvm.riscv.vbrev.mask", "vbrev.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev.mask.nxv4i16.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.mask.nxv4i16.i64", "llvm.riscv.vbrev.mask", "vbrev.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev.mask.nxv8i8.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.mask.nxv8i8.i64", "llvm.riscv.vbrev.mask", "vbrev.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vbrev_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vbrev.nxv1i64.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.nxv1i64.i64", "llvm.riscv.vbrev", "vbrev.v", "__riscv_vbrev"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vbrev.nxv2i32.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.nxv2i32.i64", "llvm.riscv.vbrev", "vbrev.v", "__riscv_vbrev"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vbrev.nxv4i16.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.nxv4i16.i64", "llvm.riscv.vbrev", "vbrev.v", "__riscv_vbrev"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vbrev.nxv8i8.i64`, which becomes `vbrev.v`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vbrev`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vbrev.nxv8i8.i64", "llvm.riscv.vbrev", "vbrev.v", "__riscv_vbrev"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vbrev_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vbrev.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vclmul.mask.nxv1i64.i64.i64`, which becomes `vclmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmul.mask.nxv1i64.i64.i64", "llvm.riscv.vclmul.mask", "vclmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmul_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vclmul_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmul.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vclmul.mask.nxv1i64.nxv1i64.i64`, which becomes `vclmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmul.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vclmul.mask", "vclmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmul_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vclmul_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmul.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vclmul.nxv1i64.i64.i64`, which becomes `vclmul.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
/// - In C: `__riscv_vclmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmul.nxv1i64.i64.i64", "llvm.riscv.vclmul", "vclmul.vx", "__riscv_vclmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmul_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmul.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vclmul.nxv1i64.nxv1i64.i64`, which becomes `vclmul.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
/// - In C: `__riscv_vclmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmul.nxv1i64.nxv1i64.i64", "llvm.riscv.vclmul", "vclmul.vv", "__riscv_vclmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmul_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmul.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vclmulh.mask.nxv1i64.i64.i64`, which becomes `vclmulh.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmulh.mask.nxv1i64.i64.i64", "llvm.riscv.vclmulh.mask", "vclmulh.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmulh_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vclmulh_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmulh.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vclmulh.mask.nxv1i64.nxv1i64.i64`, which becomes `vclmulh.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmulh.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vclmulh.mask", "vclmulh.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmulh_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vclmulh_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmulh.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vclmulh.nxv1i64.i64.i64`, which becomes `vclmulh.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
/// - In C: `__riscv_vclmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmulh.nxv1i64.i64.i64", "llvm.riscv.vclmulh", "vclmulh.vx", "__riscv_vclmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmulh_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmulh.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vclmulh.nxv1i64.nxv1i64.i64`, which becomes `vclmulh.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvbc`
/// - Only on: riscv64
/// - In C: `__riscv_vclmulh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vclmulh.nxv1i64.nxv1i64.i64", "llvm.riscv.vclmulh", "vclmulh.vv", "__riscv_vclmulh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbc")]
pub unsafe fn vclmulh_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vclmulh.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vghsh.nxv2i32.nxv2i32.i64`, which becomes `vghsh.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkg`
/// - Only on: riscv64
/// - In C: `__riscv_vghsh`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vghsh.nxv2i32.nxv2i32.i64", "llvm.riscv.vghsh", "vghsh.vv", "__riscv_vghsh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkg")]
pub unsafe fn vghsh_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vghsh_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vghsh.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vgmul.vv.nxv2i32.i64`, which becomes `vgmul.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvkg`
/// - Only on: riscv64
/// - In C: `__riscv_vgmul_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vgmul.vv.nxv2i32.i64", "llvm.riscv.vgmul.vv", "vgmul.vv", "__riscv_vgmul_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkg")]
pub unsafe fn vgmul_vv_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vgmul_vv_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vgmul.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vrev8.mask.nxv1i64.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.mask.nxv1i64.i64", "llvm.riscv.vrev8.mask", "vrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_mask_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i1, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vrev8_mask_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.mask.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vrev8.mask.nxv2i32.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.mask.nxv2i32.i64", "llvm.riscv.vrev8.mask", "vrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_mask_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vrev8_mask_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.mask.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vrev8.mask.nxv4i16.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.mask.nxv4i16.i64", "llvm.riscv.vrev8.mask", "vrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_mask_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vrev8_mask_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.mask.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vrev8.mask.nxv8i8.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.mask.nxv8i8.i64", "llvm.riscv.vrev8.mask", "vrev8.v"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_mask_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vrev8_mask_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.mask.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vrev8.nxv1i64.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.nxv1i64.i64", "llvm.riscv.vrev8", "vrev8.v", "__riscv_vrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.nxv1i64.i64", fn(nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vrev8.nxv2i32.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.nxv2i32.i64", "llvm.riscv.vrev8", "vrev8.v", "__riscv_vrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vrev8.nxv4i16.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.nxv4i16.i64", "llvm.riscv.vrev8", "vrev8.v", "__riscv_vrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.nxv4i16.i64", fn(nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vrev8.nxv8i8.i64`, which becomes `vrev8.v`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrev8`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrev8.nxv8i8.i64", "llvm.riscv.vrev8", "vrev8.v", "__riscv_vrev8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrev8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrev8.nxv8i8.i64", fn(nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vrol.mask.nxv1i64.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv1i64.i64.i64", "llvm.riscv.vrol.mask", "vrol.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.mask.nxv1i64.nxv1i64.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vrol.mask", "vrol.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.mask.nxv2i32.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv2i32.i64.i64", "llvm.riscv.vrol.mask", "vrol.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv2i32_i64_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv2i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.mask.nxv2i32.nxv2i32.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vrol.mask", "vrol.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.mask.nxv4i16.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv4i16.i64.i64", "llvm.riscv.vrol.mask", "vrol.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv4i16_i64_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv4i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.mask.nxv4i16.nxv4i16.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vrol.mask", "vrol.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.mask.nxv8i8.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv8i8.i64.i64", "llvm.riscv.vrol.mask", "vrol.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv8i8_i64_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv8i8_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.mask.nxv8i8.nxv8i8.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vrol.mask", "vrol.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vrol_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vrol.nxv1i64.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv1i64.i64.i64", "llvm.riscv.vrol", "vrol.vx", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrol.nxv1i64.nxv1i64.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv1i64.nxv1i64.i64", "llvm.riscv.vrol", "vrol.vv", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrol.nxv2i32.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv2i32.i64.i64", "llvm.riscv.vrol", "vrol.vx", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv2i32_i64_i64(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrol.nxv2i32.nxv2i32.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv2i32.nxv2i32.i64", "llvm.riscv.vrol", "vrol.vv", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrol.nxv4i16.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv4i16.i64.i64", "llvm.riscv.vrol", "vrol.vx", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv4i16_i64_i64(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrol.nxv4i16.nxv4i16.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv4i16.nxv4i16.i64", "llvm.riscv.vrol", "vrol.vv", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrol.nxv8i8.i64.i64`, which becomes `vrol.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv8i8.i64.i64", "llvm.riscv.vrol", "vrol.vx", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv8i8_i64_i64(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vrol.nxv8i8.nxv8i8.i64`, which becomes `vrol.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vrol`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vrol.nxv8i8.nxv8i8.i64", "llvm.riscv.vrol", "vrol.vv", "__riscv_vrol"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vrol_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vrol.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.mask.nxv1i64.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv1i64.i64.i64", "llvm.riscv.vror.mask", "vror.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.mask.nxv1i64.nxv1i64.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vror.mask", "vror.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.mask.nxv2i32.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv2i32.i64.i64", "llvm.riscv.vror.mask", "vror.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv2i32_i64_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv2i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.mask.nxv2i32.nxv2i32.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vror.mask", "vror.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.mask.nxv4i16.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv4i16.i64.i64", "llvm.riscv.vror.mask", "vror.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv4i16_i64_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv4i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.mask.nxv4i16.nxv4i16.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vror.mask", "vror.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.mask.nxv8i8.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv8i8.i64.i64", "llvm.riscv.vror.mask", "vror.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv8i8_i64_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv8i8_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.mask.nxv8i8.nxv8i8.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vror.mask", "vror.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vror_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vror.nxv1i64.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv1i64.i64.i64", "llvm.riscv.vror", "vror.vx", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv1i64_i64_i64(a0: nxv1i64, a1: nxv1i64, a2: i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv1i64.i64.i64", fn(nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.nxv1i64.nxv1i64.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv1i64.nxv1i64.i64", "llvm.riscv.vror", "vror.vv", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv1i64_nxv1i64_i64(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.nxv2i32.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv2i32.i64.i64", "llvm.riscv.vror", "vror.vx", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv2i32_i64_i64(a0: nxv2i32, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.nxv2i32.nxv2i32.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv2i32.nxv2i32.i64", "llvm.riscv.vror", "vror.vv", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv2i32_nxv2i32_i64(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.nxv4i16.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv4i16.i64.i64", "llvm.riscv.vror", "vror.vx", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv4i16_i64_i64(a0: nxv4i16, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv4i16.i64.i64", fn(nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.nxv4i16.nxv4i16.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv4i16.nxv4i16.i64", "llvm.riscv.vror", "vror.vv", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv4i16_nxv4i16_i64(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.nxv8i8.i64.i64`, which becomes `vror.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv8i8.i64.i64", "llvm.riscv.vror", "vror.vx", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv8i8_i64_i64(a0: nxv8i8, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv8i8.i64.i64", fn(nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vror.nxv8i8.nxv8i8.i64`, which becomes `vror.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvkb`
/// - Only on: riscv64
/// - In C: `__riscv_vror`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vror.nxv8i8.nxv8i8.i64", "llvm.riscv.vror", "vror.vv", "__riscv_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvkb")]
pub unsafe fn vror_nxv8i8_nxv8i8_i64(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vror.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsha2ch.nxv2i32.nxv2i32.i64`, which becomes `vsha2ch.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvknha`
/// - Only on: riscv64
/// - In C: `__riscv_vsha2ch`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsha2ch.nxv2i32.nxv2i32.i64", "llvm.riscv.vsha2ch", "vsha2ch.vv", "__riscv_vsha2ch"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvknha")]
pub unsafe fn vsha2ch_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsha2ch_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsha2ch.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsha2cl.nxv2i32.nxv2i32.i64`, which becomes `vsha2cl.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvknha`
/// - Only on: riscv64
/// - In C: `__riscv_vsha2cl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsha2cl.nxv2i32.nxv2i32.i64", "llvm.riscv.vsha2cl", "vsha2cl.vv", "__riscv_vsha2cl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvknha")]
pub unsafe fn vsha2cl_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsha2cl_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsha2cl.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsha2ms.nxv2i32.nxv2i32.i64`, which becomes `vsha2ms.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvknha`
/// - Only on: riscv64
/// - In C: `__riscv_vsha2ms`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsha2ms.nxv2i32.nxv2i32.i64", "llvm.riscv.vsha2ms", "vsha2ms.vv", "__riscv_vsha2ms"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvknha")]
pub unsafe fn vsha2ms_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsha2ms_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsha2ms.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsm3c.nxv4i32.i64.i64`, which becomes `vsm3c.vi`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 0 to 3
/// - Features: `v`, `zvksh`
/// - Only on: riscv64
/// - In C: `__riscv_vsm3c`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsm3c.nxv4i32.i64.i64", "llvm.riscv.vsm3c", "vsm3c.vi", "__riscv_vsm3c"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvksh")]
pub unsafe fn vsm3c_nxv4i32_i64_i64<const IMM2: i64, const IMM4: i64>(a0: nxv4i32, a1: nxv4i32, a3: i64) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::vsm3c_nxv4i32_i64_i64: IMM2 must be 0 to 31") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsm3c_nxv4i32_i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm3c.nxv4i32.i64.i64", fn(nxv4i32, nxv4i32, i64, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, IMM2, a3, IMM4)
    }
}

/// `llvm.riscv.vsm3me.nxv4i32.nxv4i32.i64`, which becomes `vsm3me.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvksh`
/// - Only on: riscv64
/// - In C: `__riscv_vsm3me`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsm3me.nxv4i32.nxv4i32.i64", "llvm.riscv.vsm3me", "vsm3me.vv", "__riscv_vsm3me"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvksh")]
pub unsafe fn vsm3me_nxv4i32_nxv4i32_i64(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm3me.nxv4i32.nxv4i32.i64", fn(nxv4i32, nxv4i32, nxv4i32, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsm4k.nxv2i32.i64.i64`, which becomes `vsm4k.vi`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `v`, `zvksed`
/// - Only on: riscv64
/// - In C: `__riscv_vsm4k`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsm4k.nxv2i32.i64.i64", "llvm.riscv.vsm4k", "vsm4k.vi", "__riscv_vsm4k"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvksed")]
pub unsafe fn vsm4k_nxv2i32_i64_i64<const IMM2: i64>(a0: nxv2i32, a1: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "riscv::vsm4k_nxv2i32_i64_i64: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm4k.nxv2i32.i64.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.riscv.vsm4r.vs.nxv2i32.nxv2i32.i64`, which becomes `vsm4r.vs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvksed`
/// - Only on: riscv64
/// - In C: `__riscv_vsm4r_vs`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsm4r.vs.nxv2i32.nxv2i32.i64", "llvm.riscv.vsm4r.vs", "vsm4r.vs", "__riscv_vsm4r_vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvksed")]
pub unsafe fn vsm4r_vs_nxv2i32_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsm4r_vs_nxv2i32_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm4r.vs.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.riscv.vsm4r.vv.nxv2i32.i64`, which becomes `vsm4r.vv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`, `zvksed`
/// - Only on: riscv64
/// - In C: `__riscv_vsm4r_vv`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsm4r.vv.nxv2i32.i64", "llvm.riscv.vsm4r.vv", "vsm4r.vv", "__riscv_vsm4r_vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvksed")]
pub unsafe fn vsm4r_vv_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i32, a2: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vsm4r_vv_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsm4r.vv.nxv2i32.i64", fn(nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}
