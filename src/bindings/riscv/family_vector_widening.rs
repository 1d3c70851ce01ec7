// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.i64.i64`, which becomes `vnclip.wx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnclip.mask", "vnclip.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_mask_nxv2i32_nxv2i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i64, a2: i64, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclip_mask_nxv2i32_nxv2i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclip_mask_nxv2i32_nxv2i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnclip.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnclip.mask", "vnclip.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_mask_nxv2i32_nxv2i64_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclip_mask_nxv2i32_nxv2i64_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclip_mask_nxv2i32_nxv2i64_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.i64.i64`, which becomes `vnclip.wx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnclip.mask", "vnclip.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_mask_nxv4i16_nxv4i32_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i32, a2: i64, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclip_mask_nxv4i16_nxv4i32_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclip_mask_nxv4i16_nxv4i32_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnclip.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnclip.mask", "vnclip.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_mask_nxv4i16_nxv4i32_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclip_mask_nxv4i16_nxv4i32_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclip_mask_nxv4i16_nxv4i32_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.i64.i64`, which becomes `vnclip.wx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnclip.mask", "vnclip.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_mask_nxv8i8_nxv8i16_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i16, a2: i64, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclip_mask_nxv8i8_nxv8i16_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclip_mask_nxv8i8_nxv8i16_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnclip.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnclip.mask", "vnclip.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_mask_nxv8i8_nxv8i16_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclip_mask_nxv8i8_nxv8i16_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclip_mask_nxv8i8_nxv8i16_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclip.nxv2i32.nxv2i64.i64.i64`, which becomes `vnclip.wx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclip`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnclip", "vnclip.wx", "__riscv_vnclip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_nxv2i32_nxv2i64_i64_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i64, a2: i64, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclip_nxv2i32_nxv2i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclip.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnclip.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclip`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnclip", "vnclip.wv", "__riscv_vnclip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_nxv2i32_nxv2i64_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclip_nxv2i32_nxv2i64_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclip.nxv4i16.nxv4i32.i64.i64`, which becomes `vnclip.wx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclip`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnclip", "vnclip.wx", "__riscv_vnclip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_nxv4i16_nxv4i32_i64_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i32, a2: i64, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclip_nxv4i16_nxv4i32_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclip.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnclip.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclip`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnclip", "vnclip.wv", "__riscv_vnclip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_nxv4i16_nxv4i32_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclip_nxv4i16_nxv4i32_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclip.nxv8i8.nxv8i16.i64.i64`, which becomes `vnclip.wx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclip`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnclip", "vnclip.wx", "__riscv_vnclip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_nxv8i8_nxv8i16_i64_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i16, a2: i64, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclip_nxv8i8_nxv8i16_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclip.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnclip.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclip`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnclip", "vnclip.wv", "__riscv_vnclip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclip_nxv8i8_nxv8i16_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclip_nxv8i8_nxv8i16_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclip.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.i64.i64`, which becomes `vnclipu.wx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnclipu.mask", "vnclipu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_mask_nxv2i32_nxv2i64_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i64, a2: i64, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclipu_mask_nxv2i32_nxv2i64_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclipu_mask_nxv2i32_nxv2i64_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnclipu.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnclipu.mask", "vnclipu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_mask_nxv2i32_nxv2i64_nxv2i32_i64<const IMM4: i64, const IMM6: i64>(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a5: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclipu_mask_nxv2i32_nxv2i64_nxv2i32_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclipu_mask_nxv2i32_nxv2i64_nxv2i32_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, nxv2i1, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.i64.i64`, which becomes `vnclipu.wx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnclipu.mask", "vnclipu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_mask_nxv4i16_nxv4i32_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i32, a2: i64, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclipu_mask_nxv4i16_nxv4i32_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclipu_mask_nxv4i16_nxv4i32_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnclipu.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnclipu.mask", "vnclipu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_mask_nxv4i16_nxv4i32_nxv4i16_i64<const IMM4: i64, const IMM6: i64>(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a5: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclipu_mask_nxv4i16_nxv4i32_nxv4i16_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclipu_mask_nxv4i16_nxv4i32_nxv4i16_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, nxv4i1, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.i64.i64`, which becomes `vnclipu.wx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnclipu.mask", "vnclipu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_mask_nxv8i8_nxv8i16_i64_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i16, a2: i64, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclipu_mask_nxv8i8_nxv8i16_i64_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclipu_mask_nxv8i8_nxv8i16_i64_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnclipu.wv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnclipu.mask", "vnclipu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_mask_nxv8i8_nxv8i16_nxv8i8_i64<const IMM4: i64, const IMM6: i64>(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a5: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnclipu_mask_nxv8i8_nxv8i16_nxv8i8_i64: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 3, "riscv::vnclipu_mask_nxv8i8_nxv8i16_nxv8i8_i64: IMM6 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, nxv8i1, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4, a5, IMM6)
    }
}

/// `llvm.riscv.vnclipu.nxv2i32.nxv2i64.i64.i64`, which becomes `vnclipu.wx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclipu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnclipu", "vnclipu.wx", "__riscv_vnclipu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_nxv2i32_nxv2i64_i64_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i64, a2: i64, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclipu_nxv2i32_nxv2i64_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclipu.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnclipu.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclipu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnclipu", "vnclipu.wv", "__riscv_vnclipu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_nxv2i32_nxv2i64_nxv2i32_i64<const IMM3: i64>(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a4: i64) -> nxv2i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclipu_nxv2i32_nxv2i64_nxv2i32_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclipu.nxv4i16.nxv4i32.i64.i64`, which becomes `vnclipu.wx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclipu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnclipu", "vnclipu.wx", "__riscv_vnclipu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_nxv4i16_nxv4i32_i64_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i32, a2: i64, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclipu_nxv4i16_nxv4i32_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclipu.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnclipu.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclipu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnclipu", "vnclipu.wv", "__riscv_vnclipu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_nxv4i16_nxv4i32_nxv4i16_i64<const IMM3: i64>(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a4: i64) -> nxv4i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclipu_nxv4i16_nxv4i32_nxv4i16_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclipu.nxv8i8.nxv8i16.i64.i64`, which becomes `vnclipu.wx`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclipu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnclipu", "vnclipu.wx", "__riscv_vnclipu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_nxv8i8_nxv8i16_i64_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i16, a2: i64, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclipu_nxv8i8_nxv8i16_i64_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnclipu.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnclipu.wv`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnclipu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnclipu", "vnclipu.wv", "__riscv_vnclipu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnclipu_nxv8i8_nxv8i16_nxv8i8_i64<const IMM3: i64>(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a4: i64) -> nxv8i8 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "riscv::vnclipu_nxv8i8_nxv8i16_nxv8i8_i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnclipu.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, IMM3, a4)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv1i64.i64.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv1i64.i64.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv1i64.nxv1i64.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv2i32.i32.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv2i32.i32.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv2i32.nxv2i32.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv4i16.i16.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv4i16.i16.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv4i16.nxv4i16.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv8i8.i8.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv8i8.i8.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.mask.nxv8i8.nxv8i8.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vnmsac.mask", "vnmsac.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsac_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsac.nxv1i64.i64.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv1i64.i64.i64", "llvm.riscv.vnmsac", "vnmsac.vx", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv1i64_i64_i64<const IMM4: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsac.nxv1i64.nxv1i64.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv1i64.nxv1i64.i64", "llvm.riscv.vnmsac", "vnmsac.vv", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv1i64_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsac.nxv2i32.i32.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv2i32.i32.i64", "llvm.riscv.vnmsac", "vnmsac.vx", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv2i32_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsac.nxv2i32.nxv2i32.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv2i32.nxv2i32.i64", "llvm.riscv.vnmsac", "vnmsac.vv", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsac.nxv4i16.i16.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv4i16.i16.i64", "llvm.riscv.vnmsac", "vnmsac.vx", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv4i16_i16_i64<const IMM4: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsac.nxv4i16.nxv4i16.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv4i16.nxv4i16.i64", "llvm.riscv.vnmsac", "vnmsac.vv", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv4i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsac.nxv8i8.i8.i64`, which becomes `vnmsac.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv8i8.i8.i64", "llvm.riscv.vnmsac", "vnmsac.vx", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv8i8_i8_i64<const IMM4: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsac.nxv8i8.nxv8i8.i64`, which becomes `vnmsac.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsac`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv8i8.nxv8i8.i64", "llvm.riscv.vnmsac", "vnmsac.vv", "__riscv_vnmsac"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsac_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsac_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsac.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv1i64.i64.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv1i64.i64.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv1i64_i64_i64<const IMM5: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv1i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv1i64.nxv1i64.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv1i64.nxv1i64.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv1i64_nxv1i64_i64<const IMM5: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: nxv1i1, a4: i64) -> nxv1i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv1i64_nxv1i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, nxv1i1, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv2i32.i32.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv2i32.i32.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv2i32.nxv2i32.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv2i32.nxv2i32.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv4i16.i16.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv4i16.i16.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv4i16.nxv4i16.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv4i16.nxv4i16.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv8i8.i8.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv8i8.i8.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.mask.nxv8i8.nxv8i8.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.mask.nxv8i8.nxv8i8.i64", "llvm.riscv.vnmsub.mask", "vnmsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_mask_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnmsub_mask_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.mask.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnmsub.nxv1i64.i64.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv1i64.i64.i64", "llvm.riscv.vnmsub", "vnmsub.vx", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv1i64_i64_i64<const IMM4: i64>(a0: nxv1i64, a1: i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv1i64_i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv1i64.i64.i64", fn(nxv1i64, i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.nxv1i64.nxv1i64.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv1i64.nxv1i64.i64", "llvm.riscv.vnmsub", "vnmsub.vv", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv1i64_nxv1i64_i64<const IMM4: i64>(a0: nxv1i64, a1: nxv1i64, a2: nxv1i64, a3: i64) -> nxv1i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv1i64_nxv1i64_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv1i64.nxv1i64.i64", fn(nxv1i64, nxv1i64, nxv1i64, i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.nxv2i32.i32.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv2i32.i32.i64", "llvm.riscv.vnmsub", "vnmsub.vx", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv2i32_i32_i64<const IMM4: i64>(a0: nxv2i32, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv2i32_i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv2i32.i32.i64", fn(nxv2i32, i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.nxv2i32.nxv2i32.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv2i32.nxv2i32.i64", "llvm.riscv.vnmsub", "vnmsub.vv", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i32, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv2i32.nxv2i32.i64", fn(nxv2i32, nxv2i32, nxv2i32, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.nxv4i16.i16.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv4i16.i16.i64", "llvm.riscv.vnmsub", "vnmsub.vx", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv4i16_i16_i64<const IMM4: i64>(a0: nxv4i16, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv4i16_i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv4i16.i16.i64", fn(nxv4i16, i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.nxv4i16.nxv4i16.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv4i16.nxv4i16.i64", "llvm.riscv.vnmsub", "vnmsub.vv", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv4i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i16, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv4i16.nxv4i16.i64", fn(nxv4i16, nxv4i16, nxv4i16, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.nxv8i8.i8.i64`, which becomes `vnmsub.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv8i8.i8.i64", "llvm.riscv.vnmsub", "vnmsub.vx", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv8i8_i8_i64<const IMM4: i64>(a0: nxv8i8, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv8i8_i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv8i8.i8.i64", fn(nxv8i8, i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnmsub.nxv8i8.nxv8i8.i64`, which becomes `vnmsub.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnmsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv8i8.nxv8i8.i64", "llvm.riscv.vnmsub", "vnmsub.vv", "__riscv_vnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnmsub_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i8, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vnmsub_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnmsub.nxv8i8.nxv8i8.i64", fn(nxv8i8, nxv8i8, nxv8i8, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.i64.i64`, which becomes `vnsra.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnsra.mask", "vnsra.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_mask_nxv2i32_nxv2i64_i64_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i64, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsra_mask_nxv2i32_nxv2i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnsra.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnsra.mask", "vnsra.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_mask_nxv2i32_nxv2i64_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsra_mask_nxv2i32_nxv2i64_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.i64.i64`, which becomes `vnsra.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnsra.mask", "vnsra.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_mask_nxv4i16_nxv4i32_i64_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i32, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsra_mask_nxv4i16_nxv4i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnsra.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnsra.mask", "vnsra.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_mask_nxv4i16_nxv4i32_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsra_mask_nxv4i16_nxv4i32_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.i64.i64`, which becomes `vnsra.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnsra.mask", "vnsra.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_mask_nxv8i8_nxv8i16_i64_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i16, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsra_mask_nxv8i8_nxv8i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnsra.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnsra.mask", "vnsra.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_mask_nxv8i8_nxv8i16_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsra_mask_nxv8i8_nxv8i16_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsra.nxv2i32.nxv2i64.i64.i64`, which becomes `vnsra.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnsra", "vnsra.wx", "__riscv_vnsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_nxv2i32_nxv2i64_i64_i64(a0: nxv2i32, a1: nxv2i64, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsra.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnsra.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnsra", "vnsra.wv", "__riscv_vnsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_nxv2i32_nxv2i64_nxv2i32_i64(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsra.nxv4i16.nxv4i32.i64.i64`, which becomes `vnsra.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnsra", "vnsra.wx", "__riscv_vnsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_nxv4i16_nxv4i32_i64_i64(a0: nxv4i16, a1: nxv4i32, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsra.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnsra.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnsra", "vnsra.wv", "__riscv_vnsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_nxv4i16_nxv4i32_nxv4i16_i64(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsra.nxv8i8.nxv8i16.i64.i64`, which becomes `vnsra.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnsra", "vnsra.wx", "__riscv_vnsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_nxv8i8_nxv8i16_i64_i64(a0: nxv8i8, a1: nxv8i16, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsra.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnsra.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsra`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnsra", "vnsra.wv", "__riscv_vnsra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsra_nxv8i8_nxv8i16_nxv8i8_i64(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsra.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.i64.i64`, which becomes `vnsrl.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnsrl.mask", "vnsrl.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_mask_nxv2i32_nxv2i64_i64_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i64, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsrl_mask_nxv2i32_nxv2i64_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnsrl.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnsrl.mask", "vnsrl.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_mask_nxv2i32_nxv2i64_nxv2i32_i64<const IMM5: i64>(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsrl_mask_nxv2i32_nxv2i64_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.i64.i64`, which becomes `vnsrl.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnsrl.mask", "vnsrl.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_mask_nxv4i16_nxv4i32_i64_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i32, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsrl_mask_nxv4i16_nxv4i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnsrl.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnsrl.mask", "vnsrl.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_mask_nxv4i16_nxv4i32_nxv4i16_i64<const IMM5: i64>(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsrl_mask_nxv4i16_nxv4i32_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.i64.i64`, which becomes `vnsrl.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnsrl.mask", "vnsrl.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_mask_nxv8i8_nxv8i16_i64_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i16, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsrl_mask_nxv8i8_nxv8i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnsrl.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnsrl.mask", "vnsrl.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_mask_nxv8i8_nxv8i16_nxv8i8_i64<const IMM5: i64>(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i8 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vnsrl_mask_nxv8i8_nxv8i16_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vnsrl.nxv2i32.nxv2i64.i64.i64`, which becomes `vnsrl.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv2i32.nxv2i64.i64.i64", "llvm.riscv.vnsrl", "vnsrl.wx", "__riscv_vnsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_nxv2i32_nxv2i64_i64_i64(a0: nxv2i32, a1: nxv2i64, a2: i64, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.nxv2i32.nxv2i64.i64.i64", fn(nxv2i32, nxv2i64, i64, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsrl.nxv2i32.nxv2i64.nxv2i32.i64`, which becomes `vnsrl.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv2i32.nxv2i64.nxv2i32.i64", "llvm.riscv.vnsrl", "vnsrl.wv", "__riscv_vnsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_nxv2i32_nxv2i64_nxv2i32_i64(a0: nxv2i32, a1: nxv2i64, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.nxv2i32.nxv2i64.nxv2i32.i64", fn(nxv2i32, nxv2i64, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsrl.nxv4i16.nxv4i32.i64.i64`, which becomes `vnsrl.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv4i16.nxv4i32.i64.i64", "llvm.riscv.vnsrl", "vnsrl.wx", "__riscv_vnsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_nxv4i16_nxv4i32_i64_i64(a0: nxv4i16, a1: nxv4i32, a2: i64, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.nxv4i16.nxv4i32.i64.i64", fn(nxv4i16, nxv4i32, i64, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsrl.nxv4i16.nxv4i32.nxv4i16.i64`, which becomes `vnsrl.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv4i16.nxv4i32.nxv4i16.i64", "llvm.riscv.vnsrl", "vnsrl.wv", "__riscv_vnsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_nxv4i16_nxv4i32_nxv4i16_i64(a0: nxv4i16, a1: nxv4i32, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.nxv4i16.nxv4i32.nxv4i16.i64", fn(nxv4i16, nxv4i32, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsrl.nxv8i8.nxv8i16.i64.i64`, which becomes `vnsrl.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv8i8.nxv8i16.i64.i64", "llvm.riscv.vnsrl", "vnsrl.wx", "__riscv_vnsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_nxv8i8_nxv8i16_i64_i64(a0: nxv8i8, a1: nxv8i16, a2: i64, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.nxv8i8.nxv8i16.i64.i64", fn(nxv8i8, nxv8i16, i64, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vnsrl.nxv8i8.nxv8i16.nxv8i8.i64`, which becomes `vnsrl.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vnsrl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv8i8.nxv8i16.nxv8i8.i64", "llvm.riscv.vnsrl", "vnsrl.wv", "__riscv_vnsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vnsrl_nxv8i8_nxv8i16_nxv8i8_i64(a0: nxv8i8, a1: nxv8i16, a2: nxv8i8, a3: i64) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vnsrl.nxv8i8.nxv8i16.nxv8i8.i64", fn(nxv8i8, nxv8i16, nxv8i8, i64) -> nxv8i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vsext.mask.nxv2i64.nxv2i32.i64`, which becomes `vsext.vf2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.mask.nxv2i64.nxv2i32.i64", "llvm.riscv.vsext.mask", "vsext.vf2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_mask_nxv2i64_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsext_mask_nxv2i64_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.mask.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsext.mask.nxv4i32.nxv4i16.i64`, which becomes `vsext.vf2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.mask.nxv4i32.nxv4i16.i64", "llvm.riscv.vsext.mask", "vsext.vf2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_mask_nxv4i32_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsext_mask_nxv4i32_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.mask.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsext.mask.nxv4i64.nxv4i16.i64`, which becomes `vsext.vf4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.mask.nxv4i64.nxv4i16.i64", "llvm.riscv.vsext.mask", "vsext.vf4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_mask_nxv4i64_nxv4i16_i64<const IMM4: i64>(a0: nxv4i64, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsext_mask_nxv4i64_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.mask.nxv4i64.nxv4i16.i64", fn(nxv4i64, nxv4i16, nxv4i1, i64, i64) -> nxv4i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsext.mask.nxv8i16.nxv8i8.i64`, which becomes `vsext.vf2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.mask.nxv8i16.nxv8i8.i64", "llvm.riscv.vsext.mask", "vsext.vf2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_mask_nxv8i16_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsext_mask_nxv8i16_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.mask.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsext.mask.nxv8i32.nxv8i8.i64`, which becomes `vsext.vf4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.mask.nxv8i32.nxv8i8.i64", "llvm.riscv.vsext.mask", "vsext.vf4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_mask_nxv8i32_nxv8i8_i64<const IMM4: i64>(a0: nxv8i32, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsext_mask_nxv8i32_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.mask.nxv8i32.nxv8i8.i64", fn(nxv8i32, nxv8i8, nxv8i1, i64, i64) -> nxv8i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsext.mask.nxv8i64.nxv8i8.i64`, which becomes `vsext.vf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.mask.nxv8i64.nxv8i8.i64", "llvm.riscv.vsext.mask", "vsext.vf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_mask_nxv8i64_nxv8i8_i64<const IMM4: i64>(a0: nxv8i64, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vsext_mask_nxv8i64_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.mask.nxv8i64.nxv8i8.i64", fn(nxv8i64, nxv8i8, nxv8i1, i64, i64) -> nxv8i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vsext.nxv2i64.nxv2i32.i64`, which becomes `vsext.vf2`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv2i64.nxv2i32.i64", "llvm.riscv.vsext", "vsext.vf2", "__riscv_vsext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_nxv2i64_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsext.nxv4i32.nxv4i16.i64`, which becomes `vsext.vf2`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv4i32.nxv4i16.i64", "llvm.riscv.vsext", "vsext.vf2", "__riscv_vsext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_nxv4i32_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsext.nxv4i64.nxv4i16.i64`, which becomes `vsext.vf4`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv4i64.nxv4i16.i64", "llvm.riscv.vsext", "vsext.vf4", "__riscv_vsext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_nxv4i64_nxv4i16_i64(a0: nxv4i64, a1: nxv4i16, a2: i64) -> nxv4i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.nxv4i64.nxv4i16.i64", fn(nxv4i64, nxv4i16, i64) -> nxv4i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsext.nxv8i16.nxv8i8.i64`, which becomes `vsext.vf2`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv8i16.nxv8i8.i64", "llvm.riscv.vsext", "vsext.vf2", "__riscv_vsext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_nxv8i16_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsext.nxv8i32.nxv8i8.i64`, which becomes `vsext.vf4`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv8i32.nxv8i8.i64", "llvm.riscv.vsext", "vsext.vf4", "__riscv_vsext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_nxv8i32_nxv8i8_i64(a0: nxv8i32, a1: nxv8i8, a2: i64) -> nxv8i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.nxv8i32.nxv8i8.i64", fn(nxv8i32, nxv8i8, i64) -> nxv8i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vsext.nxv8i64.nxv8i8.i64`, which becomes `vsext.vf8`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vsext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv8i64.nxv8i8.i64", "llvm.riscv.vsext", "vsext.vf8", "__riscv_vsext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vsext_nxv8i64_nxv8i8_i64(a0: nxv8i64, a1: nxv8i8, a2: i64) -> nxv8i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vsext.nxv8i64.nxv8i8.i64", fn(nxv8i64, nxv8i8, i64) -> nxv8i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.i32.i64`, which becomes `vwadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwadd.mask", "vwadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_mask_nxv2i64_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_mask_nxv2i64_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwadd.mask", "vwadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.i16.i64`, which becomes `vwadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwadd.mask", "vwadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_mask_nxv4i32_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_mask_nxv4i32_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwadd.mask", "vwadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.i8.i64`, which becomes `vwadd.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwadd.mask", "vwadd.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_mask_nxv8i16_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_mask_nxv8i16_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwadd.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwadd.mask", "vwadd.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.nxv2i64.nxv2i32.i32.i64`, which becomes `vwadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwadd", "vwadd.vx", "__riscv_vwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_nxv2i64_nxv2i32_i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwadd", "vwadd.vv", "__riscv_vwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.nxv4i32.nxv4i16.i16.i64`, which becomes `vwadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwadd", "vwadd.vx", "__riscv_vwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_nxv4i32_nxv4i16_i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwadd", "vwadd.vv", "__riscv_vwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.nxv8i16.nxv8i8.i8.i64`, which becomes `vwadd.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwadd", "vwadd.vx", "__riscv_vwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_nxv8i16_nxv8i8_i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwadd.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwadd", "vwadd.vv", "__riscv_vwadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.w.mask.nxv2i64.i32.i64`, which becomes `vwadd.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv2i64.i32.i64", "llvm.riscv.vwadd.w.mask", "vwadd.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_mask_nxv2i64_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_w_mask_nxv2i64_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.mask.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.w.mask.nxv2i64.nxv2i32.i64`, which becomes `vwadd.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv2i64.nxv2i32.i64", "llvm.riscv.vwadd.w.mask", "vwadd.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_mask_nxv2i64_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_w_mask_nxv2i64_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.mask.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.w.mask.nxv4i32.i16.i64`, which becomes `vwadd.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv4i32.i16.i64", "llvm.riscv.vwadd.w.mask", "vwadd.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_mask_nxv4i32_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_w_mask_nxv4i32_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.mask.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.w.mask.nxv4i32.nxv4i16.i64`, which becomes `vwadd.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv4i32.nxv4i16.i64", "llvm.riscv.vwadd.w.mask", "vwadd.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_mask_nxv4i32_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_w_mask_nxv4i32_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.mask.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.w.mask.nxv8i16.i8.i64`, which becomes `vwadd.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv8i16.i8.i64", "llvm.riscv.vwadd.w.mask", "vwadd.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_mask_nxv8i16_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_w_mask_nxv8i16_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.mask.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.w.mask.nxv8i16.nxv8i8.i64`, which becomes `vwadd.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv8i16.nxv8i8.i64", "llvm.riscv.vwadd.w.mask", "vwadd.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_mask_nxv8i16_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwadd_w_mask_nxv8i16_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.mask.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwadd.w.nxv2i64.i32.i64`, which becomes `vwadd.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv2i64.i32.i64", "llvm.riscv.vwadd.w", "vwadd.wx", "__riscv_vwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_nxv2i64_i32_i64(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.w.nxv2i64.nxv2i32.i64`, which becomes `vwadd.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv2i64.nxv2i32.i64", "llvm.riscv.vwadd.w", "vwadd.wv", "__riscv_vwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_nxv2i64_nxv2i32_i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.w.nxv4i32.i16.i64`, which becomes `vwadd.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv4i32.i16.i64", "llvm.riscv.vwadd.w", "vwadd.wx", "__riscv_vwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_nxv4i32_i16_i64(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.w.nxv4i32.nxv4i16.i64`, which becomes `vwadd.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv4i32.nxv4i16.i64", "llvm.riscv.vwadd.w", "vwadd.wv", "__riscv_vwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_nxv4i32_nxv4i16_i64(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.w.nxv8i16.i8.i64`, which becomes `vwadd.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv8i16.i8.i64", "llvm.riscv.vwadd.w", "vwadd.wx", "__riscv_vwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_nxv8i16_i8_i64(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwadd.w.nxv8i16.nxv8i8.i64`, which becomes `vwadd.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwadd_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv8i16.nxv8i8.i64", "llvm.riscv.vwadd.w", "vwadd.wv", "__riscv_vwadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwadd_w_nxv8i16_nxv8i8_i64(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwadd.w.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.i32.i64`, which becomes `vwaddu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwaddu.mask", "vwaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_mask_nxv2i64_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_mask_nxv2i64_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwaddu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwaddu.mask", "vwaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.i16.i64`, which becomes `vwaddu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwaddu.mask", "vwaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_mask_nxv4i32_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_mask_nxv4i32_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwaddu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwaddu.mask", "vwaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.i8.i64`, which becomes `vwaddu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwaddu.mask", "vwaddu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_mask_nxv8i16_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_mask_nxv8i16_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwaddu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwaddu.mask", "vwaddu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.nxv2i64.nxv2i32.i32.i64`, which becomes `vwaddu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwaddu", "vwaddu.vx", "__riscv_vwaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_nxv2i64_nxv2i32_i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwaddu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwaddu", "vwaddu.vv", "__riscv_vwaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.nxv4i32.nxv4i16.i16.i64`, which becomes `vwaddu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwaddu", "vwaddu.vx", "__riscv_vwaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_nxv4i32_nxv4i16_i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwaddu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwaddu", "vwaddu.vv", "__riscv_vwaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.nxv8i16.nxv8i8.i8.i64`, which becomes `vwaddu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwaddu", "vwaddu.vx", "__riscv_vwaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_nxv8i16_nxv8i8_i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwaddu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwaddu", "vwaddu.vv", "__riscv_vwaddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.w.mask.nxv2i64.i32.i64`, which becomes `vwaddu.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv2i64.i32.i64", "llvm.riscv.vwaddu.w.mask", "vwaddu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_mask_nxv2i64_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_w_mask_nxv2i64_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.mask.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.w.mask.nxv2i64.nxv2i32.i64`, which becomes `vwaddu.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv2i64.nxv2i32.i64", "llvm.riscv.vwaddu.w.mask", "vwaddu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_mask_nxv2i64_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_w_mask_nxv2i64_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.mask.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.w.mask.nxv4i32.i16.i64`, which becomes `vwaddu.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv4i32.i16.i64", "llvm.riscv.vwaddu.w.mask", "vwaddu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_mask_nxv4i32_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_w_mask_nxv4i32_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.mask.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.w.mask.nxv4i32.nxv4i16.i64`, which becomes `vwaddu.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv4i32.nxv4i16.i64", "llvm.riscv.vwaddu.w.mask", "vwaddu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_mask_nxv4i32_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_w_mask_nxv4i32_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.mask.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.w.mask.nxv8i16.i8.i64`, which becomes `vwaddu.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv8i16.i8.i64", "llvm.riscv.vwaddu.w.mask", "vwaddu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_mask_nxv8i16_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_w_mask_nxv8i16_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.mask.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.w.mask.nxv8i16.nxv8i8.i64`, which becomes `vwaddu.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv8i16.nxv8i8.i64", "llvm.riscv.vwaddu.w.mask", "vwaddu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_mask_nxv8i16_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwaddu_w_mask_nxv8i16_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.mask.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwaddu.w.nxv2i64.i32.i64`, which becomes `vwaddu.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv2i64.i32.i64", "llvm.riscv.vwaddu.w", "vwaddu.wx", "__riscv_vwaddu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_nxv2i64_i32_i64(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.w.nxv2i64.nxv2i32.i64`, which becomes `vwaddu.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv2i64.nxv2i32.i64", "llvm.riscv.vwaddu.w", "vwaddu.wv", "__riscv_vwaddu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_nxv2i64_nxv2i32_i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.w.nxv4i32.i16.i64`, which becomes `vwaddu.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv4i32.i16.i64", "llvm.riscv.vwaddu.w", "vwaddu.wx", "__riscv_vwaddu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_nxv4i32_i16_i64(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.w.nxv4i32.nxv4i16.i64`, which becomes `vwaddu.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv4i32.nxv4i16.i64", "llvm.riscv.vwaddu.w", "vwaddu.wv", "__riscv_vwaddu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_nxv4i32_nxv4i16_i64(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.w.nxv8i16.i8.i64`, which becomes `vwaddu.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv8i16.i8.i64", "llvm.riscv.vwaddu.w", "vwaddu.wx", "__riscv_vwaddu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_nxv8i16_i8_i64(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwaddu.w.nxv8i16.nxv8i8.i64`, which becomes `vwaddu.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwaddu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv8i16.nxv8i8.i64", "llvm.riscv.vwaddu.w", "vwaddu.wv", "__riscv_vwaddu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwaddu_w_nxv8i16_nxv8i8_i64(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwaddu.w.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmacc.mask.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmacc.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.mask.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmacc.mask", "vwmacc.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_mask_nxv2i64_i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmacc_mask_nxv2i64_i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.mask.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmacc.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmacc.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmacc.mask", "vwmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmacc_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmacc.mask.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmacc.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.mask.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmacc.mask", "vwmacc.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_mask_nxv4i32_i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmacc_mask_nxv4i32_i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.mask.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmacc.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmacc.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmacc.mask", "vwmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmacc_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmacc.mask.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmacc.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.mask.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmacc.mask", "vwmacc.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_mask_nxv8i16_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmacc_mask_nxv8i16_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.mask.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmacc.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmacc.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmacc.mask", "vwmacc.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmacc_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmacc.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmacc.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmacc", "vwmacc.vx", "__riscv_vwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_nxv2i64_i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmacc_nxv2i64_i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmacc.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmacc", "vwmacc.vv", "__riscv_vwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_nxv2i64_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmacc_nxv2i64_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmacc.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmacc.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmacc", "vwmacc.vx", "__riscv_vwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_nxv4i32_i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmacc_nxv4i32_i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmacc.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmacc", "vwmacc.vv", "__riscv_vwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_nxv4i32_nxv4i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmacc_nxv4i32_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmacc.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmacc.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmacc", "vwmacc.vx", "__riscv_vwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_nxv8i16_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmacc_nxv8i16_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmacc.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmacc.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmacc`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmacc", "vwmacc.vv", "__riscv_vwmacc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmacc_nxv8i16_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmacc_nxv8i16_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmacc.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccsu.mask.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmaccsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmaccsu.mask", "vwmaccsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_mask_nxv2i64_i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccsu_mask_nxv2i64_i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.mask.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccsu.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmaccsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmaccsu.mask", "vwmaccsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccsu_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccsu.mask.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmaccsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmaccsu.mask", "vwmaccsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_mask_nxv4i32_i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccsu_mask_nxv4i32_i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.mask.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccsu.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmaccsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmaccsu.mask", "vwmaccsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccsu_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccsu.mask.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmaccsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmaccsu.mask", "vwmaccsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_mask_nxv8i16_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccsu_mask_nxv8i16_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.mask.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccsu.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmaccsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmaccsu.mask", "vwmaccsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccsu_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccsu.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmaccsu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmaccsu", "vwmaccsu.vx", "__riscv_vwmaccsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_nxv2i64_i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccsu_nxv2i64_i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccsu.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmaccsu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmaccsu", "vwmaccsu.vv", "__riscv_vwmaccsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_nxv2i64_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccsu_nxv2i64_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccsu.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmaccsu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmaccsu", "vwmaccsu.vx", "__riscv_vwmaccsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_nxv4i32_i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccsu_nxv4i32_i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccsu.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmaccsu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmaccsu", "vwmaccsu.vv", "__riscv_vwmaccsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_nxv4i32_nxv4i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccsu_nxv4i32_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccsu.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmaccsu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmaccsu", "vwmaccsu.vx", "__riscv_vwmaccsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_nxv8i16_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccsu_nxv8i16_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccsu.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmaccsu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmaccsu", "vwmaccsu.vv", "__riscv_vwmaccsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccsu_nxv8i16_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccsu_nxv8i16_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccsu.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccu.mask.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmaccu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmaccu.mask", "vwmaccu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_mask_nxv2i64_i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccu_mask_nxv2i64_i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.mask.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccu.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmaccu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmaccu.mask", "vwmaccu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccu_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccu.mask.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmaccu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmaccu.mask", "vwmaccu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_mask_nxv4i32_i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccu_mask_nxv4i32_i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.mask.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccu.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmaccu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmaccu.mask", "vwmaccu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccu_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccu.mask.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmaccu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmaccu.mask", "vwmaccu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_mask_nxv8i16_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccu_mask_nxv8i16_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.mask.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccu.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmaccu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmaccu.mask", "vwmaccu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccu_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccu.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmaccu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmaccu", "vwmaccu.vx", "__riscv_vwmaccu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_nxv2i64_i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccu_nxv2i64_i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccu.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmaccu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmaccu", "vwmaccu.vv", "__riscv_vwmaccu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_nxv2i64_nxv2i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccu_nxv2i64_nxv2i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccu.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmaccu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmaccu", "vwmaccu.vx", "__riscv_vwmaccu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_nxv4i32_i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccu_nxv4i32_i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccu.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmaccu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmaccu", "vwmaccu.vv", "__riscv_vwmaccu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_nxv4i32_nxv4i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccu_nxv4i32_nxv4i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccu.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmaccu.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmaccu", "vwmaccu.vx", "__riscv_vwmaccu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_nxv8i16_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccu_nxv8i16_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccu.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmaccu.vv`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmaccu", "vwmaccu.vv", "__riscv_vwmaccu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccu_nxv8i16_nxv8i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccu_nxv8i16_nxv8i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccu.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccus.mask.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmaccus.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.mask.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmaccus.mask", "vwmaccus.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccus_mask_nxv2i64_i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccus_mask_nxv2i64_i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccus.mask.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccus.mask.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmaccus.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.mask.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmaccus.mask", "vwmaccus.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccus_mask_nxv4i32_i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccus_mask_nxv4i32_i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccus.mask.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccus.mask.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmaccus.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.mask.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmaccus.mask", "vwmaccus.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccus_mask_nxv8i16_i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmaccus_mask_nxv8i16_i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccus.mask.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmaccus.nxv2i64.i32.nxv2i32.i64`, which becomes `vwmaccus.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccus`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.nxv2i64.i32.nxv2i32.i64", "llvm.riscv.vwmaccus", "vwmaccus.vx", "__riscv_vwmaccus"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccus_nxv2i64_i32_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccus_nxv2i64_i32_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccus.nxv2i64.i32.nxv2i32.i64", fn(nxv2i64, i32, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccus.nxv4i32.i16.nxv4i16.i64`, which becomes `vwmaccus.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccus`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.nxv4i32.i16.nxv4i16.i64", "llvm.riscv.vwmaccus", "vwmaccus.vx", "__riscv_vwmaccus"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccus_nxv4i32_i16_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccus_nxv4i32_i16_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccus.nxv4i32.i16.nxv4i16.i64", fn(nxv4i32, i16, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmaccus.nxv8i16.i8.nxv8i8.i64`, which becomes `vwmaccus.vx`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmaccus`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.nxv8i16.i8.nxv8i8.i64", "llvm.riscv.vwmaccus", "vwmaccus.vx", "__riscv_vwmaccus"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmaccus_nxv8i16_i8_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vwmaccus_nxv8i16_i8_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmaccus.nxv8i16.i8.nxv8i8.i64", fn(nxv8i16, i8, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.i32.i64`, which becomes `vwmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwmul.mask", "vwmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_mask_nxv2i64_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmul_mask_nxv2i64_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmul.mask", "vwmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmul_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.i16.i64`, which becomes `vwmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwmul.mask", "vwmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_mask_nxv4i32_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmul_mask_nxv4i32_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmul.mask", "vwmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmul_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.i8.i64`, which becomes `vwmul.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwmul.mask", "vwmul.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_mask_nxv8i16_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmul_mask_nxv8i16_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmul.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmul.mask", "vwmul.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmul_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmul.nxv2i64.nxv2i32.i32.i64`, which becomes `vwmul.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwmul", "vwmul.vx", "__riscv_vwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_nxv2i64_nxv2i32_i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmul.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmul.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmul", "vwmul.vv", "__riscv_vwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmul.nxv4i32.nxv4i16.i16.i64`, which becomes `vwmul.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwmul", "vwmul.vx", "__riscv_vwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_nxv4i32_nxv4i16_i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmul.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmul.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmul", "vwmul.vv", "__riscv_vwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmul.nxv8i16.nxv8i8.i8.i64`, which becomes `vwmul.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwmul", "vwmul.vx", "__riscv_vwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_nxv8i16_nxv8i8_i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmul.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmul.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmul`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmul", "vwmul.vv", "__riscv_vwmul"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmul_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmul.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.i32.i64`, which becomes `vwmulsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwmulsu.mask", "vwmulsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_mask_nxv2i64_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulsu_mask_nxv2i64_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmulsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmulsu.mask", "vwmulsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulsu_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.i16.i64`, which becomes `vwmulsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwmulsu.mask", "vwmulsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_mask_nxv4i32_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulsu_mask_nxv4i32_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmulsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmulsu.mask", "vwmulsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulsu_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.i8.i64`, which becomes `vwmulsu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwmulsu.mask", "vwmulsu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_mask_nxv8i16_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulsu_mask_nxv8i16_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmulsu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmulsu.mask", "vwmulsu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulsu_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulsu.nxv2i64.nxv2i32.i32.i64`, which becomes `vwmulsu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwmulsu", "vwmulsu.vx", "__riscv_vwmulsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_nxv2i64_nxv2i32_i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulsu.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmulsu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmulsu", "vwmulsu.vv", "__riscv_vwmulsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulsu.nxv4i32.nxv4i16.i16.i64`, which becomes `vwmulsu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwmulsu", "vwmulsu.vx", "__riscv_vwmulsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_nxv4i32_nxv4i16_i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulsu.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmulsu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmulsu", "vwmulsu.vv", "__riscv_vwmulsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulsu.nxv8i16.nxv8i8.i8.i64`, which becomes `vwmulsu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwmulsu", "vwmulsu.vx", "__riscv_vwmulsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_nxv8i16_nxv8i8_i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulsu.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmulsu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulsu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmulsu", "vwmulsu.vv", "__riscv_vwmulsu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulsu_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulsu.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.i32.i64`, which becomes `vwmulu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwmulu.mask", "vwmulu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_mask_nxv2i64_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulu_mask_nxv2i64_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmulu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmulu.mask", "vwmulu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulu_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.i16.i64`, which becomes `vwmulu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwmulu.mask", "vwmulu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_mask_nxv4i32_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulu_mask_nxv4i32_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmulu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmulu.mask", "vwmulu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulu_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.i8.i64`, which becomes `vwmulu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwmulu.mask", "vwmulu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_mask_nxv8i16_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulu_mask_nxv8i16_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmulu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmulu.mask", "vwmulu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwmulu_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwmulu.nxv2i64.nxv2i32.i32.i64`, which becomes `vwmulu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwmulu", "vwmulu.vx", "__riscv_vwmulu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_nxv2i64_nxv2i32_i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulu.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwmulu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwmulu", "vwmulu.vv", "__riscv_vwmulu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulu.nxv4i32.nxv4i16.i16.i64`, which becomes `vwmulu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwmulu", "vwmulu.vx", "__riscv_vwmulu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_nxv4i32_nxv4i16_i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulu.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwmulu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwmulu", "vwmulu.vv", "__riscv_vwmulu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulu.nxv8i16.nxv8i8.i8.i64`, which becomes `vwmulu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwmulu", "vwmulu.vx", "__riscv_vwmulu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_nxv8i16_nxv8i8_i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwmulu.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwmulu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwmulu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwmulu", "vwmulu.vv", "__riscv_vwmulu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwmulu_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwmulu.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwredsum.mask.nxv1i64.nxv2i32.i64`, which becomes `vwredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.mask.nxv1i64.nxv2i32.i64", "llvm.riscv.vwredsum.mask", "vwredsum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsum_mask_nxv1i64_nxv2i32_i64(a0: nxv1i64, a1: nxv2i32, a2: nxv1i64, a3: nxv2i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsum.mask.nxv1i64.nxv2i32.i64", fn(nxv1i64, nxv2i32, nxv1i64, nxv2i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vwredsum.mask.nxv2i32.nxv4i16.i64`, which becomes `vwredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.mask.nxv2i32.nxv4i16.i64", "llvm.riscv.vwredsum.mask", "vwredsum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsum_mask_nxv2i32_nxv4i16_i64(a0: nxv2i32, a1: nxv4i16, a2: nxv2i32, a3: nxv4i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsum.mask.nxv2i32.nxv4i16.i64", fn(nxv2i32, nxv4i16, nxv2i32, nxv4i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vwredsum.mask.nxv4i16.nxv8i8.i64`, which becomes `vwredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.mask.nxv4i16.nxv8i8.i64", "llvm.riscv.vwredsum.mask", "vwredsum.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsum_mask_nxv4i16_nxv8i8_i64(a0: nxv4i16, a1: nxv8i8, a2: nxv4i16, a3: nxv8i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsum.mask.nxv4i16.nxv8i8.i64", fn(nxv4i16, nxv8i8, nxv4i16, nxv8i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vwredsum.nxv1i64.nxv2i32.i64`, which becomes `vwredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwredsum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.nxv1i64.nxv2i32.i64", "llvm.riscv.vwredsum", "vwredsum.vs", "__riscv_vwredsum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsum_nxv1i64_nxv2i32_i64(a0: nxv1i64, a1: nxv2i32, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsum.nxv1i64.nxv2i32.i64", fn(nxv1i64, nxv2i32, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwredsum.nxv2i32.nxv4i16.i64`, which becomes `vwredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwredsum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.nxv2i32.nxv4i16.i64", "llvm.riscv.vwredsum", "vwredsum.vs", "__riscv_vwredsum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsum_nxv2i32_nxv4i16_i64(a0: nxv2i32, a1: nxv4i16, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsum.nxv2i32.nxv4i16.i64", fn(nxv2i32, nxv4i16, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwredsum.nxv4i16.nxv8i8.i64`, which becomes `vwredsum.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwredsum`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.nxv4i16.nxv8i8.i64", "llvm.riscv.vwredsum", "vwredsum.vs", "__riscv_vwredsum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsum_nxv4i16_nxv8i8_i64(a0: nxv4i16, a1: nxv8i8, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsum.nxv4i16.nxv8i8.i64", fn(nxv4i16, nxv8i8, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwredsumu.mask.nxv1i64.nxv2i32.i64`, which becomes `vwredsumu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.mask.nxv1i64.nxv2i32.i64", "llvm.riscv.vwredsumu.mask", "vwredsumu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsumu_mask_nxv1i64_nxv2i32_i64(a0: nxv1i64, a1: nxv2i32, a2: nxv1i64, a3: nxv2i1, a4: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsumu.mask.nxv1i64.nxv2i32.i64", fn(nxv1i64, nxv2i32, nxv1i64, nxv2i1, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vwredsumu.mask.nxv2i32.nxv4i16.i64`, which becomes `vwredsumu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.mask.nxv2i32.nxv4i16.i64", "llvm.riscv.vwredsumu.mask", "vwredsumu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsumu_mask_nxv2i32_nxv4i16_i64(a0: nxv2i32, a1: nxv4i16, a2: nxv2i32, a3: nxv4i1, a4: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsumu.mask.nxv2i32.nxv4i16.i64", fn(nxv2i32, nxv4i16, nxv2i32, nxv4i1, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vwredsumu.mask.nxv4i16.nxv8i8.i64`, which becomes `vwredsumu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.mask.nxv4i16.nxv8i8.i64", "llvm.riscv.vwredsumu.mask", "vwredsumu.vs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsumu_mask_nxv4i16_nxv8i8_i64(a0: nxv4i16, a1: nxv8i8, a2: nxv4i16, a3: nxv8i1, a4: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsumu.mask.nxv4i16.nxv8i8.i64", fn(nxv4i16, nxv8i8, nxv4i16, nxv8i1, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.riscv.vwredsumu.nxv1i64.nxv2i32.i64`, which becomes `vwredsumu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwredsumu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.nxv1i64.nxv2i32.i64", "llvm.riscv.vwredsumu", "vwredsumu.vs", "__riscv_vwredsumu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsumu_nxv1i64_nxv2i32_i64(a0: nxv1i64, a1: nxv2i32, a2: nxv1i64, a3: i64) -> nxv1i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsumu.nxv1i64.nxv2i32.i64", fn(nxv1i64, nxv2i32, nxv1i64, i64) -> nxv1i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwredsumu.nxv2i32.nxv4i16.i64`, which becomes `vwredsumu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwredsumu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.nxv2i32.nxv4i16.i64", "llvm.riscv.vwredsumu", "vwredsumu.vs", "__riscv_vwredsumu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsumu_nxv2i32_nxv4i16_i64(a0: nxv2i32, a1: nxv4i16, a2: nxv2i32, a3: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsumu.nxv2i32.nxv4i16.i64", fn(nxv2i32, nxv4i16, nxv2i32, i64) -> nxv2i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwredsumu.nxv4i16.nxv8i8.i64`, which becomes `vwredsumu.vs`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwredsumu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.nxv4i16.nxv8i8.i64", "llvm.riscv.vwredsumu", "vwredsumu.vs", "__riscv_vwredsumu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwredsumu_nxv4i16_nxv8i8_i64(a0: nxv4i16, a1: nxv8i8, a2: nxv4i16, a3: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwredsumu.nxv4i16.nxv8i8.i64", fn(nxv4i16, nxv8i8, nxv4i16, i64) -> nxv4i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.i64.i64`, which becomes `vwsll.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.i64.i64", "llvm.riscv.vwsll.mask", "vwsll.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_mask_nxv2i64_nxv2i32_i64_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i64, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsll_mask_nxv2i64_nxv2i32_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.i64.i64", fn(nxv2i64, nxv2i32, i64, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwsll.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwsll.mask", "vwsll.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsll_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.i64.i64`, which becomes `vwsll.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.i64.i64", "llvm.riscv.vwsll.mask", "vwsll.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_mask_nxv4i32_nxv4i16_i64_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i64, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsll_mask_nxv4i32_nxv4i16_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.i64.i64", fn(nxv4i32, nxv4i16, i64, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwsll.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwsll.mask", "vwsll.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsll_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.i64.i64`, which becomes `vwsll.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.i64.i64", "llvm.riscv.vwsll.mask", "vwsll.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_mask_nxv8i16_nxv8i8_i64_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i64, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsll_mask_nxv8i16_nxv8i8_i64_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.i64.i64", fn(nxv8i16, nxv8i8, i64, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwsll.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwsll.mask", "vwsll.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsll_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsll.nxv2i64.nxv2i32.i64.i64`, which becomes `vwsll.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vwsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv2i64.nxv2i32.i64.i64", "llvm.riscv.vwsll", "vwsll.vx", "__riscv_vwsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_nxv2i64_nxv2i32_i64_i64(a0: nxv2i64, a1: nxv2i32, a2: i64, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.nxv2i64.nxv2i32.i64.i64", fn(nxv2i64, nxv2i32, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsll.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwsll.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vwsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwsll", "vwsll.vv", "__riscv_vwsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsll.nxv4i32.nxv4i16.i64.i64`, which becomes `vwsll.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vwsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv4i32.nxv4i16.i64.i64", "llvm.riscv.vwsll", "vwsll.vx", "__riscv_vwsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_nxv4i32_nxv4i16_i64_i64(a0: nxv4i32, a1: nxv4i16, a2: i64, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.nxv4i32.nxv4i16.i64.i64", fn(nxv4i32, nxv4i16, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsll.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwsll.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vwsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwsll", "vwsll.vv", "__riscv_vwsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsll.nxv8i16.nxv8i8.i64.i64`, which becomes `vwsll.vx`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vwsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv8i16.nxv8i8.i64.i64", "llvm.riscv.vwsll", "vwsll.vx", "__riscv_vwsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_nxv8i16_nxv8i8_i64_i64(a0: nxv8i16, a1: nxv8i8, a2: i64, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.nxv8i16.nxv8i8.i64.i64", fn(nxv8i16, nxv8i8, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsll.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwsll.vv`. Needs `nightly`.
///
/// - Features: `v`, `zvbb`
/// - Only on: riscv64
/// - In C: `__riscv_vwsll`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwsll", "vwsll.vv", "__riscv_vwsll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v,zvbb")]
pub unsafe fn vwsll_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsll.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.i32.i64`, which becomes `vwsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwsub.mask", "vwsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_mask_nxv2i64_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_mask_nxv2i64_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwsub.mask", "vwsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.i16.i64`, which becomes `vwsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwsub.mask", "vwsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_mask_nxv4i32_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_mask_nxv4i32_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwsub.mask", "vwsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.i8.i64`, which becomes `vwsub.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwsub.mask", "vwsub.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_mask_nxv8i16_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_mask_nxv8i16_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwsub.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwsub.mask", "vwsub.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.nxv2i64.nxv2i32.i32.i64`, which becomes `vwsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwsub", "vwsub.vx", "__riscv_vwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_nxv2i64_nxv2i32_i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwsub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwsub", "vwsub.vv", "__riscv_vwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.nxv4i32.nxv4i16.i16.i64`, which becomes `vwsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwsub", "vwsub.vx", "__riscv_vwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_nxv4i32_nxv4i16_i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwsub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwsub", "vwsub.vv", "__riscv_vwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.nxv8i16.nxv8i8.i8.i64`, which becomes `vwsub.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwsub", "vwsub.vx", "__riscv_vwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_nxv8i16_nxv8i8_i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwsub.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwsub", "vwsub.vv", "__riscv_vwsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.w.mask.nxv2i64.i32.i64`, which becomes `vwsub.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv2i64.i32.i64", "llvm.riscv.vwsub.w.mask", "vwsub.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_mask_nxv2i64_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_w_mask_nxv2i64_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.mask.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.w.mask.nxv2i64.nxv2i32.i64`, which becomes `vwsub.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv2i64.nxv2i32.i64", "llvm.riscv.vwsub.w.mask", "vwsub.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_mask_nxv2i64_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_w_mask_nxv2i64_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.mask.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.w.mask.nxv4i32.i16.i64`, which becomes `vwsub.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv4i32.i16.i64", "llvm.riscv.vwsub.w.mask", "vwsub.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_mask_nxv4i32_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_w_mask_nxv4i32_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.mask.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.w.mask.nxv4i32.nxv4i16.i64`, which becomes `vwsub.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv4i32.nxv4i16.i64", "llvm.riscv.vwsub.w.mask", "vwsub.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_mask_nxv4i32_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_w_mask_nxv4i32_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.mask.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.w.mask.nxv8i16.i8.i64`, which becomes `vwsub.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv8i16.i8.i64", "llvm.riscv.vwsub.w.mask", "vwsub.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_mask_nxv8i16_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_w_mask_nxv8i16_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.mask.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.w.mask.nxv8i16.nxv8i8.i64`, which becomes `vwsub.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv8i16.nxv8i8.i64", "llvm.riscv.vwsub.w.mask", "vwsub.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_mask_nxv8i16_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsub_w_mask_nxv8i16_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.mask.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsub.w.nxv2i64.i32.i64`, which becomes `vwsub.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv2i64.i32.i64", "llvm.riscv.vwsub.w", "vwsub.wx", "__riscv_vwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_nxv2i64_i32_i64(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.w.nxv2i64.nxv2i32.i64`, which becomes `vwsub.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv2i64.nxv2i32.i64", "llvm.riscv.vwsub.w", "vwsub.wv", "__riscv_vwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_nxv2i64_nxv2i32_i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.w.nxv4i32.i16.i64`, which becomes `vwsub.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv4i32.i16.i64", "llvm.riscv.vwsub.w", "vwsub.wx", "__riscv_vwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_nxv4i32_i16_i64(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.w.nxv4i32.nxv4i16.i64`, which becomes `vwsub.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv4i32.nxv4i16.i64", "llvm.riscv.vwsub.w", "vwsub.wv", "__riscv_vwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_nxv4i32_nxv4i16_i64(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.w.nxv8i16.i8.i64`, which becomes `vwsub.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv8i16.i8.i64", "llvm.riscv.vwsub.w", "vwsub.wx", "__riscv_vwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_nxv8i16_i8_i64(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsub.w.nxv8i16.nxv8i8.i64`, which becomes `vwsub.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsub_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv8i16.nxv8i8.i64", "llvm.riscv.vwsub.w", "vwsub.wv", "__riscv_vwsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsub_w_nxv8i16_nxv8i8_i64(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsub.w.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.i32.i64`, which becomes `vwsubu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwsubu.mask", "vwsubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_mask_nxv2i64_nxv2i32_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_mask_nxv2i64_nxv2i32_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwsubu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwsubu.mask", "vwsubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_mask_nxv2i64_nxv2i32_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_mask_nxv2i64_nxv2i32_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.i16.i64`, which becomes `vwsubu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwsubu.mask", "vwsubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_mask_nxv4i32_nxv4i16_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_mask_nxv4i32_nxv4i16_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwsubu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwsubu.mask", "vwsubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_mask_nxv4i32_nxv4i16_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_mask_nxv4i32_nxv4i16_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.i8.i64`, which becomes `vwsubu.vx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwsubu.mask", "vwsubu.vx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_mask_nxv8i16_nxv8i8_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_mask_nxv8i16_nxv8i8_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwsubu.vv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwsubu.mask", "vwsubu.vv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_mask_nxv8i16_nxv8i8_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_mask_nxv8i16_nxv8i8_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.nxv2i64.nxv2i32.i32.i64`, which becomes `vwsubu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv2i64.nxv2i32.i32.i64", "llvm.riscv.vwsubu", "vwsubu.vx", "__riscv_vwsubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_nxv2i64_nxv2i32_i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.nxv2i64.nxv2i32.i32.i64", fn(nxv2i64, nxv2i32, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.nxv2i64.nxv2i32.nxv2i32.i64`, which becomes `vwsubu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv2i64.nxv2i32.nxv2i32.i64", "llvm.riscv.vwsubu", "vwsubu.vv", "__riscv_vwsubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_nxv2i64_nxv2i32_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.nxv2i64.nxv2i32.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.nxv4i32.nxv4i16.i16.i64`, which becomes `vwsubu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv4i32.nxv4i16.i16.i64", "llvm.riscv.vwsubu", "vwsubu.vx", "__riscv_vwsubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_nxv4i32_nxv4i16_i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.nxv4i32.nxv4i16.i16.i64", fn(nxv4i32, nxv4i16, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.nxv4i32.nxv4i16.nxv4i16.i64`, which becomes `vwsubu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv4i32.nxv4i16.nxv4i16.i64", "llvm.riscv.vwsubu", "vwsubu.vv", "__riscv_vwsubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_nxv4i32_nxv4i16_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.nxv4i32.nxv4i16.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.nxv8i16.nxv8i8.i8.i64`, which becomes `vwsubu.vx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv8i16.nxv8i8.i8.i64", "llvm.riscv.vwsubu", "vwsubu.vx", "__riscv_vwsubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_nxv8i16_nxv8i8_i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.nxv8i16.nxv8i8.i8.i64", fn(nxv8i16, nxv8i8, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.nxv8i16.nxv8i8.nxv8i8.i64`, which becomes `vwsubu.vv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv8i16.nxv8i8.nxv8i8.i64", "llvm.riscv.vwsubu", "vwsubu.vv", "__riscv_vwsubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_nxv8i16_nxv8i8_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.nxv8i16.nxv8i8.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.w.mask.nxv2i64.i32.i64`, which becomes `vwsubu.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv2i64.i32.i64", "llvm.riscv.vwsubu.w.mask", "vwsubu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_mask_nxv2i64_i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_w_mask_nxv2i64_i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.mask.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.w.mask.nxv2i64.nxv2i32.i64`, which becomes `vwsubu.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv2i64.nxv2i32.i64", "llvm.riscv.vwsubu.w.mask", "vwsubu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_mask_nxv2i64_nxv2i32_i64<const IMM5: i64>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: nxv2i1, a4: i64) -> nxv2i64 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_w_mask_nxv2i64_nxv2i32_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.mask.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.w.mask.nxv4i32.i16.i64`, which becomes `vwsubu.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv4i32.i16.i64", "llvm.riscv.vwsubu.w.mask", "vwsubu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_mask_nxv4i32_i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_w_mask_nxv4i32_i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.mask.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.w.mask.nxv4i32.nxv4i16.i64`, which becomes `vwsubu.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv4i32.nxv4i16.i64", "llvm.riscv.vwsubu.w.mask", "vwsubu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_mask_nxv4i32_nxv4i16_i64<const IMM5: i64>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: nxv4i1, a4: i64) -> nxv4i32 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_w_mask_nxv4i32_nxv4i16_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.mask.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.w.mask.nxv8i16.i8.i64`, which becomes `vwsubu.wx`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv8i16.i8.i64", "llvm.riscv.vwsubu.w.mask", "vwsubu.wx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_mask_nxv8i16_i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_w_mask_nxv8i16_i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.mask.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.w.mask.nxv8i16.nxv8i8.i64`, which becomes `vwsubu.wv`. Needs `nightly`.
///
/// - `IMM5`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv8i16.nxv8i8.i64", "llvm.riscv.vwsubu.w.mask", "vwsubu.wv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_mask_nxv8i16_nxv8i8_i64<const IMM5: i64>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: nxv8i1, a4: i64) -> nxv8i16 {
    const { check(IMM5 >= 0 && IMM5 <= 3, "riscv::vwsubu_w_mask_nxv8i16_nxv8i8_i64: IMM5 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.mask.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, a4, IMM5)
    }
}

/// `llvm.riscv.vwsubu.w.nxv2i64.i32.i64`, which becomes `vwsubu.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv2i64.i32.i64", "llvm.riscv.vwsubu.w", "vwsubu.wx", "__riscv_vwsubu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_nxv2i64_i32_i64(a0: nxv2i64, a1: nxv2i64, a2: i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.nxv2i64.i32.i64", fn(nxv2i64, nxv2i64, i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.w.nxv2i64.nxv2i32.i64`, which becomes `vwsubu.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv2i64.nxv2i32.i64", "llvm.riscv.vwsubu.w", "vwsubu.wv", "__riscv_vwsubu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_nxv2i64_nxv2i32_i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i32, a3: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i64, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.w.nxv4i32.i16.i64`, which becomes `vwsubu.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv4i32.i16.i64", "llvm.riscv.vwsubu.w", "vwsubu.wx", "__riscv_vwsubu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_nxv4i32_i16_i64(a0: nxv4i32, a1: nxv4i32, a2: i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.nxv4i32.i16.i64", fn(nxv4i32, nxv4i32, i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.w.nxv4i32.nxv4i16.i64`, which becomes `vwsubu.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv4i32.nxv4i16.i64", "llvm.riscv.vwsubu.w", "vwsubu.wv", "__riscv_vwsubu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_nxv4i32_nxv4i16_i64(a0: nxv4i32, a1: nxv4i32, a2: nxv4i16, a3: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i32, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.w.nxv8i16.i8.i64`, which becomes `vwsubu.wx`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv8i16.i8.i64", "llvm.riscv.vwsubu.w", "vwsubu.wx", "__riscv_vwsubu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_nxv8i16_i8_i64(a0: nxv8i16, a1: nxv8i16, a2: i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.nxv8i16.i8.i64", fn(nxv8i16, nxv8i16, i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vwsubu.w.nxv8i16.nxv8i8.i64`, which becomes `vwsubu.wv`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vwsubu_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv8i16.nxv8i8.i64", "llvm.riscv.vwsubu.w", "vwsubu.wv", "__riscv_vwsubu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vwsubu_w_nxv8i16_nxv8i8_i64(a0: nxv8i16, a1: nxv8i16, a2: nxv8i8, a3: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vwsubu.w.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i16, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.riscv.vzext.mask.nxv2i64.nxv2i32.i64`, which becomes `vzext.vf2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.mask.nxv2i64.nxv2i32.i64", "llvm.riscv.vzext.mask", "vzext.vf2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_mask_nxv2i64_nxv2i32_i64<const IMM4: i64>(a0: nxv2i64, a1: nxv2i32, a2: nxv2i1, a3: i64) -> nxv2i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vzext_mask_nxv2i64_nxv2i32_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.mask.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i32, nxv2i1, i64, i64) -> nxv2i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vzext.mask.nxv4i32.nxv4i16.i64`, which becomes `vzext.vf2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.mask.nxv4i32.nxv4i16.i64", "llvm.riscv.vzext.mask", "vzext.vf2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_mask_nxv4i32_nxv4i16_i64<const IMM4: i64>(a0: nxv4i32, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vzext_mask_nxv4i32_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.mask.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i16, nxv4i1, i64, i64) -> nxv4i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vzext.mask.nxv4i64.nxv4i16.i64`, which becomes `vzext.vf4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.mask.nxv4i64.nxv4i16.i64", "llvm.riscv.vzext.mask", "vzext.vf4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_mask_nxv4i64_nxv4i16_i64<const IMM4: i64>(a0: nxv4i64, a1: nxv4i16, a2: nxv4i1, a3: i64) -> nxv4i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vzext_mask_nxv4i64_nxv4i16_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.mask.nxv4i64.nxv4i16.i64", fn(nxv4i64, nxv4i16, nxv4i1, i64, i64) -> nxv4i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vzext.mask.nxv8i16.nxv8i8.i64`, which becomes `vzext.vf2`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.mask.nxv8i16.nxv8i8.i64", "llvm.riscv.vzext.mask", "vzext.vf2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_mask_nxv8i16_nxv8i8_i64<const IMM4: i64>(a0: nxv8i16, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i16 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vzext_mask_nxv8i16_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.mask.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i8, nxv8i1, i64, i64) -> nxv8i16);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vzext.mask.nxv8i32.nxv8i8.i64`, which becomes `vzext.vf4`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.mask.nxv8i32.nxv8i8.i64", "llvm.riscv.vzext.mask", "vzext.vf4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_mask_nxv8i32_nxv8i8_i64<const IMM4: i64>(a0: nxv8i32, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i32 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vzext_mask_nxv8i32_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.mask.nxv8i32.nxv8i8.i64", fn(nxv8i32, nxv8i8, nxv8i1, i64, i64) -> nxv8i32);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vzext.mask.nxv8i64.nxv8i8.i64`, which becomes `vzext.vf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 3
/// - Features: `v`
/// - Only on: riscv64
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.mask.nxv8i64.nxv8i8.i64", "llvm.riscv.vzext.mask", "vzext.vf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_mask_nxv8i64_nxv8i8_i64<const IMM4: i64>(a0: nxv8i64, a1: nxv8i8, a2: nxv8i1, a3: i64) -> nxv8i64 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "riscv::vzext_mask_nxv8i64_nxv8i8_i64: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.mask.nxv8i64.nxv8i8.i64", fn(nxv8i64, nxv8i8, nxv8i1, i64, i64) -> nxv8i64);
        intrinsic(a0, a1, a2, a3, IMM4)
    }
}

/// `llvm.riscv.vzext.nxv2i64.nxv2i32.i64`, which becomes `vzext.vf2`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vzext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv2i64.nxv2i32.i64", "llvm.riscv.vzext", "vzext.vf2", "__riscv_vzext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_nxv2i64_nxv2i32_i64(a0: nxv2i64, a1: nxv2i32, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.nxv2i64.nxv2i32.i64", fn(nxv2i64, nxv2i32, i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vzext.nxv4i32.nxv4i16.i64`, which becomes `vzext.vf2`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vzext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv4i32.nxv4i16.i64", "llvm.riscv.vzext", "vzext.vf2", "__riscv_vzext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_nxv4i32_nxv4i16_i64(a0: nxv4i32, a1: nxv4i16, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.nxv4i32.nxv4i16.i64", fn(nxv4i32, nxv4i16, i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vzext.nxv4i64.nxv4i16.i64`, which becomes `vzext.vf4`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vzext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv4i64.nxv4i16.i64", "llvm.riscv.vzext", "vzext.vf4", "__riscv_vzext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_nxv4i64_nxv4i16_i64(a0: nxv4i64, a1: nxv4i16, a2: i64) -> nxv4i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.nxv4i64.nxv4i16.i64", fn(nxv4i64, nxv4i16, i64) -> nxv4i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vzext.nxv8i16.nxv8i8.i64`, which becomes `vzext.vf2`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vzext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv8i16.nxv8i8.i64", "llvm.riscv.vzext", "vzext.vf2", "__riscv_vzext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_nxv8i16_nxv8i8_i64(a0: nxv8i16, a1: nxv8i8, a2: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.nxv8i16.nxv8i8.i64", fn(nxv8i16, nxv8i8, i64) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vzext.nxv8i32.nxv8i8.i64`, which becomes `vzext.vf4`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vzext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv8i32.nxv8i8.i64", "llvm.riscv.vzext", "vzext.vf4", "__riscv_vzext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_nxv8i32_nxv8i8_i64(a0: nxv8i32, a1: nxv8i8, a2: i64) -> nxv8i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.nxv8i32.nxv8i8.i64", fn(nxv8i32, nxv8i8, i64) -> nxv8i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.riscv.vzext.nxv8i64.nxv8i8.i64`, which becomes `vzext.vf8`. Needs `nightly`.
///
/// - Features: `v`
/// - Only on: riscv64
/// - In C: `__riscv_vzext`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv8i64.nxv8i8.i64", "llvm.riscv.vzext", "vzext.vf8", "__riscv_vzext"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "riscv64")))]
#[inline]
#[target_feature(enable = "v")]
pub unsafe fn vzext_nxv8i64_nxv8i8_i64(a0: nxv8i64, a1: nxv8i8, a2: i64) -> nxv8i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.riscv.vzext.nxv8i64.nxv8i8.i64", fn(nxv8i64, nxv8i8, i64) -> nxv8i64);
        intrinsic(a0, a1, a2)
    }
}
