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
#[doc(alias("llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.i64.i64", "vnclip.wx"))]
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
#[doc(alias("llvm.riscv.vnclip.mask.nxv2i32.nxv2i64.nxv2i32.i64", "vnclip.wv"))]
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
#[doc(alias("llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.i64.i64", "vnclip.wx"))]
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
#[doc(alias("llvm.riscv.vnclip.mask.nxv4i16.nxv4i32.nxv4i16.i64", "vnclip.wv"))]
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
#[doc(alias("llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.i64.i64", "vnclip.wx"))]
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
#[doc(alias("llvm.riscv.vnclip.mask.nxv8i8.nxv8i16.nxv8i8.i64", "vnclip.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv2i32.nxv2i64.i64.i64", "vnclip.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv2i32.nxv2i64.nxv2i32.i64", "vnclip.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv4i16.nxv4i32.i64.i64", "vnclip.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv4i16.nxv4i32.nxv4i16.i64", "vnclip.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv8i8.nxv8i16.i64.i64", "vnclip.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclip.nxv8i8.nxv8i16.nxv8i8.i64", "vnclip.wv"))]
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
#[doc(alias("llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.i64.i64", "vnclipu.wx"))]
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
#[doc(alias("llvm.riscv.vnclipu.mask.nxv2i32.nxv2i64.nxv2i32.i64", "vnclipu.wv"))]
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
#[doc(alias("llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.i64.i64", "vnclipu.wx"))]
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
#[doc(alias("llvm.riscv.vnclipu.mask.nxv4i16.nxv4i32.nxv4i16.i64", "vnclipu.wv"))]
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
#[doc(alias("llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.i64.i64", "vnclipu.wx"))]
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
#[doc(alias("llvm.riscv.vnclipu.mask.nxv8i8.nxv8i16.nxv8i8.i64", "vnclipu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv2i32.nxv2i64.i64.i64", "vnclipu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv2i32.nxv2i64.nxv2i32.i64", "vnclipu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv4i16.nxv4i32.i64.i64", "vnclipu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv4i16.nxv4i32.nxv4i16.i64", "vnclipu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv8i8.nxv8i16.i64.i64", "vnclipu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnclipu.nxv8i8.nxv8i16.nxv8i8.i64", "vnclipu.wv"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv1i64.i64.i64", "vnmsac.vx"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv1i64.nxv1i64.i64", "vnmsac.vv"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv2i32.i32.i64", "vnmsac.vx"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv2i32.nxv2i32.i64", "vnmsac.vv"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv4i16.i16.i64", "vnmsac.vx"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv4i16.nxv4i16.i64", "vnmsac.vv"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv8i8.i8.i64", "vnmsac.vx"))]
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
#[doc(alias("llvm.riscv.vnmsac.mask.nxv8i8.nxv8i8.i64", "vnmsac.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv1i64.i64.i64", "vnmsac.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv1i64.nxv1i64.i64", "vnmsac.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv2i32.i32.i64", "vnmsac.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv2i32.nxv2i32.i64", "vnmsac.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv4i16.i16.i64", "vnmsac.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv4i16.nxv4i16.i64", "vnmsac.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv8i8.i8.i64", "vnmsac.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsac.nxv8i8.nxv8i8.i64", "vnmsac.vv"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv1i64.i64.i64", "vnmsub.vx"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv1i64.nxv1i64.i64", "vnmsub.vv"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv2i32.i32.i64", "vnmsub.vx"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv2i32.nxv2i32.i64", "vnmsub.vv"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv4i16.i16.i64", "vnmsub.vx"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv4i16.nxv4i16.i64", "vnmsub.vv"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv8i8.i8.i64", "vnmsub.vx"))]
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
#[doc(alias("llvm.riscv.vnmsub.mask.nxv8i8.nxv8i8.i64", "vnmsub.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv1i64.i64.i64", "vnmsub.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv1i64.nxv1i64.i64", "vnmsub.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv2i32.i32.i64", "vnmsub.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv2i32.nxv2i32.i64", "vnmsub.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv4i16.i16.i64", "vnmsub.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv4i16.nxv4i16.i64", "vnmsub.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv8i8.i8.i64", "vnmsub.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnmsub.nxv8i8.nxv8i8.i64", "vnmsub.vv"))]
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
#[doc(alias("llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.i64.i64", "vnsra.wx"))]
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
#[doc(alias("llvm.riscv.vnsra.mask.nxv2i32.nxv2i64.nxv2i32.i64", "vnsra.wv"))]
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
#[doc(alias("llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.i64.i64", "vnsra.wx"))]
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
#[doc(alias("llvm.riscv.vnsra.mask.nxv4i16.nxv4i32.nxv4i16.i64", "vnsra.wv"))]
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
#[doc(alias("llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.i64.i64", "vnsra.wx"))]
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
#[doc(alias("llvm.riscv.vnsra.mask.nxv8i8.nxv8i16.nxv8i8.i64", "vnsra.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv2i32.nxv2i64.i64.i64", "vnsra.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv2i32.nxv2i64.nxv2i32.i64", "vnsra.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv4i16.nxv4i32.i64.i64", "vnsra.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv4i16.nxv4i32.nxv4i16.i64", "vnsra.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv8i8.nxv8i16.i64.i64", "vnsra.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsra.nxv8i8.nxv8i16.nxv8i8.i64", "vnsra.wv"))]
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
#[doc(alias("llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.i64.i64", "vnsrl.wx"))]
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
#[doc(alias("llvm.riscv.vnsrl.mask.nxv2i32.nxv2i64.nxv2i32.i64", "vnsrl.wv"))]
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
#[doc(alias("llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.i64.i64", "vnsrl.wx"))]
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
#[doc(alias("llvm.riscv.vnsrl.mask.nxv4i16.nxv4i32.nxv4i16.i64", "vnsrl.wv"))]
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
#[doc(alias("llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.i64.i64", "vnsrl.wx"))]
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
#[doc(alias("llvm.riscv.vnsrl.mask.nxv8i8.nxv8i16.nxv8i8.i64", "vnsrl.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv2i32.nxv2i64.i64.i64", "vnsrl.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv2i32.nxv2i64.nxv2i32.i64", "vnsrl.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv4i16.nxv4i32.i64.i64", "vnsrl.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv4i16.nxv4i32.nxv4i16.i64", "vnsrl.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv8i8.nxv8i16.i64.i64", "vnsrl.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vnsrl.nxv8i8.nxv8i16.nxv8i8.i64", "vnsrl.wv"))]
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
#[doc(alias("llvm.riscv.vsext.mask.nxv2i64.nxv2i32.i64", "vsext.vf2"))]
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
#[doc(alias("llvm.riscv.vsext.mask.nxv4i32.nxv4i16.i64", "vsext.vf2"))]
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
#[doc(alias("llvm.riscv.vsext.mask.nxv4i64.nxv4i16.i64", "vsext.vf4"))]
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
#[doc(alias("llvm.riscv.vsext.mask.nxv8i16.nxv8i8.i64", "vsext.vf2"))]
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
#[doc(alias("llvm.riscv.vsext.mask.nxv8i32.nxv8i8.i64", "vsext.vf4"))]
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
#[doc(alias("llvm.riscv.vsext.mask.nxv8i64.nxv8i8.i64", "vsext.vf8"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv2i64.nxv2i32.i64", "vsext.vf2"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv4i32.nxv4i16.i64", "vsext.vf2"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv4i64.nxv4i16.i64", "vsext.vf4"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv8i16.nxv8i8.i64", "vsext.vf2"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv8i32.nxv8i8.i64", "vsext.vf4"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vsext.nxv8i64.nxv8i8.i64", "vsext.vf8"))]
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
#[doc(alias("llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.i32.i64", "vwadd.vx"))]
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
#[doc(alias("llvm.riscv.vwadd.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwadd.vv"))]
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
#[doc(alias("llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.i16.i64", "vwadd.vx"))]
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
#[doc(alias("llvm.riscv.vwadd.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwadd.vv"))]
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
#[doc(alias("llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.i8.i64", "vwadd.vx"))]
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
#[doc(alias("llvm.riscv.vwadd.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwadd.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv2i64.nxv2i32.i32.i64", "vwadd.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv2i64.nxv2i32.nxv2i32.i64", "vwadd.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv4i32.nxv4i16.i16.i64", "vwadd.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv4i32.nxv4i16.nxv4i16.i64", "vwadd.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv8i16.nxv8i8.i8.i64", "vwadd.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.nxv8i16.nxv8i8.nxv8i8.i64", "vwadd.vv"))]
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
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv2i64.i32.i64", "vwadd.wx"))]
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
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv2i64.nxv2i32.i64", "vwadd.wv"))]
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
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv4i32.i16.i64", "vwadd.wx"))]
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
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv4i32.nxv4i16.i64", "vwadd.wv"))]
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
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv8i16.i8.i64", "vwadd.wx"))]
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
#[doc(alias("llvm.riscv.vwadd.w.mask.nxv8i16.nxv8i8.i64", "vwadd.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv2i64.i32.i64", "vwadd.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv2i64.nxv2i32.i64", "vwadd.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv4i32.i16.i64", "vwadd.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv4i32.nxv4i16.i64", "vwadd.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv8i16.i8.i64", "vwadd.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwadd.w.nxv8i16.nxv8i8.i64", "vwadd.wv"))]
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
#[doc(alias("llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.i32.i64", "vwaddu.vx"))]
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
#[doc(alias("llvm.riscv.vwaddu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwaddu.vv"))]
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
#[doc(alias("llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.i16.i64", "vwaddu.vx"))]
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
#[doc(alias("llvm.riscv.vwaddu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwaddu.vv"))]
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
#[doc(alias("llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.i8.i64", "vwaddu.vx"))]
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
#[doc(alias("llvm.riscv.vwaddu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwaddu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv2i64.nxv2i32.i32.i64", "vwaddu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv2i64.nxv2i32.nxv2i32.i64", "vwaddu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv4i32.nxv4i16.i16.i64", "vwaddu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv4i32.nxv4i16.nxv4i16.i64", "vwaddu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv8i16.nxv8i8.i8.i64", "vwaddu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.nxv8i16.nxv8i8.nxv8i8.i64", "vwaddu.vv"))]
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
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv2i64.i32.i64", "vwaddu.wx"))]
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
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv2i64.nxv2i32.i64", "vwaddu.wv"))]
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
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv4i32.i16.i64", "vwaddu.wx"))]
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
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv4i32.nxv4i16.i64", "vwaddu.wv"))]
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
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv8i16.i8.i64", "vwaddu.wx"))]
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
#[doc(alias("llvm.riscv.vwaddu.w.mask.nxv8i16.nxv8i8.i64", "vwaddu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv2i64.i32.i64", "vwaddu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv2i64.nxv2i32.i64", "vwaddu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv4i32.i16.i64", "vwaddu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv4i32.nxv4i16.i64", "vwaddu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv8i16.i8.i64", "vwaddu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwaddu.w.nxv8i16.nxv8i8.i64", "vwaddu.wv"))]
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
#[doc(alias("llvm.riscv.vwmacc.mask.nxv2i64.i32.nxv2i32.i64", "vwmacc.vx"))]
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
#[doc(alias("llvm.riscv.vwmacc.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwmacc.vv"))]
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
#[doc(alias("llvm.riscv.vwmacc.mask.nxv4i32.i16.nxv4i16.i64", "vwmacc.vx"))]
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
#[doc(alias("llvm.riscv.vwmacc.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwmacc.vv"))]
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
#[doc(alias("llvm.riscv.vwmacc.mask.nxv8i16.i8.nxv8i8.i64", "vwmacc.vx"))]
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
#[doc(alias("llvm.riscv.vwmacc.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwmacc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv2i64.i32.nxv2i32.i64", "vwmacc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv2i64.nxv2i32.nxv2i32.i64", "vwmacc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv4i32.i16.nxv4i16.i64", "vwmacc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv4i32.nxv4i16.nxv4i16.i64", "vwmacc.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv8i16.i8.nxv8i8.i64", "vwmacc.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmacc.nxv8i16.nxv8i8.nxv8i8.i64", "vwmacc.vv"))]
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
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv2i64.i32.nxv2i32.i64", "vwmaccsu.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwmaccsu.vv"))]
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
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv4i32.i16.nxv4i16.i64", "vwmaccsu.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwmaccsu.vv"))]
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
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv8i16.i8.nxv8i8.i64", "vwmaccsu.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccsu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwmaccsu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv2i64.i32.nxv2i32.i64", "vwmaccsu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv2i64.nxv2i32.nxv2i32.i64", "vwmaccsu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv4i32.i16.nxv4i16.i64", "vwmaccsu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv4i32.nxv4i16.nxv4i16.i64", "vwmaccsu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv8i16.i8.nxv8i8.i64", "vwmaccsu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccsu.nxv8i16.nxv8i8.nxv8i8.i64", "vwmaccsu.vv"))]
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
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv2i64.i32.nxv2i32.i64", "vwmaccu.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwmaccu.vv"))]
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
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv4i32.i16.nxv4i16.i64", "vwmaccu.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwmaccu.vv"))]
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
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv8i16.i8.nxv8i8.i64", "vwmaccu.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwmaccu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv2i64.i32.nxv2i32.i64", "vwmaccu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv2i64.nxv2i32.nxv2i32.i64", "vwmaccu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv4i32.i16.nxv4i16.i64", "vwmaccu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv4i32.nxv4i16.nxv4i16.i64", "vwmaccu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv8i16.i8.nxv8i8.i64", "vwmaccu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccu.nxv8i16.nxv8i8.nxv8i8.i64", "vwmaccu.vv"))]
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
#[doc(alias("llvm.riscv.vwmaccus.mask.nxv2i64.i32.nxv2i32.i64", "vwmaccus.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccus.mask.nxv4i32.i16.nxv4i16.i64", "vwmaccus.vx"))]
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
#[doc(alias("llvm.riscv.vwmaccus.mask.nxv8i16.i8.nxv8i8.i64", "vwmaccus.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.nxv2i64.i32.nxv2i32.i64", "vwmaccus.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.nxv4i32.i16.nxv4i16.i64", "vwmaccus.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmaccus.nxv8i16.i8.nxv8i8.i64", "vwmaccus.vx"))]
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
#[doc(alias("llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.i32.i64", "vwmul.vx"))]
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
#[doc(alias("llvm.riscv.vwmul.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwmul.vv"))]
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
#[doc(alias("llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.i16.i64", "vwmul.vx"))]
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
#[doc(alias("llvm.riscv.vwmul.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwmul.vv"))]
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
#[doc(alias("llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.i8.i64", "vwmul.vx"))]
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
#[doc(alias("llvm.riscv.vwmul.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwmul.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv2i64.nxv2i32.i32.i64", "vwmul.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv2i64.nxv2i32.nxv2i32.i64", "vwmul.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv4i32.nxv4i16.i16.i64", "vwmul.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv4i32.nxv4i16.nxv4i16.i64", "vwmul.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv8i16.nxv8i8.i8.i64", "vwmul.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmul.nxv8i16.nxv8i8.nxv8i8.i64", "vwmul.vv"))]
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
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.i32.i64", "vwmulsu.vx"))]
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
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwmulsu.vv"))]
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
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.i16.i64", "vwmulsu.vx"))]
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
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwmulsu.vv"))]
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
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.i8.i64", "vwmulsu.vx"))]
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
#[doc(alias("llvm.riscv.vwmulsu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwmulsu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv2i64.nxv2i32.i32.i64", "vwmulsu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv2i64.nxv2i32.nxv2i32.i64", "vwmulsu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv4i32.nxv4i16.i16.i64", "vwmulsu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv4i32.nxv4i16.nxv4i16.i64", "vwmulsu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv8i16.nxv8i8.i8.i64", "vwmulsu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulsu.nxv8i16.nxv8i8.nxv8i8.i64", "vwmulsu.vv"))]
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
#[doc(alias("llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.i32.i64", "vwmulu.vx"))]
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
#[doc(alias("llvm.riscv.vwmulu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwmulu.vv"))]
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
#[doc(alias("llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.i16.i64", "vwmulu.vx"))]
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
#[doc(alias("llvm.riscv.vwmulu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwmulu.vv"))]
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
#[doc(alias("llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.i8.i64", "vwmulu.vx"))]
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
#[doc(alias("llvm.riscv.vwmulu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwmulu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv2i64.nxv2i32.i32.i64", "vwmulu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv2i64.nxv2i32.nxv2i32.i64", "vwmulu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv4i32.nxv4i16.i16.i64", "vwmulu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv4i32.nxv4i16.nxv4i16.i64", "vwmulu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv8i16.nxv8i8.i8.i64", "vwmulu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwmulu.nxv8i16.nxv8i8.nxv8i8.i64", "vwmulu.vv"))]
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
#[doc(alias("llvm.riscv.vwredsum.mask.nxv1i64.nxv2i32.i64", "vwredsum.vs"))]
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
#[doc(alias("llvm.riscv.vwredsum.mask.nxv2i32.nxv4i16.i64", "vwredsum.vs"))]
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
#[doc(alias("llvm.riscv.vwredsum.mask.nxv4i16.nxv8i8.i64", "vwredsum.vs"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.nxv1i64.nxv2i32.i64", "vwredsum.vs"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.nxv2i32.nxv4i16.i64", "vwredsum.vs"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsum.nxv4i16.nxv8i8.i64", "vwredsum.vs"))]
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
#[doc(alias("llvm.riscv.vwredsumu.mask.nxv1i64.nxv2i32.i64", "vwredsumu.vs"))]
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
#[doc(alias("llvm.riscv.vwredsumu.mask.nxv2i32.nxv4i16.i64", "vwredsumu.vs"))]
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
#[doc(alias("llvm.riscv.vwredsumu.mask.nxv4i16.nxv8i8.i64", "vwredsumu.vs"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.nxv1i64.nxv2i32.i64", "vwredsumu.vs"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.nxv2i32.nxv4i16.i64", "vwredsumu.vs"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwredsumu.nxv4i16.nxv8i8.i64", "vwredsumu.vs"))]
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
#[doc(alias("llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.i64.i64", "vwsll.vx"))]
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
#[doc(alias("llvm.riscv.vwsll.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwsll.vv"))]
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
#[doc(alias("llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.i64.i64", "vwsll.vx"))]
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
#[doc(alias("llvm.riscv.vwsll.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwsll.vv"))]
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
#[doc(alias("llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.i64.i64", "vwsll.vx"))]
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
#[doc(alias("llvm.riscv.vwsll.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwsll.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv2i64.nxv2i32.i64.i64", "vwsll.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv2i64.nxv2i32.nxv2i32.i64", "vwsll.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv4i32.nxv4i16.i64.i64", "vwsll.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv4i32.nxv4i16.nxv4i16.i64", "vwsll.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv8i16.nxv8i8.i64.i64", "vwsll.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsll.nxv8i16.nxv8i8.nxv8i8.i64", "vwsll.vv"))]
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
#[doc(alias("llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.i32.i64", "vwsub.vx"))]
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
#[doc(alias("llvm.riscv.vwsub.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwsub.vv"))]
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
#[doc(alias("llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.i16.i64", "vwsub.vx"))]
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
#[doc(alias("llvm.riscv.vwsub.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwsub.vv"))]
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
#[doc(alias("llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.i8.i64", "vwsub.vx"))]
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
#[doc(alias("llvm.riscv.vwsub.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwsub.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv2i64.nxv2i32.i32.i64", "vwsub.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv2i64.nxv2i32.nxv2i32.i64", "vwsub.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv4i32.nxv4i16.i16.i64", "vwsub.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv4i32.nxv4i16.nxv4i16.i64", "vwsub.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv8i16.nxv8i8.i8.i64", "vwsub.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.nxv8i16.nxv8i8.nxv8i8.i64", "vwsub.vv"))]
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
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv2i64.i32.i64", "vwsub.wx"))]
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
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv2i64.nxv2i32.i64", "vwsub.wv"))]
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
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv4i32.i16.i64", "vwsub.wx"))]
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
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv4i32.nxv4i16.i64", "vwsub.wv"))]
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
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv8i16.i8.i64", "vwsub.wx"))]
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
#[doc(alias("llvm.riscv.vwsub.w.mask.nxv8i16.nxv8i8.i64", "vwsub.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv2i64.i32.i64", "vwsub.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv2i64.nxv2i32.i64", "vwsub.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv4i32.i16.i64", "vwsub.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv4i32.nxv4i16.i64", "vwsub.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv8i16.i8.i64", "vwsub.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsub.w.nxv8i16.nxv8i8.i64", "vwsub.wv"))]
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
#[doc(alias("llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.i32.i64", "vwsubu.vx"))]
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
#[doc(alias("llvm.riscv.vwsubu.mask.nxv2i64.nxv2i32.nxv2i32.i64", "vwsubu.vv"))]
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
#[doc(alias("llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.i16.i64", "vwsubu.vx"))]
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
#[doc(alias("llvm.riscv.vwsubu.mask.nxv4i32.nxv4i16.nxv4i16.i64", "vwsubu.vv"))]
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
#[doc(alias("llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.i8.i64", "vwsubu.vx"))]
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
#[doc(alias("llvm.riscv.vwsubu.mask.nxv8i16.nxv8i8.nxv8i8.i64", "vwsubu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv2i64.nxv2i32.i32.i64", "vwsubu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv2i64.nxv2i32.nxv2i32.i64", "vwsubu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv4i32.nxv4i16.i16.i64", "vwsubu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv4i32.nxv4i16.nxv4i16.i64", "vwsubu.vv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv8i16.nxv8i8.i8.i64", "vwsubu.vx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.nxv8i16.nxv8i8.nxv8i8.i64", "vwsubu.vv"))]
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
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv2i64.i32.i64", "vwsubu.wx"))]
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
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv2i64.nxv2i32.i64", "vwsubu.wv"))]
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
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv4i32.i16.i64", "vwsubu.wx"))]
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
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv4i32.nxv4i16.i64", "vwsubu.wv"))]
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
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv8i16.i8.i64", "vwsubu.wx"))]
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
#[doc(alias("llvm.riscv.vwsubu.w.mask.nxv8i16.nxv8i8.i64", "vwsubu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv2i64.i32.i64", "vwsubu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv2i64.nxv2i32.i64", "vwsubu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv4i32.i16.i64", "vwsubu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv4i32.nxv4i16.i64", "vwsubu.wv"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv8i16.i8.i64", "vwsubu.wx"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vwsubu.w.nxv8i16.nxv8i8.i64", "vwsubu.wv"))]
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
#[doc(alias("llvm.riscv.vzext.mask.nxv2i64.nxv2i32.i64", "vzext.vf2"))]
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
#[doc(alias("llvm.riscv.vzext.mask.nxv4i32.nxv4i16.i64", "vzext.vf2"))]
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
#[doc(alias("llvm.riscv.vzext.mask.nxv4i64.nxv4i16.i64", "vzext.vf4"))]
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
#[doc(alias("llvm.riscv.vzext.mask.nxv8i16.nxv8i8.i64", "vzext.vf2"))]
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
#[doc(alias("llvm.riscv.vzext.mask.nxv8i32.nxv8i8.i64", "vzext.vf4"))]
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
#[doc(alias("llvm.riscv.vzext.mask.nxv8i64.nxv8i8.i64", "vzext.vf8"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv2i64.nxv2i32.i64", "vzext.vf2"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv4i32.nxv4i16.i64", "vzext.vf2"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv4i64.nxv4i16.i64", "vzext.vf4"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv8i16.nxv8i8.i64", "vzext.vf2"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv8i32.nxv8i8.i64", "vzext.vf4"))]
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
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.riscv.vzext.nxv8i64.nxv8i8.i64", "vzext.vf8"))]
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
