// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.V6.extractw`, which becomes `vextract`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_r_vextract_vr`
/// - In C: `__builtin_HEXAGON_V6_extractw`
#[doc(alias("llvm.hexagon.V6.extractw", "vextract", "q6_r_vextract_vr", "__builtin_HEXAGON_V6_extractw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_extractw(a0: i32x16, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.extractw", fn(Simd<i32, 16>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.hexagon.V6.get.qfext`, which becomes `vgetqfext`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_v_vgetqfext_vr`
/// - In C: `__builtin_HEXAGON_V6_get_qfext`
#[doc(alias("llvm.hexagon.V6.get.qfext", "vgetqfext", "q6_v_vgetqfext_vr", "__builtin_HEXAGON_V6_get_qfext"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_get_qfext(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.get.qfext", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.get.qfext.oracc`, which becomes `vgetqfext`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_get_qfext_oracc`
#[doc(alias("llvm.hexagon.V6.get.qfext.oracc", "vgetqfext", "__builtin_HEXAGON_V6_get_qfext_oracc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_get_qfext_oracc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.get.qfext.oracc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.hi`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_hi_w`
/// - In C: `__builtin_HEXAGON_V6_hi`
#[doc(alias("llvm.hexagon.V6.hi", "q6_v_hi_w", "__builtin_HEXAGON_V6_hi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_hi(a0: i32x32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.hi", fn(Simd<i32, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.lo`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_lo_w`
/// - In C: `__builtin_HEXAGON_V6_lo`
#[doc(alias("llvm.hexagon.V6.lo", "q6_v_lo_w", "__builtin_HEXAGON_V6_lo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_lo(a0: i32x32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lo", fn(Simd<i32, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.lvsplatb`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vsplat_r`
/// - In C: `__builtin_HEXAGON_V6_lvsplatb`
#[doc(alias("llvm.hexagon.V6.lvsplatb", "vsplat", "q6_vb_vsplat_r", "__builtin_HEXAGON_V6_lvsplatb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_lvsplatb(a0: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lvsplatb", fn(i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.hexagon.V6.lvsplath`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vh_vsplat_r`
/// - In C: `__builtin_HEXAGON_V6_lvsplath`
#[doc(alias("llvm.hexagon.V6.lvsplath", "vsplat", "q6_vh_vsplat_r", "__builtin_HEXAGON_V6_lvsplath"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_lvsplath(a0: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lvsplath", fn(i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.hexagon.V6.lvsplatw`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vsplat_r`
/// - In C: `__builtin_HEXAGON_V6_lvsplatw`
#[doc(alias("llvm.hexagon.V6.lvsplatw", "vsplat", "q6_v_vsplat_r", "__builtin_HEXAGON_V6_lvsplatw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_lvsplatw(a0: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lvsplatw", fn(i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.hexagon.V6.set.qfext`, which becomes `vsetqfext`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_v_vsetqfext_vr`
/// - In C: `__builtin_HEXAGON_V6_set_qfext`
#[doc(alias("llvm.hexagon.V6.set.qfext", "vsetqfext", "q6_v_vsetqfext_vr", "__builtin_HEXAGON_V6_set_qfext"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_set_qfext(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.set.qfext", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.v6mpyhubs10`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpy_wubwbi_h`
/// - In C: `__builtin_HEXAGON_V6_v6mpyhubs10`
#[doc(alias("llvm.hexagon.V6.v6mpyhubs10", "v6mpy", "q6_ww_v6mpy_wubwbi_h", "__builtin_HEXAGON_V6_v6mpyhubs10"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_v6mpyhubs10<const IMM2: i32>(a0: i32x32, a1: i32x32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "hexagon::V6_v6mpyhubs10: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyhubs10", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.v6mpyhubs10.vxx`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpyacc_wwwubwbi_h`
/// - In C: `__builtin_HEXAGON_V6_v6mpyhubs10_vxx`
#[doc(alias("llvm.hexagon.V6.v6mpyhubs10.vxx", "v6mpy", "q6_ww_v6mpyacc_wwwubwbi_h", "__builtin_HEXAGON_V6_v6mpyhubs10_vxx"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_v6mpyhubs10_vxx<const IMM3: i32>(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "hexagon::V6_v6mpyhubs10_vxx: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyhubs10.vxx", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.v6mpyvubs10`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpy_wubwbi_v`
/// - In C: `__builtin_HEXAGON_V6_v6mpyvubs10`
#[doc(alias("llvm.hexagon.V6.v6mpyvubs10", "v6mpy", "q6_ww_v6mpy_wubwbi_v", "__builtin_HEXAGON_V6_v6mpyvubs10"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_v6mpyvubs10<const IMM2: i32>(a0: i32x32, a1: i32x32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "hexagon::V6_v6mpyvubs10: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyvubs10", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.v6mpyvubs10.vxx`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpyacc_wwwubwbi_v`
/// - In C: `__builtin_HEXAGON_V6_v6mpyvubs10_vxx`
#[doc(alias("llvm.hexagon.V6.v6mpyvubs10.vxx", "v6mpy", "q6_ww_v6mpyacc_wwwubwbi_v", "__builtin_HEXAGON_V6_v6mpyvubs10_vxx"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_v6mpyvubs10_vxx<const IMM3: i32>(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "hexagon::V6_v6mpyvubs10_vxx: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyvubs10.vxx", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.vL32b.npred.ai`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.npred.ai", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_npred_ai<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x16 {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_npred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.npred.ai", fn(bool, *const u8, i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.npred.pi`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.npred.pi", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_npred_pi<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x16, *const u8) {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_npred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.npred.pi", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.npred.ppu`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.npred.ppu", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_npred_ppu(a0: bool, a1: *const u8, a2: i32) -> (i32x16, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.npred.ppu", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.npred.ai`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.npred.ai", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_npred_ai<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x16 {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_nt_npred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.nt.npred.ai", fn(bool, *const u8, i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.nt.npred.pi`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.npred.pi", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_npred_pi<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x16, *const u8) {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_nt_npred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.npred.pi", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.npred.ppu`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.npred.ppu", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_npred_ppu(a0: bool, a1: *const u8, a2: i32) -> (i32x16, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.npred.ppu", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.pred.ai`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.pred.ai", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_pred_ai<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x16 {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_nt_pred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.nt.pred.ai", fn(bool, *const u8, i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.nt.pred.pi`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.pred.pi", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_pred_pi<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x16, *const u8) {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_nt_pred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.pred.pi", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.pred.ppu`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.pred.ppu", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_pred_ppu(a0: bool, a1: *const u8, a2: i32) -> (i32x16, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.pred.ppu", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.pred.ai`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.pred.ai", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_pred_ai<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x16 {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_pred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.pred.ai", fn(bool, *const u8, i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.pred.pi`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.pred.pi", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_pred_pi<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x16, *const u8) {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vL32b_pred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.pred.pi", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.pred.ppu`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.pred.ppu", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_pred_ppu(a0: bool, a1: *const u8, a2: i32) -> (i32x16, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, *const u8);
        link!("llvm.hexagon.V6.vL32b.pred.ppu", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vS32Ub.npred.ai`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.npred.ai", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32Ub_npred_ai<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32Ub_npred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.npred.ai", fn(bool, *mut u8, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.npred.pi`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.npred.pi", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32Ub_npred_pi<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) -> *mut u8 {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32Ub_npred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.npred.pi", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.npred.ppu`, which becomes `vmemu`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.npred.ppu", "vmemu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32Ub_npred_ppu(a0: bool, a1: *mut u8, a2: i32, a3: i32x16) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.npred.ppu", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.pred.ai`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.pred.ai", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32Ub_pred_ai<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32Ub_pred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.pred.ai", fn(bool, *mut u8, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.pred.pi`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.pred.pi", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32Ub_pred_pi<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) -> *mut u8 {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32Ub_pred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.pred.pi", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.pred.ppu`, which becomes `vmemu`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.pred.ppu", "vmemu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32Ub_pred_ppu(a0: bool, a1: *mut u8, a2: i32, a3: i32x16) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.pred.ppu", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.npred.ai`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.npred.ai", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_npred_ai<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_npred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.npred.ai", fn(bool, *mut u8, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.npred.pi`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.npred.pi", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_npred_pi<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) -> *mut u8 {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_npred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.npred.pi", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.npred.ppu`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.npred.ppu", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_npred_ppu(a0: bool, a1: *mut u8, a2: i32, a3: i32x16) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.npred.ppu", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.npred.ai`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.npred.ai", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_nt_npred_ai<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_nt_npred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.npred.ai", fn(bool, *mut u8, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.npred.pi`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.npred.pi", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_nt_npred_pi<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) -> *mut u8 {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_nt_npred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.npred.pi", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.npred.ppu`, which becomes `tstbit`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.npred.ppu", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_nt_npred_ppu(a0: bool, a1: *mut u8, a2: i32, a3: i32x16) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.npred.ppu", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.pred.ai`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.pred.ai", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_nt_pred_ai<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_nt_pred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.pred.ai", fn(bool, *mut u8, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.pred.pi`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.pred.pi", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_nt_pred_pi<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) -> *mut u8 {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_nt_pred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.pred.pi", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.pred.ppu`, which becomes `tstbit`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.pred.ppu", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_nt_pred_ppu(a0: bool, a1: *mut u8, a2: i32, a3: i32x16) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.pred.ppu", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.pred.ai`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 448 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.pred.ai", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_pred_ai<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) {
    const { check(IMM2 >= -512 && IMM2 <= 448 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_pred_ai: IMM2 must be -512 to 448 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.pred.ai", fn(bool, *mut u8, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.pred.pi`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -256 to 192 in steps of 64
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.pred.pi", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_pred_pi<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x16) -> *mut u8 {
    const { check(IMM2 >= -256 && IMM2 <= 192 && IMM2.rem_euclid(64) == 0, "hexagon::V6_vS32b_pred_pi: IMM2 must be -256 to 192 in steps of 64") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.pred.pi", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.pred.ppu`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.pred.ppu", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub unsafe fn V6_vS32b_pred_ppu(a0: bool, a1: *mut u8, a2: i32, a3: i32x16) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.pred.ppu", fn(bool, *mut u8, i32, Simd<i32, 16>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vabs.f8`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vabs_v`
/// - In C: `__builtin_HEXAGON_V6_vabs_f8`
#[doc(alias("llvm.hexagon.V6.vabs.f8", "vabs", "q6_v_vabs_v", "__builtin_HEXAGON_V6_vabs_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vabs_f8(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.f8", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.hf`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vabs_vhf`
/// - In C: `__builtin_HEXAGON_V6_vabs_hf`
#[doc(alias("llvm.hexagon.V6.vabs.hf", "vabs", "q6_vhf_vabs_vhf", "__builtin_HEXAGON_V6_vabs_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vabs_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf16.hf`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf16_hf`
#[doc(alias("llvm.hexagon.V6.vabs.qf16.hf", "vabs", "__builtin_HEXAGON_V6_vabs_qf16_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf16_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf16.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf16.qf16`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf16_qf16`
#[doc(alias("llvm.hexagon.V6.vabs.qf16.qf16", "vabs", "__builtin_HEXAGON_V6_vabs_qf16_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf16_qf16(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf16.qf16", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf32.qf32`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf32_qf32`
#[doc(alias("llvm.hexagon.V6.vabs.qf32.qf32", "vabs", "__builtin_HEXAGON_V6_vabs_qf32_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf32_qf32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf32.qf32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf32.sf`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf32_sf`
#[doc(alias("llvm.hexagon.V6.vabs.qf32.sf", "vabs", "__builtin_HEXAGON_V6_vabs_qf32_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf32_sf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf32.sf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.sf`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vabs_vsf`
/// - In C: `__builtin_HEXAGON_V6_vabs_sf`
#[doc(alias("llvm.hexagon.V6.vabs.sf", "vabs", "q6_vsf_vabs_vsf", "__builtin_HEXAGON_V6_vabs_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vabs_sf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.sf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsb`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vabs_vb`
/// - In C: `__builtin_HEXAGON_V6_vabsb`
#[doc(alias("llvm.hexagon.V6.vabsb", "vabs", "q6_vb_vabs_vb", "__builtin_HEXAGON_V6_vabsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vabsb(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsb", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsb.sat`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vabs_vb_sat`
/// - In C: `__builtin_HEXAGON_V6_vabsb_sat`
#[doc(alias("llvm.hexagon.V6.vabsb.sat", "vabs", "q6_vb_vabs_vb_sat", "__builtin_HEXAGON_V6_vabsb_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vabsb_sat(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsb.sat", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsdiffh`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vabsdiff_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffh`
#[doc(alias("llvm.hexagon.V6.vabsdiffh", "vabsdiff", "q6_vuh_vabsdiff_vhvh", "__builtin_HEXAGON_V6_vabsdiffh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsdiffh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsdiffub`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vabsdiff_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffub`
#[doc(alias("llvm.hexagon.V6.vabsdiffub", "vabsdiff", "q6_vub_vabsdiff_vubvub", "__builtin_HEXAGON_V6_vabsdiffub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsdiffub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsdiffuh`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vabsdiff_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffuh`
#[doc(alias("llvm.hexagon.V6.vabsdiffuh", "vabsdiff", "q6_vuh_vabsdiff_vuhvuh", "__builtin_HEXAGON_V6_vabsdiffuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsdiffuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsdiffw`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vabsdiff_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffw`
#[doc(alias("llvm.hexagon.V6.vabsdiffw", "vabsdiff", "q6_vuw_vabsdiff_vwvw", "__builtin_HEXAGON_V6_vabsdiffw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsdiffw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsh`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vabs_vh`
/// - In C: `__builtin_HEXAGON_V6_vabsh`
#[doc(alias("llvm.hexagon.V6.vabsh", "vabs", "q6_vh_vabs_vh", "__builtin_HEXAGON_V6_vabsh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsh(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsh", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsh.sat`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vabs_vh_sat`
/// - In C: `__builtin_HEXAGON_V6_vabsh_sat`
#[doc(alias("llvm.hexagon.V6.vabsh.sat", "vabs", "q6_vh_vabs_vh_sat", "__builtin_HEXAGON_V6_vabsh_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsh_sat(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsh.sat", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsw`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vabs_vw`
/// - In C: `__builtin_HEXAGON_V6_vabsw`
#[doc(alias("llvm.hexagon.V6.vabsw", "vabs", "q6_vw_vabs_vw", "__builtin_HEXAGON_V6_vabsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsw(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsw", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsw.sat`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vabs_vw_sat`
/// - In C: `__builtin_HEXAGON_V6_vabsw_sat`
#[doc(alias("llvm.hexagon.V6.vabsw.sat", "vabs", "q6_vw_vabs_vw_sat", "__builtin_HEXAGON_V6_vabsw_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vabsw_sat(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsw.sat", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vadd.hf`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vadd_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_hf`
#[doc(alias("llvm.hexagon.V6.vadd.hf", "vadd", "q6_vqf16_vadd_vhfvhf", "__builtin_HEXAGON_V6_vadd_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.hf.f8`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vadd_hf_f8`
#[doc(alias("llvm.hexagon.V6.vadd.hf.f8", "vadd", "__builtin_HEXAGON_V6_vadd_hf_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vadd_hf_f8(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.hf.f8", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.hf.hf`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vadd_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_hf_hf`
#[doc(alias("llvm.hexagon.V6.vadd.hf.hf", "vadd", "q6_vhf_vadd_vhfvhf", "__builtin_HEXAGON_V6_vadd_hf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vadd_hf_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.hf.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf16`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vadd_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf16`
#[doc(alias("llvm.hexagon.V6.vadd.qf16", "vadd", "q6_vqf16_vadd_vqf16vqf16", "__builtin_HEXAGON_V6_vadd_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf16(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf16", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf16.mix`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vadd_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf16_mix`
#[doc(alias("llvm.hexagon.V6.vadd.qf16.mix", "vadd", "q6_vqf16_vadd_vqf16vhf", "__builtin_HEXAGON_V6_vadd_qf16_mix"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf16_mix(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf16.mix", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf32`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vadd_vqf32vqf32`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf32`
#[doc(alias("llvm.hexagon.V6.vadd.qf32", "vadd", "q6_vqf32_vadd_vqf32vqf32", "__builtin_HEXAGON_V6_vadd_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf32.mix`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vadd_vqf32vsf`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf32_mix`
#[doc(alias("llvm.hexagon.V6.vadd.qf32.mix", "vadd", "q6_vqf32_vadd_vqf32vsf", "__builtin_HEXAGON_V6_vadd_qf32_mix"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf32_mix(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf32.mix", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vadd_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf`
#[doc(alias("llvm.hexagon.V6.vadd.sf", "vadd", "q6_vqf32_vadd_vsfvsf", "__builtin_HEXAGON_V6_vadd_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf.bf`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf_bf`
#[doc(alias("llvm.hexagon.V6.vadd.sf.bf", "vadd", "__builtin_HEXAGON_V6_vadd_sf_bf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vadd_sf_bf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf.bf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf.hf`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vadd_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf_hf`
#[doc(alias("llvm.hexagon.V6.vadd.sf.hf", "vadd", "q6_wsf_vadd_vhfvhf", "__builtin_HEXAGON_V6_vadd_sf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vadd_sf_hf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf.sf`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vadd_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf_sf`
#[doc(alias("llvm.hexagon.V6.vadd.sf.sf", "vadd", "q6_vsf_vadd_vsfvsf", "__builtin_HEXAGON_V6_vadd_sf_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vadd_sf_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddb`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vadd_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vaddb`
#[doc(alias("llvm.hexagon.V6.vaddb", "vadd", "q6_vb_vadd_vbvb", "__builtin_HEXAGON_V6_vaddb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddb.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wb_vadd_wbwb`
/// - In C: `__builtin_HEXAGON_V6_vaddb_dv`
#[doc(alias("llvm.hexagon.V6.vaddb.dv", "vadd", "q6_wb_vadd_wbwb", "__builtin_HEXAGON_V6_vaddb_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddb_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddb.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddbsat`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vadd_vbvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddbsat`
#[doc(alias("llvm.hexagon.V6.vaddbsat", "vadd", "q6_vb_vadd_vbvb_sat", "__builtin_HEXAGON_V6_vaddbsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vaddbsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddbsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddbsat.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wb_vadd_wbwb_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddbsat_dv`
#[doc(alias("llvm.hexagon.V6.vaddbsat.dv", "vadd", "q6_wb_vadd_wbwb_sat", "__builtin_HEXAGON_V6_vaddbsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vaddbsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddbsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddclbh`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vh_vadd_vclb_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddclbh`
#[doc(alias("llvm.hexagon.V6.vaddclbh", "vadd", "q6_vh_vadd_vclb_vhvh", "__builtin_HEXAGON_V6_vaddclbh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vaddclbh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddclbh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddclbw`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vw_vadd_vclb_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vaddclbw`
#[doc(alias("llvm.hexagon.V6.vaddclbw", "vadd", "q6_vw_vadd_vclb_vwvw", "__builtin_HEXAGON_V6_vaddclbw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vaddclbw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddclbw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddh`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vadd_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddh`
#[doc(alias("llvm.hexagon.V6.vaddh", "vadd", "q6_vh_vadd_vhvh", "__builtin_HEXAGON_V6_vaddh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddh.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vadd_whwh`
/// - In C: `__builtin_HEXAGON_V6_vaddh_dv`
#[doc(alias("llvm.hexagon.V6.vaddh.dv", "vadd", "q6_wh_vadd_whwh", "__builtin_HEXAGON_V6_vaddh_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddh_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddh.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhsat`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vadd_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddhsat`
#[doc(alias("llvm.hexagon.V6.vaddhsat", "vadd", "q6_vh_vadd_vhvh_sat", "__builtin_HEXAGON_V6_vaddhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddhsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhsat.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vadd_whwh_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddhsat_dv`
#[doc(alias("llvm.hexagon.V6.vaddhsat.dv", "vadd", "q6_wh_vadd_whwh_sat", "__builtin_HEXAGON_V6_vaddhsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddhsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhw`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddhw`
#[doc(alias("llvm.hexagon.V6.vaddhw", "vadd", "q6_ww_vadd_vhvh", "__builtin_HEXAGON_V6_vaddhw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddhw(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhw.acc`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vaddacc_wwvhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddhw_acc`
#[doc(alias("llvm.hexagon.V6.vaddhw.acc", "vadd", "q6_ww_vaddacc_wwvhvh", "__builtin_HEXAGON_V6_vaddhw_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vaddhw_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhw.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vaddubh`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vadd_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vaddubh`
#[doc(alias("llvm.hexagon.V6.vaddubh", "vadd", "q6_wh_vadd_vubvub", "__builtin_HEXAGON_V6_vaddubh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddubh(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddubh.acc`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vaddacc_whvubvub`
/// - In C: `__builtin_HEXAGON_V6_vaddubh_acc`
#[doc(alias("llvm.hexagon.V6.vaddubh.acc", "vadd", "q6_wh_vaddacc_whvubvub", "__builtin_HEXAGON_V6_vaddubh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vaddubh_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubh.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vaddubsat`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vadd_vubvub_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddubsat`
#[doc(alias("llvm.hexagon.V6.vaddubsat", "vadd", "q6_vub_vadd_vubvub_sat", "__builtin_HEXAGON_V6_vaddubsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddubsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddubsat.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wub_vadd_wubwub_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddubsat_dv`
#[doc(alias("llvm.hexagon.V6.vaddubsat.dv", "vadd", "q6_wub_vadd_wubwub_sat", "__builtin_HEXAGON_V6_vaddubsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddubsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddububb.sat`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vadd_vubvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddububb_sat`
#[doc(alias("llvm.hexagon.V6.vaddububb.sat", "vadd", "q6_vub_vadd_vubvb_sat", "__builtin_HEXAGON_V6_vaddububb_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vaddububb_sat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddububb.sat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhsat`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vadd_vuhvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduhsat`
#[doc(alias("llvm.hexagon.V6.vadduhsat", "vadd", "q6_vuh_vadd_vuhvuh_sat", "__builtin_HEXAGON_V6_vadduhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vadduhsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhsat.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vadd_wuhwuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduhsat_dv`
#[doc(alias("llvm.hexagon.V6.vadduhsat.dv", "vadd", "q6_wuh_vadd_wuhwuh_sat", "__builtin_HEXAGON_V6_vadduhsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vadduhsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhw`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vadduhw`
#[doc(alias("llvm.hexagon.V6.vadduhw", "vadd", "q6_ww_vadd_vuhvuh", "__builtin_HEXAGON_V6_vadduhw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vadduhw(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhw.acc`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vaddacc_wwvuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vadduhw_acc`
#[doc(alias("llvm.hexagon.V6.vadduhw.acc", "vadd", "q6_ww_vaddacc_wwvuhvuh", "__builtin_HEXAGON_V6_vadduhw_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vadduhw_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhw.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vadduwsat`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuw_vadd_vuwvuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduwsat`
#[doc(alias("llvm.hexagon.V6.vadduwsat", "vadd", "q6_vuw_vadd_vuwvuw_sat", "__builtin_HEXAGON_V6_vadduwsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vadduwsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduwsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduwsat.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wuw_vadd_wuwwuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduwsat_dv`
#[doc(alias("llvm.hexagon.V6.vadduwsat.dv", "vadd", "q6_wuw_vadd_wuwwuw_sat", "__builtin_HEXAGON_V6_vadduwsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vadduwsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduwsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddw`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vaddw`
#[doc(alias("llvm.hexagon.V6.vaddw", "vadd", "__builtin_HEXAGON_V6_vaddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddw.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_wwww`
/// - In C: `__builtin_HEXAGON_V6_vaddw_dv`
#[doc(alias("llvm.hexagon.V6.vaddw.dv", "vadd", "q6_ww_vadd_wwww", "__builtin_HEXAGON_V6_vaddw_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddw_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddw.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddwsat`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vadd_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddwsat`
#[doc(alias("llvm.hexagon.V6.vaddwsat", "vadd", "q6_vw_vadd_vwvw_sat", "__builtin_HEXAGON_V6_vaddwsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddwsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddwsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddwsat.dv`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_wwww_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddwsat_dv`
#[doc(alias("llvm.hexagon.V6.vaddwsat.dv", "vadd", "q6_ww_vadd_wwww_sat", "__builtin_HEXAGON_V6_vaddwsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaddwsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddwsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.valign4`, which becomes `valign4`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_valign4`
#[doc(alias("llvm.hexagon.V6.valign4", "valign4", "__builtin_HEXAGON_V6_valign4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_valign4(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.valign4", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.valignb`, which becomes `valign`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_valign_vvr`
/// - In C: `__builtin_HEXAGON_V6_valignb`
#[doc(alias("llvm.hexagon.V6.valignb", "valign", "q6_v_valign_vvr", "__builtin_HEXAGON_V6_valignb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_valignb(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.valignb", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.valignbi`, which becomes `valign`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_valign_vvi`
/// - In C: `__builtin_HEXAGON_V6_valignbi`
#[doc(alias("llvm.hexagon.V6.valignbi", "valign", "q6_v_valign_vvi", "__builtin_HEXAGON_V6_valignbi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_valignbi<const IMM2: i32>(a0: i32x16, a1: i32x16) -> i32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_valignbi: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.valignbi", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vand`, which becomes `vand`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vand`
#[doc(alias("llvm.hexagon.V6.vand", "vand", "__builtin_HEXAGON_V6_vand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vand(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vand", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaslh`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasl_vhr`
/// - In C: `__builtin_HEXAGON_V6_vaslh`
#[doc(alias("llvm.hexagon.V6.vaslh", "vasl", "q6_vh_vasl_vhr", "__builtin_HEXAGON_V6_vaslh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaslh(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslh", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vaslh.acc`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vh_vaslacc_vhvhr`
/// - In C: `__builtin_HEXAGON_V6_vaslh_acc`
#[doc(alias("llvm.hexagon.V6.vaslh.acc", "vasl", "q6_vh_vaslacc_vhvhr", "__builtin_HEXAGON_V6_vaslh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vaslh_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslh.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vaslhv`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasl_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaslhv`
#[doc(alias("llvm.hexagon.V6.vaslhv", "vasl", "q6_vh_vasl_vhvh", "__builtin_HEXAGON_V6_vaslhv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaslhv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslhv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaslw`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasl_vwr`
/// - In C: `__builtin_HEXAGON_V6_vaslw`
#[doc(alias("llvm.hexagon.V6.vaslw", "vasl", "q6_vw_vasl_vwr", "__builtin_HEXAGON_V6_vaslw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaslw(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslw", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vaslw.acc`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vaslacc_vwvwr`
/// - In C: `__builtin_HEXAGON_V6_vaslw_acc`
#[doc(alias("llvm.hexagon.V6.vaslw.acc", "vasl", "q6_vw_vaslacc_vwvwr", "__builtin_HEXAGON_V6_vaslw_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaslw_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslw.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vaslwv`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasl_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vaslwv`
#[doc(alias("llvm.hexagon.V6.vaslwv", "vasl", "q6_vw_vasl_vwvw", "__builtin_HEXAGON_V6_vaslwv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vaslwv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslwv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasr.into`, which becomes `vasrinto`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv66`
/// - In `core::arch`: `q6_ww_vasrinto_wwvwvw`
/// - In C: `__builtin_HEXAGON_V6_vasr_into`
#[doc(alias("llvm.hexagon.V6.vasr.into", "vasrinto", "q6_ww_vasrinto_wwvwvw", "__builtin_HEXAGON_V6_vasr_into"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv66")]
pub fn V6_vasr_into(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasr.into", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vasrh`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vhr`
/// - In C: `__builtin_HEXAGON_V6_vasrh`
#[doc(alias("llvm.hexagon.V6.vasrh", "vasr", "q6_vh_vasr_vhr", "__builtin_HEXAGON_V6_vasrh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrh(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrh", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vasrh.acc`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vh_vasracc_vhvhr`
/// - In C: `__builtin_HEXAGON_V6_vasrh_acc`
#[doc(alias("llvm.hexagon.V6.vasrh.acc", "vasr", "q6_vh_vasracc_vhvhr", "__builtin_HEXAGON_V6_vasrh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vasrh_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrh.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhbrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vasr_vhvhr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhbrndsat`
#[doc(alias("llvm.hexagon.V6.vasrhbrndsat", "vasr", "q6_vb_vasr_vhvhr_rnd_sat", "__builtin_HEXAGON_V6_vasrhbrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrhbrndsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhbrndsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhbsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vasr_vhvhr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhbsat`
#[doc(alias("llvm.hexagon.V6.vasrhbsat", "vasr", "q6_vb_vasr_vhvhr_sat", "__builtin_HEXAGON_V6_vasrhbsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vasrhbsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhbsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhubrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vasr_vhvhr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhubrndsat`
#[doc(alias("llvm.hexagon.V6.vasrhubrndsat", "vasr", "q6_vub_vasr_vhvhr_rnd_sat", "__builtin_HEXAGON_V6_vasrhubrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrhubrndsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhubrndsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhubsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vasr_vhvhr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhubsat`
#[doc(alias("llvm.hexagon.V6.vasrhubsat", "vasr", "q6_vub_vasr_vhvhr_sat", "__builtin_HEXAGON_V6_vasrhubsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrhubsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhubsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhv`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vasrhv`
#[doc(alias("llvm.hexagon.V6.vasrhv", "vasr", "q6_vh_vasr_vhvh", "__builtin_HEXAGON_V6_vasrhv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrhv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasruhubrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vub_vasr_vuhvuhr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruhubrndsat`
#[doc(alias("llvm.hexagon.V6.vasruhubrndsat", "vasr", "q6_vub_vasr_vuhvuhr_rnd_sat", "__builtin_HEXAGON_V6_vasruhubrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vasruhubrndsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruhubrndsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasruhubsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vub_vasr_vuhvuhr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruhubsat`
#[doc(alias("llvm.hexagon.V6.vasruhubsat", "vasr", "q6_vub_vasr_vuhvuhr_sat", "__builtin_HEXAGON_V6_vasruhubsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vasruhubsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruhubsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasruwuhrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vasr_vuwvuwr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruwuhrndsat`
#[doc(alias("llvm.hexagon.V6.vasruwuhrndsat", "vasr", "q6_vuh_vasr_vuwvuwr_rnd_sat", "__builtin_HEXAGON_V6_vasruwuhrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vasruwuhrndsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruwuhrndsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasruwuhsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuh_vasr_vuwvuwr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruwuhsat`
#[doc(alias("llvm.hexagon.V6.vasruwuhsat", "vasr", "q6_vuh_vasr_vuwvuwr_sat", "__builtin_HEXAGON_V6_vasruwuhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vasruwuhsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruwuhsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrvuhubrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vub_vasr_wuhvub_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvuhubrndsat`
#[doc(alias("llvm.hexagon.V6.vasrvuhubrndsat", "vasr", "q6_vub_vasr_wuhvub_rnd_sat", "__builtin_HEXAGON_V6_vasrvuhubrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv69")]
pub fn V6_vasrvuhubrndsat(a0: i32x32, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvuhubrndsat", fn(Simd<i32, 32>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrvuhubsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vub_vasr_wuhvub_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvuhubsat`
#[doc(alias("llvm.hexagon.V6.vasrvuhubsat", "vasr", "q6_vub_vasr_wuhvub_sat", "__builtin_HEXAGON_V6_vasrvuhubsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv69")]
pub fn V6_vasrvuhubsat(a0: i32x32, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvuhubsat", fn(Simd<i32, 32>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrvwuhrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vuh_vasr_wwvuh_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvwuhrndsat`
#[doc(alias("llvm.hexagon.V6.vasrvwuhrndsat", "vasr", "q6_vuh_vasr_wwvuh_rnd_sat", "__builtin_HEXAGON_V6_vasrvwuhrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv69")]
pub fn V6_vasrvwuhrndsat(a0: i32x32, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvwuhrndsat", fn(Simd<i32, 32>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrvwuhsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vuh_vasr_wwvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvwuhsat`
#[doc(alias("llvm.hexagon.V6.vasrvwuhsat", "vasr", "q6_vuh_vasr_wwvuh_sat", "__builtin_HEXAGON_V6_vasrvwuhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv69")]
pub fn V6_vasrvwuhsat(a0: i32x32, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvwuhsat", fn(Simd<i32, 32>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrw`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasr_vwr`
/// - In C: `__builtin_HEXAGON_V6_vasrw`
#[doc(alias("llvm.hexagon.V6.vasrw", "vasr", "q6_vw_vasr_vwr", "__builtin_HEXAGON_V6_vasrw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrw(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrw", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vasrw.acc`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasracc_vwvwr`
/// - In C: `__builtin_HEXAGON_V6_vasrw_acc`
#[doc(alias("llvm.hexagon.V6.vasrw.acc", "vasr", "q6_vw_vasracc_vwvwr", "__builtin_HEXAGON_V6_vasrw_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrw_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrw.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwh`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vwvwr`
/// - In C: `__builtin_HEXAGON_V6_vasrwh`
#[doc(alias("llvm.hexagon.V6.vasrwh", "vasr", "q6_vh_vasr_vwvwr", "__builtin_HEXAGON_V6_vasrwh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrwh(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwh", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwhrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vwvwr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwhrndsat`
#[doc(alias("llvm.hexagon.V6.vasrwhrndsat", "vasr", "q6_vh_vasr_vwvwr_rnd_sat", "__builtin_HEXAGON_V6_vasrwhrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrwhrndsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwhrndsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwhsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vwvwr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwhsat`
#[doc(alias("llvm.hexagon.V6.vasrwhsat", "vasr", "q6_vh_vasr_vwvwr_sat", "__builtin_HEXAGON_V6_vasrwhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrwhsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwhsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwuhrndsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vasr_vwvwr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwuhrndsat`
#[doc(alias("llvm.hexagon.V6.vasrwuhrndsat", "vasr", "q6_vuh_vasr_vwvwr_rnd_sat", "__builtin_HEXAGON_V6_vasrwuhrndsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vasrwuhrndsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwuhrndsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwuhsat`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vasr_vwvwr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwuhsat`
#[doc(alias("llvm.hexagon.V6.vasrwuhsat", "vasr", "q6_vuh_vasr_vwvwr_sat", "__builtin_HEXAGON_V6_vasrwuhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrwuhsat(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwuhsat", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwv`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasr_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vasrwv`
#[doc(alias("llvm.hexagon.V6.vasrwv", "vasr", "q6_vw_vasr_vwvw", "__builtin_HEXAGON_V6_vasrwv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vasrwv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vassign`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_equals_v`
/// - In C: `__builtin_HEXAGON_V6_vassign`
#[doc(alias("llvm.hexagon.V6.vassign", "q6_v_equals_v", "__builtin_HEXAGON_V6_vassign"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vassign(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vassign", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vassign.fp`, which becomes `vfmv`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vw_vfmv_vw`
/// - In C: `__builtin_HEXAGON_V6_vassign_fp`
#[doc(alias("llvm.hexagon.V6.vassign.fp", "vfmv", "q6_vw_vfmv_vw", "__builtin_HEXAGON_V6_vassign_fp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vassign_fp(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vassign.fp", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vassignp`, which becomes `vcombine`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_w_equals_w`
/// - In C: `__builtin_HEXAGON_V6_vassignp`
#[doc(alias("llvm.hexagon.V6.vassignp", "vcombine", "q6_w_equals_w", "__builtin_HEXAGON_V6_vassignp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vassignp(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vassignp", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vavgb`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vavg_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vavgb`
#[doc(alias("llvm.hexagon.V6.vavgb", "vavg", "q6_vb_vavg_vbvb", "__builtin_HEXAGON_V6_vavgb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vavgb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgbrnd`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vavg_vbvb_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavgbrnd`
#[doc(alias("llvm.hexagon.V6.vavgbrnd", "vavg", "q6_vb_vavg_vbvb_rnd", "__builtin_HEXAGON_V6_vavgbrnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vavgbrnd(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgbrnd", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgh`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vavg_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vavgh`
#[doc(alias("llvm.hexagon.V6.vavgh", "vavg", "q6_vh_vavg_vhvh", "__builtin_HEXAGON_V6_vavgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavgh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavghrnd`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vavg_vhvh_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavghrnd`
#[doc(alias("llvm.hexagon.V6.vavghrnd", "vavg", "q6_vh_vavg_vhvh_rnd", "__builtin_HEXAGON_V6_vavghrnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavghrnd(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavghrnd", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgub`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vavg_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vavgub`
#[doc(alias("llvm.hexagon.V6.vavgub", "vavg", "q6_vub_vavg_vubvub", "__builtin_HEXAGON_V6_vavgub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavgub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgubrnd`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vavg_vubvub_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavgubrnd`
#[doc(alias("llvm.hexagon.V6.vavgubrnd", "vavg", "q6_vub_vavg_vubvub_rnd", "__builtin_HEXAGON_V6_vavgubrnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavgubrnd(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgubrnd", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguh`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vavg_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vavguh`
#[doc(alias("llvm.hexagon.V6.vavguh", "vavg", "q6_vuh_vavg_vuhvuh", "__builtin_HEXAGON_V6_vavguh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavguh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguhrnd`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vavg_vuhvuh_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavguhrnd`
#[doc(alias("llvm.hexagon.V6.vavguhrnd", "vavg", "q6_vuh_vavg_vuhvuh_rnd", "__builtin_HEXAGON_V6_vavguhrnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavguhrnd(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguhrnd", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguw`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vavg_vuwvuw`
/// - In C: `__builtin_HEXAGON_V6_vavguw`
#[doc(alias("llvm.hexagon.V6.vavguw", "vavg", "q6_vuw_vavg_vuwvuw", "__builtin_HEXAGON_V6_vavguw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vavguw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguwrnd`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vavg_vuwvuw_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavguwrnd`
#[doc(alias("llvm.hexagon.V6.vavguwrnd", "vavg", "q6_vuw_vavg_vuwvuw_rnd", "__builtin_HEXAGON_V6_vavguwrnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vavguwrnd(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguwrnd", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgw`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vavg_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vavgw`
#[doc(alias("llvm.hexagon.V6.vavgw", "vavg", "q6_vw_vavg_vwvw", "__builtin_HEXAGON_V6_vavgw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavgw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgwrnd`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vavg_vwvw_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavgwrnd`
#[doc(alias("llvm.hexagon.V6.vavgwrnd", "vavg", "q6_vw_vavg_vwvw_rnd", "__builtin_HEXAGON_V6_vavgwrnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vavgwrnd(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgwrnd", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcl0h`, which becomes `vcl0`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vcl0_vuh`
/// - In C: `__builtin_HEXAGON_V6_vcl0h`
#[doc(alias("llvm.hexagon.V6.vcl0h", "vcl0", "q6_vuh_vcl0_vuh", "__builtin_HEXAGON_V6_vcl0h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vcl0h(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcl0h", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcl0w`, which becomes `vcl0`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vcl0_vuw`
/// - In C: `__builtin_HEXAGON_V6_vcl0w`
#[doc(alias("llvm.hexagon.V6.vcl0w", "vcl0", "q6_vuw_vcl0_vuw", "__builtin_HEXAGON_V6_vcl0w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vcl0w(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcl0w", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcombine`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_w_vcombine_vv`
/// - In C: `__builtin_HEXAGON_V6_vcombine`
#[doc(alias("llvm.hexagon.V6.vcombine", "q6_w_vcombine_vv", "__builtin_HEXAGON_V6_vcombine"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vcombine(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcombine", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vconv.bf.qf32`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_bf_qf32`
#[doc(alias("llvm.hexagon.V6.vconv.bf.qf32", "__builtin_HEXAGON_V6_vconv_bf_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_bf_qf32(a0: i32x32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.bf.qf32", fn(Simd<i32, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.f8.qf16`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_f8_qf16`
#[doc(alias("llvm.hexagon.V6.vconv.f8.qf16", "__builtin_HEXAGON_V6_vconv_f8_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_f8_qf16(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.f8.qf16", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.h.hf`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vh_equals_vhf`
/// - In C: `__builtin_HEXAGON_V6_vconv_h_hf`
#[doc(alias("llvm.hexagon.V6.vconv.h.hf", "q6_vh_equals_vhf", "__builtin_HEXAGON_V6_vconv_h_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vconv_h_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.h.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.h.hf.rnd`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_h_hf_rnd`
#[doc(alias("llvm.hexagon.V6.vconv.h.hf.rnd", "__builtin_HEXAGON_V6_vconv_h_hf_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vconv_h_hf_rnd(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.h.hf.rnd", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.hf.h`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vhf_equals_vh`
/// - In C: `__builtin_HEXAGON_V6_vconv_hf_h`
#[doc(alias("llvm.hexagon.V6.vconv.hf.h", "q6_vhf_equals_vh", "__builtin_HEXAGON_V6_vconv_hf_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vconv_hf_h(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.hf.h", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.hf.qf16`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_equals_vqf16`
/// - In C: `__builtin_HEXAGON_V6_vconv_hf_qf16`
#[doc(alias("llvm.hexagon.V6.vconv.hf.qf16", "q6_vhf_equals_vqf16", "__builtin_HEXAGON_V6_vconv_hf_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vconv_hf_qf16(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.hf.qf16", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.hf.qf32`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_equals_wqf32`
/// - In C: `__builtin_HEXAGON_V6_vconv_hf_qf32`
#[doc(alias("llvm.hexagon.V6.vconv.hf.qf32", "q6_vhf_equals_wqf32", "__builtin_HEXAGON_V6_vconv_hf_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vconv_hf_qf32(a0: i32x32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.hf.qf32", fn(Simd<i32, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf16.f8`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf16_f8`
#[doc(alias("llvm.hexagon.V6.vconv.qf16.f8", "__builtin_HEXAGON_V6_vconv_qf16_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf16_f8(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf16.f8", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf16.hf`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf16_hf`
#[doc(alias("llvm.hexagon.V6.vconv.qf16.hf", "__builtin_HEXAGON_V6_vconv_qf16_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf16_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf16.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf16.qf16`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf16_qf16`
#[doc(alias("llvm.hexagon.V6.vconv.qf16.qf16", "__builtin_HEXAGON_V6_vconv_qf16_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf16_qf16(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf16.qf16", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf32.qf32`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf32_qf32`
#[doc(alias("llvm.hexagon.V6.vconv.qf32.qf32", "__builtin_HEXAGON_V6_vconv_qf32_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf32_qf32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf32.qf32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf32.sf`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf32_sf`
#[doc(alias("llvm.hexagon.V6.vconv.qf32.sf", "__builtin_HEXAGON_V6_vconv_qf32_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf32_sf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf32.sf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.sf.qf32`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_equals_vqf32`
/// - In C: `__builtin_HEXAGON_V6_vconv_sf_qf32`
#[doc(alias("llvm.hexagon.V6.vconv.sf.qf32", "q6_vsf_equals_vqf32", "__builtin_HEXAGON_V6_vconv_sf_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vconv_sf_qf32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.sf.qf32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.sf.w`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vsf_equals_vw`
/// - In C: `__builtin_HEXAGON_V6_vconv_sf_w`
#[doc(alias("llvm.hexagon.V6.vconv.sf.w", "q6_vsf_equals_vw", "__builtin_HEXAGON_V6_vconv_sf_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vconv_sf_w(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.sf.w", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.w.sf`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vw_equals_vsf`
/// - In C: `__builtin_HEXAGON_V6_vconv_w_sf`
#[doc(alias("llvm.hexagon.V6.vconv.w.sf", "q6_vw_equals_vsf", "__builtin_HEXAGON_V6_vconv_w_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vconv_w_sf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.w.sf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt2.b.hf`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_b_hf`
#[doc(alias("llvm.hexagon.V6.vcvt2.b.hf", "vcvt2", "__builtin_HEXAGON_V6_vcvt2_b_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vcvt2_b_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.b.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt2.hf.b`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_whf_vcvt2_vb`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_hf_b`
#[doc(alias("llvm.hexagon.V6.vcvt2.hf.b", "vcvt2", "q6_whf_vcvt2_vb", "__builtin_HEXAGON_V6_vcvt2_hf_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vcvt2_hf_b(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.hf.b", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt2.hf.ub`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_whf_vcvt2_vub`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_hf_ub`
#[doc(alias("llvm.hexagon.V6.vcvt2.hf.ub", "vcvt2", "q6_whf_vcvt2_vub", "__builtin_HEXAGON_V6_vcvt2_hf_ub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vcvt2_hf_ub(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.hf.ub", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt2.ub.hf`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_ub_hf`
#[doc(alias("llvm.hexagon.V6.vcvt2.ub.hf", "vcvt2", "__builtin_HEXAGON_V6_vcvt2_ub_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vcvt2_ub_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.ub.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.b.hf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vb_vcvt_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_b_hf`
#[doc(alias("llvm.hexagon.V6.vcvt.b.hf", "vcvt", "q6_vb_vcvt_vhfvhf", "__builtin_HEXAGON_V6_vcvt_b_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_b_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.b.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.bf.sf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vcvt_bf_sf`
#[doc(alias("llvm.hexagon.V6.vcvt.bf.sf", "vcvt", "__builtin_HEXAGON_V6_vcvt_bf_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vcvt_bf_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.bf.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.f8.hf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vcvt_f8_hf`
#[doc(alias("llvm.hexagon.V6.vcvt.f8.hf", "vcvt", "__builtin_HEXAGON_V6_vcvt_f8_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vcvt_f8_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.f8.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.h.hf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vh_vcvt_vhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_h_hf`
#[doc(alias("llvm.hexagon.V6.vcvt.h.hf", "vcvt", "q6_vh_vcvt_vhf", "__builtin_HEXAGON_V6_vcvt_h_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_h_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.h.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.b`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_whf_vcvt_vb`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_b`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.b", "vcvt", "q6_whf_vcvt_vb", "__builtin_HEXAGON_V6_vcvt_hf_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_b(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.b", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.f8`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_whf_vcvt_v`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_f8`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.f8", "vcvt", "q6_whf_vcvt_v", "__builtin_HEXAGON_V6_vcvt_hf_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vcvt_hf_f8(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.f8", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.h`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vcvt_vh`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_h`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.h", "vcvt", "q6_vhf_vcvt_vh", "__builtin_HEXAGON_V6_vcvt_hf_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_h(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.h", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.sf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vcvt_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_sf`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.sf", "vcvt", "q6_vhf_vcvt_vsfvsf", "__builtin_HEXAGON_V6_vcvt_hf_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.ub`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_whf_vcvt_vub`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_ub`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.ub", "vcvt", "q6_whf_vcvt_vub", "__builtin_HEXAGON_V6_vcvt_hf_ub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_ub(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.ub", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.uh`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vcvt_vuh`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_uh`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.uh", "vcvt", "q6_vhf_vcvt_vuh", "__builtin_HEXAGON_V6_vcvt_hf_uh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_uh(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.uh", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.sf.hf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vcvt_vhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_sf_hf`
#[doc(alias("llvm.hexagon.V6.vcvt.sf.hf", "vcvt", "q6_wsf_vcvt_vhf", "__builtin_HEXAGON_V6_vcvt_sf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_sf_hf(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.sf.hf", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.ub.hf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vub_vcvt_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_ub_hf`
#[doc(alias("llvm.hexagon.V6.vcvt.ub.hf", "vcvt", "q6_vub_vcvt_vhfvhf", "__builtin_HEXAGON_V6_vcvt_ub_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_ub_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.ub.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.uh.hf`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vuh_vcvt_vhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_uh_hf`
#[doc(alias("llvm.hexagon.V6.vcvt.uh.hf", "vcvt", "q6_vuh_vcvt_vhf", "__builtin_HEXAGON_V6_vcvt_uh_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vcvt_uh_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.uh.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vd0`, which becomes `vxor`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vzero`
/// - In C: `__builtin_HEXAGON_V6_vd0`
#[doc(alias("llvm.hexagon.V6.vd0", "vxor", "q6_v_vzero", "__builtin_HEXAGON_V6_vd0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vd0() -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vd0", fn() -> Simd<i32, 16>);
        transmute(intrinsic())
    }
}

/// `llvm.hexagon.V6.vdd0`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_w_vzero`
/// - In C: `__builtin_HEXAGON_V6_vdd0`
#[doc(alias("llvm.hexagon.V6.vdd0", "vsub", "q6_w_vzero", "__builtin_HEXAGON_V6_vdd0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vdd0() -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdd0", fn() -> Simd<i32, 32>);
        transmute(intrinsic())
    }
}

/// `llvm.hexagon.V6.vdealb`, which becomes `vdeal`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vdeal_vb`
/// - In C: `__builtin_HEXAGON_V6_vdealb`
#[doc(alias("llvm.hexagon.V6.vdealb", "vdeal", "q6_vb_vdeal_vb", "__builtin_HEXAGON_V6_vdealb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdealb(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealb", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vdealb4w`, which becomes `vdeale`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vdeale_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vdealb4w`
#[doc(alias("llvm.hexagon.V6.vdealb4w", "vdeale", "q6_vb_vdeale_vbvb", "__builtin_HEXAGON_V6_vdealb4w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdealb4w(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealb4w", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdealh`, which becomes `vdeal`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vdeal_vh`
/// - In C: `__builtin_HEXAGON_V6_vdealh`
#[doc(alias("llvm.hexagon.V6.vdealh", "vdeal", "q6_vh_vdeal_vh", "__builtin_HEXAGON_V6_vdealh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdealh(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealh", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vdealvdd`, which becomes `vdeal`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_w_vdeal_vvr`
/// - In C: `__builtin_HEXAGON_V6_vdealvdd`
#[doc(alias("llvm.hexagon.V6.vdealvdd", "vdeal", "q6_w_vdeal_vvr", "__builtin_HEXAGON_V6_vdealvdd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdealvdd(a0: i32x16, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealvdd", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdelta`, which becomes `vdelta`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vdelta_vv`
/// - In C: `__builtin_HEXAGON_V6_vdelta`
#[doc(alias("llvm.hexagon.V6.vdelta", "vdelta", "q6_v_vdelta_vv", "__builtin_HEXAGON_V6_vdelta"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdelta(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdelta", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdmpy.sf.hf`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vdmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vdmpy_sf_hf`
#[doc(alias("llvm.hexagon.V6.vdmpy.sf.hf", "vdmpy", "q6_vsf_vdmpy_vhfvhf", "__builtin_HEXAGON_V6_vdmpy_sf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vdmpy_sf_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpy.sf.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdmpy.sf.hf.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vdmpyacc_vsfvhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vdmpy_sf_hf_acc`
#[doc(alias("llvm.hexagon.V6.vdmpy.sf.hf.acc", "vdmpy", "q6_vsf_vdmpyacc_vsfvhfvhf", "__builtin_HEXAGON_V6_vdmpy_sf_hf_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vdmpy_sf_hf_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpy.sf.hf.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vdmpybus`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vdmpy_vubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus`
#[doc(alias("llvm.hexagon.V6.vdmpybus", "vdmpy", "q6_vh_vdmpy_vubrb", "__builtin_HEXAGON_V6_vdmpybus"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpybus(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpybus.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vdmpyacc_vhvubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus_acc`
#[doc(alias("llvm.hexagon.V6.vdmpybus.acc", "vdmpy", "q6_vh_vdmpyacc_vhvubrb", "__builtin_HEXAGON_V6_vdmpybus_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpybus_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpybus.dv`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vdmpy_wubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus_dv`
#[doc(alias("llvm.hexagon.V6.vdmpybus.dv", "vdmpy", "q6_wh_vdmpy_wubrb", "__builtin_HEXAGON_V6_vdmpybus_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpybus_dv(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus.dv", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpybus.dv.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vdmpyacc_whwubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus_dv_acc`
#[doc(alias("llvm.hexagon.V6.vdmpybus.dv.acc", "vdmpy", "q6_wh_vdmpyacc_whwubrb", "__builtin_HEXAGON_V6_vdmpybus_dv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpybus_dv_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus.dv.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhb`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb`
#[doc(alias("llvm.hexagon.V6.vdmpyhb", "vdmpy", "q6_vw_vdmpy_vhrb", "__builtin_HEXAGON_V6_vdmpyhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhb(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhb.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb_acc`
#[doc(alias("llvm.hexagon.V6.vdmpyhb.acc", "vdmpy", "q6_vw_vdmpyacc_vwvhrb", "__builtin_HEXAGON_V6_vdmpyhb_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhb_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhb.dv`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vdmpy_whrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb_dv`
#[doc(alias("llvm.hexagon.V6.vdmpyhb.dv", "vdmpy", "q6_ww_vdmpy_whrb", "__builtin_HEXAGON_V6_vdmpyhb_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhb_dv(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb.dv", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhb.dv.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vdmpyacc_wwwhrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb_dv_acc`
#[doc(alias("llvm.hexagon.V6.vdmpyhb.dv.acc", "vdmpy", "q6_ww_vdmpyacc_wwwhrb", "__builtin_HEXAGON_V6_vdmpyhb_dv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhb_dv_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb.dv.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhisat`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_whrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhisat`
#[doc(alias("llvm.hexagon.V6.vdmpyhisat", "vdmpy", "q6_vw_vdmpy_whrh_sat", "__builtin_HEXAGON_V6_vdmpyhisat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhisat(a0: i32x32, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhisat", fn(Simd<i32, 32>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhisat.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwwhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhisat_acc`
#[doc(alias("llvm.hexagon.V6.vdmpyhisat.acc", "vdmpy", "q6_vw_vdmpyacc_vwwhrh_sat", "__builtin_HEXAGON_V6_vdmpyhisat_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhisat_acc(a0: i32x16, a1: i32x32, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhisat.acc", fn(Simd<i32, 16>, Simd<i32, 32>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhsat`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsat`
#[doc(alias("llvm.hexagon.V6.vdmpyhsat", "vdmpy", "q6_vw_vdmpy_vhrh_sat", "__builtin_HEXAGON_V6_vdmpyhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhsat(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsat", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhsat.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsat_acc`
#[doc(alias("llvm.hexagon.V6.vdmpyhsat.acc", "vdmpy", "q6_vw_vdmpyacc_vwvhrh_sat", "__builtin_HEXAGON_V6_vdmpyhsat_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhsat_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsat.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhsuisat`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_whruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsuisat`
#[doc(alias("llvm.hexagon.V6.vdmpyhsuisat", "vdmpy", "q6_vw_vdmpy_whruh_sat", "__builtin_HEXAGON_V6_vdmpyhsuisat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhsuisat(a0: i32x32, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsuisat", fn(Simd<i32, 32>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhsuisat.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwwhruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsuisat_acc`
#[doc(alias("llvm.hexagon.V6.vdmpyhsuisat.acc", "vdmpy", "q6_vw_vdmpyacc_vwwhruh_sat", "__builtin_HEXAGON_V6_vdmpyhsuisat_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhsuisat_acc(a0: i32x16, a1: i32x32, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsuisat.acc", fn(Simd<i32, 16>, Simd<i32, 32>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhsusat`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsusat`
#[doc(alias("llvm.hexagon.V6.vdmpyhsusat", "vdmpy", "q6_vw_vdmpy_vhruh_sat", "__builtin_HEXAGON_V6_vdmpyhsusat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhsusat(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsusat", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhsusat.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsusat_acc`
#[doc(alias("llvm.hexagon.V6.vdmpyhsusat.acc", "vdmpy", "q6_vw_vdmpyacc_vwvhruh_sat", "__builtin_HEXAGON_V6_vdmpyhsusat_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhsusat_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsusat.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhvsat`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhvsat`
#[doc(alias("llvm.hexagon.V6.vdmpyhvsat", "vdmpy", "q6_vw_vdmpy_vhvh_sat", "__builtin_HEXAGON_V6_vdmpyhvsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhvsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhvsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdmpyhvsat.acc`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhvsat_acc`
#[doc(alias("llvm.hexagon.V6.vdmpyhvsat.acc", "vdmpy", "q6_vw_vdmpyacc_vwvhvh_sat", "__builtin_HEXAGON_V6_vdmpyhvsat_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdmpyhvsat_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhvsat.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vdsaduh`, which becomes `vdsad`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vdsad_wuhruh`
/// - In C: `__builtin_HEXAGON_V6_vdsaduh`
#[doc(alias("llvm.hexagon.V6.vdsaduh", "vdsad", "q6_wuw_vdsad_wuhruh", "__builtin_HEXAGON_V6_vdsaduh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdsaduh(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdsaduh", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdsaduh.acc`, which becomes `vdsad`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vdsadacc_wuwwuhruh`
/// - In C: `__builtin_HEXAGON_V6_vdsaduh_acc`
#[doc(alias("llvm.hexagon.V6.vdsaduh.acc", "vdsad", "q6_wuw_vdsadacc_wuwwuhruh", "__builtin_HEXAGON_V6_vdsaduh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vdsaduh_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdsaduh.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vfmax.f8`, which becomes `vfmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vfmax_vv`
/// - In C: `__builtin_HEXAGON_V6_vfmax_f8`
#[doc(alias("llvm.hexagon.V6.vfmax.f8", "vfmax", "q6_v_vfmax_vv", "__builtin_HEXAGON_V6_vfmax_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vfmax_f8(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmax.f8", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmax.hf`, which becomes `vfmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vfmax_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vfmax_hf`
#[doc(alias("llvm.hexagon.V6.vfmax.hf", "vfmax", "q6_vhf_vfmax_vhfvhf", "__builtin_HEXAGON_V6_vfmax_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vfmax_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmax.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmax.sf`, which becomes `vfmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vfmax_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vfmax_sf`
#[doc(alias("llvm.hexagon.V6.vfmax.sf", "vfmax", "q6_vsf_vfmax_vsfvsf", "__builtin_HEXAGON_V6_vfmax_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vfmax_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmax.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmin.f8`, which becomes `vfmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vfmin_vv`
/// - In C: `__builtin_HEXAGON_V6_vfmin_f8`
#[doc(alias("llvm.hexagon.V6.vfmin.f8", "vfmin", "q6_v_vfmin_vv", "__builtin_HEXAGON_V6_vfmin_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vfmin_f8(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmin.f8", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmin.hf`, which becomes `vfmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vfmin_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vfmin_hf`
#[doc(alias("llvm.hexagon.V6.vfmin.hf", "vfmin", "q6_vhf_vfmin_vhfvhf", "__builtin_HEXAGON_V6_vfmin_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vfmin_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmin.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmin.sf`, which becomes `vfmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vfmin_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vfmin_sf`
#[doc(alias("llvm.hexagon.V6.vfmin.sf", "vfmin", "q6_vsf_vfmin_vsfvsf", "__builtin_HEXAGON_V6_vfmin_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vfmin_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmin.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfneg.f8`, which becomes `vfneg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vfneg_v`
/// - In C: `__builtin_HEXAGON_V6_vfneg_f8`
#[doc(alias("llvm.hexagon.V6.vfneg.f8", "vfneg", "q6_v_vfneg_v", "__builtin_HEXAGON_V6_vfneg_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vfneg_f8(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfneg.f8", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vfneg.hf`, which becomes `vfneg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vfneg_vhf`
/// - In C: `__builtin_HEXAGON_V6_vfneg_hf`
#[doc(alias("llvm.hexagon.V6.vfneg.hf", "vfneg", "q6_vhf_vfneg_vhf", "__builtin_HEXAGON_V6_vfneg_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vfneg_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfneg.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vfneg.sf`, which becomes `vfneg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vfneg_vsf`
/// - In C: `__builtin_HEXAGON_V6_vfneg_sf`
#[doc(alias("llvm.hexagon.V6.vfneg.sf", "vfneg", "q6_vsf_vfneg_vsf", "__builtin_HEXAGON_V6_vfneg_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vfneg_sf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfneg.sf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vgathermh`, which becomes `vgather`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vgather_armvh`
/// - In C: `__builtin_HEXAGON_V6_vgathermh`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vgathermh", "vgather", "q6_vgather_armvh", "__builtin_HEXAGON_V6_vgathermh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vgathermh(a0: *mut u8, a1: i32, a2: i32, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vgathermh", fn(*mut u8, i32, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vgathermhw`, which becomes `vgather`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vgather_armww`
/// - In C: `__builtin_HEXAGON_V6_vgathermhw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vgathermhw", "vgather", "q6_vgather_armww", "__builtin_HEXAGON_V6_vgathermhw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vgathermhw(a0: *mut u8, a1: i32, a2: i32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vgathermhw", fn(*mut u8, i32, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vgathermw`, which becomes `vgather`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vgather_armvw`
/// - In C: `__builtin_HEXAGON_V6_vgathermw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vgathermw", "vgather", "q6_vgather_armvw", "__builtin_HEXAGON_V6_vgathermw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vgathermw(a0: *mut u8, a1: i32, a2: i32, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vgathermw", fn(*mut u8, i32, i32, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vilog2.hf`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_hf`
#[doc(alias("llvm.hexagon.V6.vilog2.hf", "vilog2", "__builtin_HEXAGON_V6_vilog2_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vilog2.qf16`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_qf16`
#[doc(alias("llvm.hexagon.V6.vilog2.qf16", "vilog2", "__builtin_HEXAGON_V6_vilog2_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_qf16(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.qf16", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vilog2.qf32`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_qf32`
#[doc(alias("llvm.hexagon.V6.vilog2.qf32", "vilog2", "__builtin_HEXAGON_V6_vilog2_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_qf32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.qf32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vilog2.sf`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_sf`
#[doc(alias("llvm.hexagon.V6.vilog2.sf", "vilog2", "__builtin_HEXAGON_V6_vilog2_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_sf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.sf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vinsertwr`, which becomes `vinsert`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vinsert_vwr`
/// - In C: `__builtin_HEXAGON_V6_vinsertwr`
#[doc(alias("llvm.hexagon.V6.vinsertwr", "vinsert", "q6_vw_vinsert_vwr", "__builtin_HEXAGON_V6_vinsertwr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vinsertwr(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vinsertwr", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlalignb`, which becomes `vlalign`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vlalign_vvr`
/// - In C: `__builtin_HEXAGON_V6_vlalignb`
#[doc(alias("llvm.hexagon.V6.vlalignb", "vlalign", "q6_v_vlalign_vvr", "__builtin_HEXAGON_V6_vlalignb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlalignb(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlalignb", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlalignbi`, which becomes `vlalign`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vlalign_vvi`
/// - In C: `__builtin_HEXAGON_V6_vlalignbi`
#[doc(alias("llvm.hexagon.V6.vlalignbi", "vlalign", "q6_v_vlalign_vvi", "__builtin_HEXAGON_V6_vlalignbi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlalignbi<const IMM2: i32>(a0: i32x16, a1: i32x16) -> i32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_vlalignbi: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlalignbi", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vlsrb`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vlsr_vubr`
/// - In C: `__builtin_HEXAGON_V6_vlsrb`
#[doc(alias("llvm.hexagon.V6.vlsrb", "vlsr", "q6_vub_vlsr_vubr", "__builtin_HEXAGON_V6_vlsrb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vlsrb(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrb", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlsrh`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vlsr_vuhr`
/// - In C: `__builtin_HEXAGON_V6_vlsrh`
#[doc(alias("llvm.hexagon.V6.vlsrh", "vlsr", "q6_vuh_vlsr_vuhr", "__builtin_HEXAGON_V6_vlsrh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlsrh(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrh", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlsrhv`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vlsr_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vlsrhv`
#[doc(alias("llvm.hexagon.V6.vlsrhv", "vlsr", "q6_vh_vlsr_vhvh", "__builtin_HEXAGON_V6_vlsrhv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlsrhv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrhv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vlsrw`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vlsr_vuwr`
/// - In C: `__builtin_HEXAGON_V6_vlsrw`
#[doc(alias("llvm.hexagon.V6.vlsrw", "vlsr", "q6_vuw_vlsr_vuwr", "__builtin_HEXAGON_V6_vlsrw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlsrw(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrw", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlsrwv`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vlsr_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vlsrwv`
#[doc(alias("llvm.hexagon.V6.vlsrwv", "vlsr", "q6_vw_vlsr_vwvw", "__builtin_HEXAGON_V6_vlsrwv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlsrwv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrwv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vlut4`, which becomes `vlut4`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vlut4`
#[doc(alias("llvm.hexagon.V6.vlut4", "vlut4", "__builtin_HEXAGON_V6_vlut4"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vlut4(a0: i32x16, a1: i64) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlut4", fn(Simd<i32, 16>, i64) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlutvvb`, which becomes `vlut32`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vlut32_vbvbr`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb`
#[doc(alias("llvm.hexagon.V6.vlutvvb", "vlut32", "q6_vb_vlut32_vbvbr", "__builtin_HEXAGON_V6_vlutvvb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlutvvb(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvvb.nm`, which becomes `vlut32`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vlut32_vbvbr_nomatch`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb_nm`
#[doc(alias("llvm.hexagon.V6.vlutvvb.nm", "vlut32", "q6_vb_vlut32_vbvbr_nomatch", "__builtin_HEXAGON_V6_vlutvvb_nm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vlutvvb_nm(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb.nm", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvvb.oracc`, which becomes `vlut32`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vlut32or_vbvbvbr`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb_oracc`
#[doc(alias("llvm.hexagon.V6.vlutvvb.oracc", "vlut32", "q6_vb_vlut32or_vbvbvbr", "__builtin_HEXAGON_V6_vlutvvb_oracc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlutvvb_oracc(a0: i32x16, a1: i32x16, a2: i32x16, a3: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb.oracc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.hexagon.V6.vlutvvb.oracci`, which becomes `vlut32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vlut32or_vbvbvbi`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb_oracci`
#[doc(alias("llvm.hexagon.V6.vlutvvb.oracci", "vlut32", "q6_vb_vlut32or_vbvbvbi", "__builtin_HEXAGON_V6_vlutvvb_oracci"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vlutvvb_oracci<const IMM3: i32>(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "hexagon::V6_vlutvvb_oracci: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb.oracci", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.vlutvvbi`, which becomes `vlut32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vlut32_vbvbi`
/// - In C: `__builtin_HEXAGON_V6_vlutvvbi`
#[doc(alias("llvm.hexagon.V6.vlutvvbi", "vlut32", "q6_vb_vlut32_vbvbi", "__builtin_HEXAGON_V6_vlutvvbi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vlutvvbi<const IMM2: i32>(a0: i32x16, a1: i32x16) -> i32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_vlutvvbi: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvbi", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vlutvwh`, which becomes `vlut16`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vlut16_vbvhr`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh`
#[doc(alias("llvm.hexagon.V6.vlutvwh", "vlut16", "q6_wh_vlut16_vbvhr", "__builtin_HEXAGON_V6_vlutvwh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlutvwh(a0: i32x16, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvwh.nm`, which becomes `vlut16`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vlut16_vbvhr_nomatch`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh_nm`
#[doc(alias("llvm.hexagon.V6.vlutvwh.nm", "vlut16", "q6_wh_vlut16_vbvhr_nomatch", "__builtin_HEXAGON_V6_vlutvwh_nm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vlutvwh_nm(a0: i32x16, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh.nm", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvwh.oracc`, which becomes `vlut16`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vlut16or_whvbvhr`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh_oracc`
#[doc(alias("llvm.hexagon.V6.vlutvwh.oracc", "vlut16", "q6_wh_vlut16or_whvbvhr", "__builtin_HEXAGON_V6_vlutvwh_oracc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vlutvwh_oracc(a0: i32x32, a1: i32x16, a2: i32x16, a3: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh.oracc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.hexagon.V6.vlutvwh.oracci`, which becomes `vlut16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vlut16or_whvbvhi`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh_oracci`
#[doc(alias("llvm.hexagon.V6.vlutvwh.oracci", "vlut16", "q6_wh_vlut16or_whvbvhi", "__builtin_HEXAGON_V6_vlutvwh_oracci"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vlutvwh_oracci<const IMM3: i32>(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "hexagon::V6_vlutvwh_oracci: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh.oracci", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.vlutvwhi`, which becomes `vlut16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vlut16_vbvhi`
/// - In C: `__builtin_HEXAGON_V6_vlutvwhi`
#[doc(alias("llvm.hexagon.V6.vlutvwhi", "vlut16", "q6_wh_vlut16_vbvhi", "__builtin_HEXAGON_V6_vlutvwhi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vlutvwhi<const IMM2: i32>(a0: i32x16, a1: i32x16) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_vlutvwhi: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwhi", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vmax.bf`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmax_bf`
#[doc(alias("llvm.hexagon.V6.vmax.bf", "vmax", "__builtin_HEXAGON_V6_vmax_bf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vmax_bf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmax.bf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmax.hf`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmax_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmax_hf`
#[doc(alias("llvm.hexagon.V6.vmax.hf", "vmax", "q6_vhf_vmax_vhfvhf", "__builtin_HEXAGON_V6_vmax_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmax_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmax.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmax.sf`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vmax_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmax_sf`
#[doc(alias("llvm.hexagon.V6.vmax.sf", "vmax", "q6_vsf_vmax_vsfvsf", "__builtin_HEXAGON_V6_vmax_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmax_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmax.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxb`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vmax_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vmaxb`
#[doc(alias("llvm.hexagon.V6.vmaxb", "vmax", "q6_vb_vmax_vbvb", "__builtin_HEXAGON_V6_vmaxb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vmaxb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxh`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmax_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmaxh`
#[doc(alias("llvm.hexagon.V6.vmaxh", "vmax", "q6_vh_vmax_vhvh", "__builtin_HEXAGON_V6_vmaxh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmaxh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxub`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vmax_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vmaxub`
#[doc(alias("llvm.hexagon.V6.vmaxub", "vmax", "q6_vub_vmax_vubvub", "__builtin_HEXAGON_V6_vmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmaxub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxuh`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vmax_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmaxuh`
#[doc(alias("llvm.hexagon.V6.vmaxuh", "vmax", "q6_vuh_vmax_vuhvuh", "__builtin_HEXAGON_V6_vmaxuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmaxuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxw`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmax_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vmaxw`
#[doc(alias("llvm.hexagon.V6.vmaxw", "vmax", "q6_vw_vmax_vwvw", "__builtin_HEXAGON_V6_vmaxw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmaxw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmerge.qf`, which becomes `vmerge`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmerge_qf`
#[doc(alias("llvm.hexagon.V6.vmerge.qf", "vmerge", "__builtin_HEXAGON_V6_vmerge_qf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmerge_qf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmerge.qf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmin.bf`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmin_bf`
#[doc(alias("llvm.hexagon.V6.vmin.bf", "vmin", "__builtin_HEXAGON_V6_vmin_bf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vmin_bf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmin.bf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmin.hf`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmin_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmin_hf`
#[doc(alias("llvm.hexagon.V6.vmin.hf", "vmin", "q6_vhf_vmin_vhfvhf", "__builtin_HEXAGON_V6_vmin_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmin_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmin.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmin.sf`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vmin_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmin_sf`
#[doc(alias("llvm.hexagon.V6.vmin.sf", "vmin", "q6_vsf_vmin_vsfvsf", "__builtin_HEXAGON_V6_vmin_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmin_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmin.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminb`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vmin_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vminb`
#[doc(alias("llvm.hexagon.V6.vminb", "vmin", "q6_vb_vmin_vbvb", "__builtin_HEXAGON_V6_vminb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vminb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminh`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmin_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vminh`
#[doc(alias("llvm.hexagon.V6.vminh", "vmin", "q6_vh_vmin_vhvh", "__builtin_HEXAGON_V6_vminh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vminh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminub`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vmin_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vminub`
#[doc(alias("llvm.hexagon.V6.vminub", "vmin", "q6_vub_vmin_vubvub", "__builtin_HEXAGON_V6_vminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vminub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminuh`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vmin_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vminuh`
#[doc(alias("llvm.hexagon.V6.vminuh", "vmin", "q6_vuh_vmin_vuhvuh", "__builtin_HEXAGON_V6_vminuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vminuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminw`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmin_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vminw`
#[doc(alias("llvm.hexagon.V6.vminw", "vmin", "q6_vw_vmin_vwvw", "__builtin_HEXAGON_V6_vminw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vminw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpabus`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpa_wubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpabus`
#[doc(alias("llvm.hexagon.V6.vmpabus", "vmpa", "q6_wh_vmpa_wubrb", "__builtin_HEXAGON_V6_vmpabus"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpabus(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabus", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpabus.acc`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpaacc_whwubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpabus_acc`
#[doc(alias("llvm.hexagon.V6.vmpabus.acc", "vmpa", "q6_wh_vmpaacc_whwubrb", "__builtin_HEXAGON_V6_vmpabus_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpabus_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabus.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpabusv`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpa_wubwb`
/// - In C: `__builtin_HEXAGON_V6_vmpabusv`
#[doc(alias("llvm.hexagon.V6.vmpabusv", "vmpa", "q6_wh_vmpa_wubwb", "__builtin_HEXAGON_V6_vmpabusv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpabusv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabusv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpabuu`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_wh_vmpa_wubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpabuu`
#[doc(alias("llvm.hexagon.V6.vmpabuu", "vmpa", "q6_wh_vmpa_wubrub", "__builtin_HEXAGON_V6_vmpabuu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpabuu(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabuu", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpabuu.acc`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_wh_vmpaacc_whwubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpabuu_acc`
#[doc(alias("llvm.hexagon.V6.vmpabuu.acc", "vmpa", "q6_wh_vmpaacc_whwubrub", "__builtin_HEXAGON_V6_vmpabuu_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpabuu_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabuu.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpabuuv`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpa_wubwub`
/// - In C: `__builtin_HEXAGON_V6_vmpabuuv`
#[doc(alias("llvm.hexagon.V6.vmpabuuv", "vmpa", "q6_wh_vmpa_wubwub", "__builtin_HEXAGON_V6_vmpabuuv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpabuuv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabuuv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpahb`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpa_whrb`
/// - In C: `__builtin_HEXAGON_V6_vmpahb`
#[doc(alias("llvm.hexagon.V6.vmpahb", "vmpa", "q6_ww_vmpa_whrb", "__builtin_HEXAGON_V6_vmpahb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpahb(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpahb", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpahb.acc`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpaacc_wwwhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpahb_acc`
#[doc(alias("llvm.hexagon.V6.vmpahb.acc", "vmpa", "q6_ww_vmpaacc_wwwhrb", "__builtin_HEXAGON_V6_vmpahb_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpahb_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpahb.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpahhsat`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vmpahhsat`
#[doc(alias("llvm.hexagon.V6.vmpahhsat", "vmpa", "__builtin_HEXAGON_V6_vmpahhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpahhsat(a0: i32x16, a1: i32x16, a2: i64) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpahhsat", fn(Simd<i32, 16>, Simd<i32, 16>, i64) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpauhb`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vmpa_wuhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpauhb`
#[doc(alias("llvm.hexagon.V6.vmpauhb", "vmpa", "q6_ww_vmpa_wuhrb", "__builtin_HEXAGON_V6_vmpauhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vmpauhb(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpauhb", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpauhb.acc`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vmpaacc_wwwuhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpauhb_acc`
#[doc(alias("llvm.hexagon.V6.vmpauhb.acc", "vmpa", "q6_ww_vmpaacc_wwwuhrb", "__builtin_HEXAGON_V6_vmpauhb_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vmpauhb_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpauhb.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpauhuhsat`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vmpauhuhsat`
#[doc(alias("llvm.hexagon.V6.vmpauhuhsat", "vmpa", "__builtin_HEXAGON_V6_vmpauhuhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpauhuhsat(a0: i32x16, a1: i32x16, a2: i64) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpauhuhsat", fn(Simd<i32, 16>, Simd<i32, 16>, i64) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpsuhuhsat`, which becomes `vmps`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vmpsuhuhsat`
#[doc(alias("llvm.hexagon.V6.vmpsuhuhsat", "vmps", "__builtin_HEXAGON_V6_vmpsuhuhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpsuhuhsat(a0: i32x16, a1: i32x16, a2: i64) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpsuhuhsat", fn(Simd<i32, 16>, Simd<i32, 16>, i64) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.f8`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_f8`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.f8", "vmpy", "__builtin_HEXAGON_V6_vmpy_hf_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vmpy_hf_f8(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.f8", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.f8.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_f8_acc`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.f8.acc", "vmpy", "__builtin_HEXAGON_V6_vmpy_hf_f8_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vmpy_hf_f8_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.f8.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.hf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_hf`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.hf", "vmpy", "q6_vhf_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_hf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vmpy_hf_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.hf.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmpyacc_vhfvhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_hf_acc`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.hf.acc", "vmpy", "q6_vhf_vmpyacc_vhfvhfvhf", "__builtin_HEXAGON_V6_vmpy_hf_hf_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vmpy_hf_hf_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.hf.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf16`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vmpy_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf16`
#[doc(alias("llvm.hexagon.V6.vmpy.qf16", "vmpy", "q6_vqf16_vmpy_vqf16vqf16", "__builtin_HEXAGON_V6_vmpy_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf16(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf16", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf16.hf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf16_hf`
#[doc(alias("llvm.hexagon.V6.vmpy.qf16.hf", "vmpy", "q6_vqf16_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_qf16_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf16_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf16.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf16.mix.hf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vmpy_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf16_mix_hf`
#[doc(alias("llvm.hexagon.V6.vmpy.qf16.mix.hf", "vmpy", "q6_vqf16_vmpy_vqf16vhf", "__builtin_HEXAGON_V6_vmpy_qf16_mix_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf16_mix_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf16.mix.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vmpy_vqf32vqf32`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32", "vmpy", "q6_vqf32_vmpy_vqf32vqf32", "__builtin_HEXAGON_V6_vmpy_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.hf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wqf32_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_hf`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.hf", "vmpy", "q6_wqf32_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_qf32_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_hf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.mix.hf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wqf32_vmpy_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_mix_hf`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.mix.hf", "vmpy", "q6_wqf32_vmpy_vqf16vhf", "__builtin_HEXAGON_V6_vmpy_qf32_mix_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_mix_hf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.mix.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.qf16`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wqf32_vmpy_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_qf16`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.qf16", "vmpy", "q6_wqf32_vmpy_vqf16vqf16", "__builtin_HEXAGON_V6_vmpy_qf32_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_qf16(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.qf16", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.sf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vmpy_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_sf`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.sf", "vmpy", "q6_vqf32_vmpy_vsfvsf", "__builtin_HEXAGON_V6_vmpy_qf32_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.rt.hf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_rt_hf`
#[doc(alias("llvm.hexagon.V6.vmpy.rt.hf", "vmpy", "__builtin_HEXAGON_V6_vmpy_rt_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmpy_rt_hf(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.rt.hf", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpy.rt.qf16`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_rt_qf16`
#[doc(alias("llvm.hexagon.V6.vmpy.rt.qf16", "vmpy", "__builtin_HEXAGON_V6_vmpy_rt_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmpy_rt_qf16(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.rt.qf16", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpy.rt.sf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_rt_sf`
#[doc(alias("llvm.hexagon.V6.vmpy.rt.sf", "vmpy", "__builtin_HEXAGON_V6_vmpy_rt_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmpy_rt_sf(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.rt.sf", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.bf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_bf`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.bf", "vmpy", "__builtin_HEXAGON_V6_vmpy_sf_bf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vmpy_sf_bf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.bf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.bf.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_bf_acc`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.bf.acc", "vmpy", "__builtin_HEXAGON_V6_vmpy_sf_bf_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vmpy_sf_bf_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.bf.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.hf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_hf`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.hf", "vmpy", "q6_wsf_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_sf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vmpy_sf_hf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.hf.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vmpyacc_wsfvhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_hf_acc`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.hf.acc", "vmpy", "q6_wsf_vmpyacc_wsfvhfvhf", "__builtin_HEXAGON_V6_vmpy_sf_hf_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vmpy_sf_hf_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.hf.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.sf`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vmpy_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_sf`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.sf", "vmpy", "q6_vsf_vmpy_vsfvsf", "__builtin_HEXAGON_V6_vmpy_sf_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vmpy_sf_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpybus`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpy_vubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpybus`
#[doc(alias("llvm.hexagon.V6.vmpybus", "vmpy", "q6_wh_vmpy_vubrb", "__builtin_HEXAGON_V6_vmpybus"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpybus(a0: i32x16, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybus", fn(Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpybus.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpyacc_whvubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpybus_acc`
#[doc(alias("llvm.hexagon.V6.vmpybus.acc", "vmpy", "q6_wh_vmpyacc_whvubrb", "__builtin_HEXAGON_V6_vmpybus_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpybus_acc(a0: i32x32, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybus.acc", fn(Simd<i32, 32>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpybusv`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpy_vubvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybusv`
#[doc(alias("llvm.hexagon.V6.vmpybusv", "vmpy", "q6_wh_vmpy_vubvb", "__builtin_HEXAGON_V6_vmpybusv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpybusv(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybusv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpybusv.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpyacc_whvubvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybusv_acc`
#[doc(alias("llvm.hexagon.V6.vmpybusv.acc", "vmpy", "q6_wh_vmpyacc_whvubvb", "__builtin_HEXAGON_V6_vmpybusv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpybusv_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybusv.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpybv`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpy_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybv`
#[doc(alias("llvm.hexagon.V6.vmpybv", "vmpy", "q6_wh_vmpy_vbvb", "__builtin_HEXAGON_V6_vmpybv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpybv(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpybv.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpyacc_whvbvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybv_acc`
#[doc(alias("llvm.hexagon.V6.vmpybv.acc", "vmpy", "q6_wh_vmpyacc_whvbvb", "__builtin_HEXAGON_V6_vmpybv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpybv_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybv.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyewuh`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpye_vwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyewuh`
#[doc(alias("llvm.hexagon.V6.vmpyewuh", "vmpye", "q6_vw_vmpye_vwvuh", "__builtin_HEXAGON_V6_vmpyewuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyewuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyewuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyewuh.64`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_w_vmpye_vwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyewuh_64`
#[doc(alias("llvm.hexagon.V6.vmpyewuh.64", "vmpye", "q6_w_vmpye_vwvuh", "__builtin_HEXAGON_V6_vmpyewuh_64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vmpyewuh_64(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyewuh.64", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyh`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpy_vhrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyh`
#[doc(alias("llvm.hexagon.V6.vmpyh", "vmpy", "q6_ww_vmpy_vhrh", "__builtin_HEXAGON_V6_vmpyh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyh(a0: i32x16, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyh", fn(Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyh.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyh_acc`
#[doc(alias("llvm.hexagon.V6.vmpyh.acc", "vmpy", "q6_ww_vmpyacc_wwvhrh", "__builtin_HEXAGON_V6_vmpyh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpyh_acc(a0: i32x32, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyh.acc", fn(Simd<i32, 32>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyhsat.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhsat_acc`
#[doc(alias("llvm.hexagon.V6.vmpyhsat.acc", "vmpy", "q6_ww_vmpyacc_wwvhrh_sat", "__builtin_HEXAGON_V6_vmpyhsat_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhsat_acc(a0: i32x32, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhsat.acc", fn(Simd<i32, 32>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyhsrs`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpy_vhrh_s1_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhsrs`
#[doc(alias("llvm.hexagon.V6.vmpyhsrs", "vmpy", "q6_vh_vmpy_vhrh_s1_rnd_sat", "__builtin_HEXAGON_V6_vmpyhsrs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhsrs(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhsrs", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyhss`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpy_vhrh_s1_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhss`
#[doc(alias("llvm.hexagon.V6.vmpyhss", "vmpy", "q6_vh_vmpy_vhrh_s1_sat", "__builtin_HEXAGON_V6_vmpyhss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhss(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhss", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyhus`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpy_vhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhus`
#[doc(alias("llvm.hexagon.V6.vmpyhus", "vmpy", "q6_ww_vmpy_vhvuh", "__builtin_HEXAGON_V6_vmpyhus"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhus(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhus", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyhus.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhus_acc`
#[doc(alias("llvm.hexagon.V6.vmpyhus.acc", "vmpy", "q6_ww_vmpyacc_wwvhvuh", "__builtin_HEXAGON_V6_vmpyhus_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhus_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhus.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyhv`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpy_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhv`
#[doc(alias("llvm.hexagon.V6.vmpyhv", "vmpy", "q6_ww_vmpy_vhvh", "__builtin_HEXAGON_V6_vmpyhv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhv(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyhv.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhv_acc`
#[doc(alias("llvm.hexagon.V6.vmpyhv.acc", "vmpy", "q6_ww_vmpyacc_wwvhvh", "__builtin_HEXAGON_V6_vmpyhv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhv_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhv.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyhvsrs`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpy_vhvh_s1_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhvsrs`
#[doc(alias("llvm.hexagon.V6.vmpyhvsrs", "vmpy", "q6_vh_vmpy_vhvh_s1_rnd_sat", "__builtin_HEXAGON_V6_vmpyhvsrs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyhvsrs(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhvsrs", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyieoh`, which becomes `vmpyieo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyieo_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyieoh`
#[doc(alias("llvm.hexagon.V6.vmpyieoh", "vmpyieo", "q6_vw_vmpyieo_vhvh", "__builtin_HEXAGON_V6_vmpyieoh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyieoh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyieoh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyiewh.acc`, which becomes `vmpyie`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyieacc_vwvwvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiewh_acc`
#[doc(alias("llvm.hexagon.V6.vmpyiewh.acc", "vmpyie", "q6_vw_vmpyieacc_vwvwvh", "__builtin_HEXAGON_V6_vmpyiewh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiewh_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiewh.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyiewuh`, which becomes `vmpyie`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyie_vwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiewuh`
#[doc(alias("llvm.hexagon.V6.vmpyiewuh", "vmpyie", "q6_vw_vmpyie_vwvuh", "__builtin_HEXAGON_V6_vmpyiewuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiewuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiewuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyiewuh.acc`, which becomes `vmpyie`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyieacc_vwvwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiewuh_acc`
#[doc(alias("llvm.hexagon.V6.vmpyiewuh.acc", "vmpyie", "q6_vw_vmpyieacc_vwvwvuh", "__builtin_HEXAGON_V6_vmpyiewuh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiewuh_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiewuh.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyih`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyi_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyih`
#[doc(alias("llvm.hexagon.V6.vmpyih", "vmpyi", "q6_vh_vmpyi_vhvh", "__builtin_HEXAGON_V6_vmpyih"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyih(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyih", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyih.acc`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyiacc_vhvhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyih_acc`
#[doc(alias("llvm.hexagon.V6.vmpyih.acc", "vmpyi", "q6_vh_vmpyiacc_vhvhvh", "__builtin_HEXAGON_V6_vmpyih_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyih_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyih.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyihb`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyi_vhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyihb`
#[doc(alias("llvm.hexagon.V6.vmpyihb", "vmpyi", "q6_vh_vmpyi_vhrb", "__builtin_HEXAGON_V6_vmpyihb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyihb(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyihb", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyihb.acc`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyiacc_vhvhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyihb_acc`
#[doc(alias("llvm.hexagon.V6.vmpyihb.acc", "vmpyi", "q6_vh_vmpyiacc_vhvhrb", "__builtin_HEXAGON_V6_vmpyihb_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyihb_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyihb.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyiowh`, which becomes `vmpyio`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyio_vwvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiowh`
#[doc(alias("llvm.hexagon.V6.vmpyiowh", "vmpyio", "q6_vw_vmpyio_vwvh", "__builtin_HEXAGON_V6_vmpyiowh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiowh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiowh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyiwb`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyi_vwrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwb`
#[doc(alias("llvm.hexagon.V6.vmpyiwb", "vmpyi", "q6_vw_vmpyi_vwrb", "__builtin_HEXAGON_V6_vmpyiwb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiwb(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwb", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyiwb.acc`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyiacc_vwvwrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwb_acc`
#[doc(alias("llvm.hexagon.V6.vmpyiwb.acc", "vmpyi", "q6_vw_vmpyiacc_vwvwrb", "__builtin_HEXAGON_V6_vmpyiwb_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiwb_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwb.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyiwh`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyi_vwrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwh`
#[doc(alias("llvm.hexagon.V6.vmpyiwh", "vmpyi", "q6_vw_vmpyi_vwrh", "__builtin_HEXAGON_V6_vmpyiwh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiwh(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwh", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyiwh.acc`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyiacc_vwvwrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwh_acc`
#[doc(alias("llvm.hexagon.V6.vmpyiwh.acc", "vmpyi", "q6_vw_vmpyiacc_vwvwrh", "__builtin_HEXAGON_V6_vmpyiwh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyiwh_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwh.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyiwub`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vw_vmpyi_vwrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwub`
#[doc(alias("llvm.hexagon.V6.vmpyiwub", "vmpyi", "q6_vw_vmpyi_vwrub", "__builtin_HEXAGON_V6_vmpyiwub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vmpyiwub(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwub", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyiwub.acc`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vw_vmpyiacc_vwvwrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwub_acc`
#[doc(alias("llvm.hexagon.V6.vmpyiwub.acc", "vmpyi", "q6_vw_vmpyiacc_vwvwrub", "__builtin_HEXAGON_V6_vmpyiwub_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vmpyiwub_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwub.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyowh`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyo_vwvh_s1_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh`
#[doc(alias("llvm.hexagon.V6.vmpyowh", "vmpyo", "q6_vw_vmpyo_vwvh_s1_sat", "__builtin_HEXAGON_V6_vmpyowh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyowh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.64.acc`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_w_vmpyoacc_wvwvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_64_acc`
#[doc(alias("llvm.hexagon.V6.vmpyowh.64.acc", "vmpyo", "q6_w_vmpyoacc_wvwvh", "__builtin_HEXAGON_V6_vmpyowh_64_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vmpyowh_64_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.64.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.rnd`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyo_vwvh_s1_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_rnd`
#[doc(alias("llvm.hexagon.V6.vmpyowh.rnd", "vmpyo", "q6_vw_vmpyo_vwvh_s1_rnd_sat", "__builtin_HEXAGON_V6_vmpyowh_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyowh_rnd(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.rnd", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.rnd.sacc`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyoacc_vwvwvh_s1_rnd_sat_shift`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_rnd_sacc`
#[doc(alias("llvm.hexagon.V6.vmpyowh.rnd.sacc", "vmpyo", "q6_vw_vmpyoacc_vwvwvh_s1_rnd_sat_shift", "__builtin_HEXAGON_V6_vmpyowh_rnd_sacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyowh_rnd_sacc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.rnd.sacc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.sacc`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyoacc_vwvwvh_s1_sat_shift`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_sacc`
#[doc(alias("llvm.hexagon.V6.vmpyowh.sacc", "vmpyo", "q6_vw_vmpyoacc_vwvwvh_s1_sat_shift", "__builtin_HEXAGON_V6_vmpyowh_sacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyowh_sacc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.sacc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyss.parts.v16i32`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
#[doc(alias("llvm.hexagon.V6.vmpyss.parts.v16i32", "llvm.hexagon.V6.vmpyss.parts", "vsplat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyss_parts_v16i32(a0: i32x16, a1: i32x16) -> (i32x16, i32x16) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, Simd<i32, 16>);
        link!("llvm.hexagon.V6.vmpyss.parts.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.hexagon.V6.vmpyub`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpy_vubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyub`
#[doc(alias("llvm.hexagon.V6.vmpyub", "vmpy", "q6_wuh_vmpy_vubrub", "__builtin_HEXAGON_V6_vmpyub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyub(a0: i32x16, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyub", fn(Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyub.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpyacc_wuhvubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyub_acc`
#[doc(alias("llvm.hexagon.V6.vmpyub.acc", "vmpy", "q6_wuh_vmpyacc_wuhvubrub", "__builtin_HEXAGON_V6_vmpyub_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyub_acc(a0: i32x32, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyub.acc", fn(Simd<i32, 32>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyubv`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpy_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vmpyubv`
#[doc(alias("llvm.hexagon.V6.vmpyubv", "vmpy", "q6_wuh_vmpy_vubvub", "__builtin_HEXAGON_V6_vmpyubv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyubv(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyubv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyubv.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpyacc_wuhvubvub`
/// - In C: `__builtin_HEXAGON_V6_vmpyubv_acc`
#[doc(alias("llvm.hexagon.V6.vmpyubv.acc", "vmpy", "q6_wuh_vmpyacc_wuhvubvub", "__builtin_HEXAGON_V6_vmpyubv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyubv_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyubv.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyuh`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpy_vuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuh`
#[doc(alias("llvm.hexagon.V6.vmpyuh", "vmpy", "q6_wuw_vmpy_vuhruh", "__builtin_HEXAGON_V6_vmpyuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyuh(a0: i32x16, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuh", fn(Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyuh.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpyacc_wuwvuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuh_acc`
#[doc(alias("llvm.hexagon.V6.vmpyuh.acc", "vmpy", "q6_wuw_vmpyacc_wuwvuhruh", "__builtin_HEXAGON_V6_vmpyuh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyuh_acc(a0: i32x32, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuh.acc", fn(Simd<i32, 32>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyuhe`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vmpye_vuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhe`
#[doc(alias("llvm.hexagon.V6.vmpyuhe", "vmpye", "q6_vuw_vmpye_vuhruh", "__builtin_HEXAGON_V6_vmpyuhe"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpyuhe(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhe", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyuhe.acc`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vmpyeacc_vuwvuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhe_acc`
#[doc(alias("llvm.hexagon.V6.vmpyuhe.acc", "vmpye", "q6_vuw_vmpyeacc_vuwvuhruh", "__builtin_HEXAGON_V6_vmpyuhe_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vmpyuhe_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhe.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyuhv`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpy_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhv`
#[doc(alias("llvm.hexagon.V6.vmpyuhv", "vmpy", "q6_wuw_vmpy_vuhvuh", "__builtin_HEXAGON_V6_vmpyuhv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyuhv(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyuhv.acc`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpyacc_wuwvuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhv_acc`
#[doc(alias("llvm.hexagon.V6.vmpyuhv.acc", "vmpy", "q6_wuw_vmpyacc_wuwvuhvuh", "__builtin_HEXAGON_V6_vmpyuhv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyuhv_acc(a0: i32x32, a1: i32x16, a2: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhv.acc", fn(Simd<i32, 32>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyuhvs`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vuh_vmpy_vuhvuh_rs16`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhvs`
#[doc(alias("llvm.hexagon.V6.vmpyuhvs", "vmpy", "q6_vuh_vmpy_vuhvuh_rs16", "__builtin_HEXAGON_V6_vmpyuhvs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv69")]
pub fn V6_vmpyuhvs(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhvs", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyus.parts.v16i32`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
#[doc(alias("llvm.hexagon.V6.vmpyus.parts.v16i32", "llvm.hexagon.V6.vmpyus.parts", "vsplat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyus_parts_v16i32(a0: i32x16, a1: i32x16) -> (i32x16, i32x16) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, Simd<i32, 16>);
        link!("llvm.hexagon.V6.vmpyus.parts.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.hexagon.V6.vmpyuu.parts.v16i32`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
#[doc(alias("llvm.hexagon.V6.vmpyuu.parts.v16i32", "llvm.hexagon.V6.vmpyuu.parts", "vmpy"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vmpyuu_parts_v16i32(a0: i32x16, a1: i32x16) -> (i32x16, i32x16) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 16>, Simd<i32, 16>);
        link!("llvm.hexagon.V6.vmpyuu.parts.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.hexagon.V6.vnavgb`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vnavg_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vnavgb`
#[doc(alias("llvm.hexagon.V6.vnavgb", "vnavg", "q6_vb_vnavg_vbvb", "__builtin_HEXAGON_V6_vnavgb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vnavgb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vnavgh`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vnavg_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vnavgh`
#[doc(alias("llvm.hexagon.V6.vnavgh", "vnavg", "q6_vh_vnavg_vhvh", "__builtin_HEXAGON_V6_vnavgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vnavgh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vnavgub`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vnavg_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vnavgub`
#[doc(alias("llvm.hexagon.V6.vnavgub", "vnavg", "q6_vb_vnavg_vubvub", "__builtin_HEXAGON_V6_vnavgub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vnavgub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vnavgw`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vnavg_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vnavgw`
#[doc(alias("llvm.hexagon.V6.vnavgw", "vnavg", "q6_vw_vnavg_vwvw", "__builtin_HEXAGON_V6_vnavgw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vnavgw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vneg.qf16.hf`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf16_hf`
#[doc(alias("llvm.hexagon.V6.vneg.qf16.hf", "vneg", "__builtin_HEXAGON_V6_vneg_qf16_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf16_hf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf16.hf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vneg.qf16.qf16`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf16_qf16`
#[doc(alias("llvm.hexagon.V6.vneg.qf16.qf16", "vneg", "__builtin_HEXAGON_V6_vneg_qf16_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf16_qf16(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf16.qf16", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vneg.qf32.qf32`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf32_qf32`
#[doc(alias("llvm.hexagon.V6.vneg.qf32.qf32", "vneg", "__builtin_HEXAGON_V6_vneg_qf32_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf32_qf32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf32.qf32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vneg.qf32.sf`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf32_sf`
#[doc(alias("llvm.hexagon.V6.vneg.qf32.sf", "vneg", "__builtin_HEXAGON_V6_vneg_qf32_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf32_sf(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf32.sf", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vnormamth`, which becomes `vnormamt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vnormamt_vh`
/// - In C: `__builtin_HEXAGON_V6_vnormamth`
#[doc(alias("llvm.hexagon.V6.vnormamth", "vnormamt", "q6_vh_vnormamt_vh", "__builtin_HEXAGON_V6_vnormamth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vnormamth(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnormamth", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vnormamtw`, which becomes `vnormamt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vnormamt_vw`
/// - In C: `__builtin_HEXAGON_V6_vnormamtw`
#[doc(alias("llvm.hexagon.V6.vnormamtw", "vnormamt", "q6_vw_vnormamt_vw", "__builtin_HEXAGON_V6_vnormamtw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vnormamtw(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnormamtw", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vnot`, which becomes `vnot`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vnot_v`
/// - In C: `__builtin_HEXAGON_V6_vnot`
#[doc(alias("llvm.hexagon.V6.vnot", "vnot", "q6_v_vnot_v", "__builtin_HEXAGON_V6_vnot"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vnot(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnot", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vor`, which becomes `vor`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vor`
#[doc(alias("llvm.hexagon.V6.vor", "vor", "__builtin_HEXAGON_V6_vor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vor(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vor", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackeb`, which becomes `vpacke`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vpacke_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vpackeb`
#[doc(alias("llvm.hexagon.V6.vpackeb", "vpacke", "q6_vb_vpacke_vhvh", "__builtin_HEXAGON_V6_vpackeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackeb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackeb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackeh`, which becomes `vpacke`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpacke_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vpackeh`
#[doc(alias("llvm.hexagon.V6.vpackeh", "vpacke", "q6_vh_vpacke_vwvw", "__builtin_HEXAGON_V6_vpackeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackeh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackeh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackhb.sat`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vpack_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackhb_sat`
#[doc(alias("llvm.hexagon.V6.vpackhb.sat", "vpack", "q6_vb_vpack_vhvh_sat", "__builtin_HEXAGON_V6_vpackhb_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackhb_sat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackhb.sat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackhub.sat`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vpack_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackhub_sat`
#[doc(alias("llvm.hexagon.V6.vpackhub.sat", "vpack", "q6_vub_vpack_vhvh_sat", "__builtin_HEXAGON_V6_vpackhub_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackhub_sat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackhub.sat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackob`, which becomes `vpacko`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vpacko_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vpackob`
#[doc(alias("llvm.hexagon.V6.vpackob", "vpacko", "q6_vb_vpacko_vhvh", "__builtin_HEXAGON_V6_vpackob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackob(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackob", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackoh`, which becomes `vpacko`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpacko_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vpackoh`
#[doc(alias("llvm.hexagon.V6.vpackoh", "vpacko", "q6_vh_vpacko_vwvw", "__builtin_HEXAGON_V6_vpackoh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackoh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackoh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackwh.sat`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpack_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackwh_sat`
#[doc(alias("llvm.hexagon.V6.vpackwh.sat", "vpack", "q6_vh_vpack_vwvw_sat", "__builtin_HEXAGON_V6_vpackwh_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackwh_sat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackwh.sat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackwuh.sat`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vpack_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackwuh_sat`
#[doc(alias("llvm.hexagon.V6.vpackwuh.sat", "vpack", "q6_vuh_vpack_vwvw_sat", "__builtin_HEXAGON_V6_vpackwuh_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpackwuh_sat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackwuh.sat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpopcounth`, which becomes `vpopcount`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpopcount_vh`
/// - In C: `__builtin_HEXAGON_V6_vpopcounth`
#[doc(alias("llvm.hexagon.V6.vpopcounth", "vpopcount", "q6_vh_vpopcount_vh", "__builtin_HEXAGON_V6_vpopcounth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vpopcounth(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpopcounth", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vrdelta`, which becomes `vrdelta`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vrdelta_vv`
/// - In C: `__builtin_HEXAGON_V6_vrdelta`
#[doc(alias("llvm.hexagon.V6.vrdelta", "vrdelta", "q6_v_vrdelta_vv", "__builtin_HEXAGON_V6_vrdelta"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrdelta(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrdelta", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpybub.rtt`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpybub_rtt`
#[doc(alias("llvm.hexagon.V6.vrmpybub.rtt", "vrmpy", "__builtin_HEXAGON_V6_vrmpybub_rtt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vrmpybub_rtt(a0: i32x16, a1: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybub.rtt", fn(Simd<i32, 16>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpybub.rtt.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpybub_rtt_acc`
#[doc(alias("llvm.hexagon.V6.vrmpybub.rtt.acc", "vrmpy", "__builtin_HEXAGON_V6_vrmpybub_rtt_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vrmpybub_rtt_acc(a0: i32x32, a1: i32x16, a2: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybub.rtt.acc", fn(Simd<i32, 32>, Simd<i32, 16>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpybus`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpy_vubrb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybus`
#[doc(alias("llvm.hexagon.V6.vrmpybus", "vrmpy", "q6_vw_vrmpy_vubrb", "__builtin_HEXAGON_V6_vrmpybus"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybus(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybus", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpybus.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpyacc_vwvubrb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybus_acc`
#[doc(alias("llvm.hexagon.V6.vrmpybus.acc", "vrmpy", "q6_vw_vrmpyacc_vwvubrb", "__builtin_HEXAGON_V6_vrmpybus_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybus_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybus.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpybusi`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vrmpy_wubrbi`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusi`
#[doc(alias("llvm.hexagon.V6.vrmpybusi", "vrmpy", "q6_ww_vrmpy_wubrbi", "__builtin_HEXAGON_V6_vrmpybusi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybusi<const IMM2: i32>(a0: i32x32, a1: i32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "hexagon::V6_vrmpybusi: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusi", fn(Simd<i32, 32>, i32, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vrmpybusi.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vrmpyacc_wwwubrbi`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusi_acc`
#[doc(alias("llvm.hexagon.V6.vrmpybusi.acc", "vrmpy", "q6_ww_vrmpyacc_wwwubrbi", "__builtin_HEXAGON_V6_vrmpybusi_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybusi_acc<const IMM3: i32>(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "hexagon::V6_vrmpybusi_acc: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusi.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.hexagon.V6.vrmpybusv`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpy_vubvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusv`
#[doc(alias("llvm.hexagon.V6.vrmpybusv", "vrmpy", "q6_vw_vrmpy_vubvb", "__builtin_HEXAGON_V6_vrmpybusv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybusv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpybusv.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpyacc_vwvubvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusv_acc`
#[doc(alias("llvm.hexagon.V6.vrmpybusv.acc", "vrmpy", "q6_vw_vrmpyacc_vwvubvb", "__builtin_HEXAGON_V6_vrmpybusv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybusv_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusv.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vrmpybv`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpy_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybv`
#[doc(alias("llvm.hexagon.V6.vrmpybv", "vrmpy", "q6_vw_vrmpy_vbvb", "__builtin_HEXAGON_V6_vrmpybv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpybv.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpyacc_vwvbvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybv_acc`
#[doc(alias("llvm.hexagon.V6.vrmpybv.acc", "vrmpy", "q6_vw_vrmpyacc_vwvbvb", "__builtin_HEXAGON_V6_vrmpybv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpybv_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybv.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vrmpyub`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpy_vubrub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub`
#[doc(alias("llvm.hexagon.V6.vrmpyub", "vrmpy", "q6_vuw_vrmpy_vubrub", "__builtin_HEXAGON_V6_vrmpyub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpyub(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpyub.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpyacc_vuwvubrub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub_acc`
#[doc(alias("llvm.hexagon.V6.vrmpyub.acc", "vrmpy", "q6_vuw_vrmpyacc_vuwvubrub", "__builtin_HEXAGON_V6_vrmpyub_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpyub_acc(a0: i32x16, a1: i32x16, a2: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub.acc", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpyub.rtt`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub_rtt`
#[doc(alias("llvm.hexagon.V6.vrmpyub.rtt", "vrmpy", "__builtin_HEXAGON_V6_vrmpyub_rtt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vrmpyub_rtt(a0: i32x16, a1: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub.rtt", fn(Simd<i32, 16>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpyub.rtt.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub_rtt_acc`
#[doc(alias("llvm.hexagon.V6.vrmpyub.rtt.acc", "vrmpy", "__builtin_HEXAGON_V6_vrmpyub_rtt_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub fn V6_vrmpyub_rtt_acc(a0: i32x32, a1: i32x16, a2: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub.rtt.acc", fn(Simd<i32, 32>, Simd<i32, 16>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpyubi`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrmpy_wubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubi`
#[doc(alias("llvm.hexagon.V6.vrmpyubi", "vrmpy", "q6_wuw_vrmpy_wubrubi", "__builtin_HEXAGON_V6_vrmpyubi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpyubi<const IMM2: i32>(a0: i32x32, a1: i32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "hexagon::V6_vrmpyubi: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubi", fn(Simd<i32, 32>, i32, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vrmpyubi.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrmpyacc_wuwwubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubi_acc`
#[doc(alias("llvm.hexagon.V6.vrmpyubi.acc", "vrmpy", "q6_wuw_vrmpyacc_wuwwubrubi", "__builtin_HEXAGON_V6_vrmpyubi_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpyubi_acc<const IMM3: i32>(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "hexagon::V6_vrmpyubi_acc: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubi.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.hexagon.V6.vrmpyubv`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpy_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubv`
#[doc(alias("llvm.hexagon.V6.vrmpyubv", "vrmpy", "q6_vuw_vrmpy_vubvub", "__builtin_HEXAGON_V6_vrmpyubv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpyubv(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubv", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpyubv.acc`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpyacc_vuwvubvub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubv_acc`
#[doc(alias("llvm.hexagon.V6.vrmpyubv.acc", "vrmpy", "q6_vuw_vrmpyacc_vuwvubvub", "__builtin_HEXAGON_V6_vrmpyubv_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrmpyubv_acc(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubv.acc", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vror`, which becomes `vror`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_v_vror_vr`
/// - In C: `__builtin_HEXAGON_V6_vror`
#[doc(alias("llvm.hexagon.V6.vror", "vror", "q6_v_vror_vr", "__builtin_HEXAGON_V6_vror"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vror(a0: i32x16, a1: i32) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vror", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrotr`, which becomes `vrotr`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv66`
/// - In `core::arch`: `q6_vuw_vrotr_vuwvuw`
/// - In C: `__builtin_HEXAGON_V6_vrotr`
#[doc(alias("llvm.hexagon.V6.vrotr", "vrotr", "q6_vuw_vrotr_vuwvuw", "__builtin_HEXAGON_V6_vrotr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv66")]
pub fn V6_vrotr(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrotr", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundhb`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vround_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundhb`
#[doc(alias("llvm.hexagon.V6.vroundhb", "vround", "q6_vb_vround_vhvh_sat", "__builtin_HEXAGON_V6_vroundhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vroundhb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundhb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundhub`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vround_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundhub`
#[doc(alias("llvm.hexagon.V6.vroundhub", "vround", "q6_vub_vround_vhvh_sat", "__builtin_HEXAGON_V6_vroundhub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vroundhub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundhub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrounduhub`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vround_vuhvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vrounduhub`
#[doc(alias("llvm.hexagon.V6.vrounduhub", "vround", "q6_vub_vround_vuhvuh_sat", "__builtin_HEXAGON_V6_vrounduhub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vrounduhub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrounduhub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrounduwuh`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vround_vuwvuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vrounduwuh`
#[doc(alias("llvm.hexagon.V6.vrounduwuh", "vround", "q6_vuh_vround_vuwvuw_sat", "__builtin_HEXAGON_V6_vrounduwuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vrounduwuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrounduwuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundwh`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vround_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundwh`
#[doc(alias("llvm.hexagon.V6.vroundwh", "vround", "q6_vh_vround_vwvw_sat", "__builtin_HEXAGON_V6_vroundwh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vroundwh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundwh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundwuh`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vround_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundwuh`
#[doc(alias("llvm.hexagon.V6.vroundwuh", "vround", "q6_vuh_vround_vwvw_sat", "__builtin_HEXAGON_V6_vroundwuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vroundwuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundwuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrsadubi`, which becomes `vrsad`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrsad_wubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrsadubi`
#[doc(alias("llvm.hexagon.V6.vrsadubi", "vrsad", "q6_wuw_vrsad_wubrubi", "__builtin_HEXAGON_V6_vrsadubi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrsadubi<const IMM2: i32>(a0: i32x32, a1: i32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "hexagon::V6_vrsadubi: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrsadubi", fn(Simd<i32, 32>, i32, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vrsadubi.acc`, which becomes `vrsad`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrsadacc_wuwwubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrsadubi_acc`
#[doc(alias("llvm.hexagon.V6.vrsadubi.acc", "vrsad", "q6_wuw_vrsadacc_wuwwubrubi", "__builtin_HEXAGON_V6_vrsadubi_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vrsadubi_acc<const IMM3: i32>(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "hexagon::V6_vrsadubi_acc: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrsadubi.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.hexagon.V6.vsatdw`, which becomes `vsatdw`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv66`
/// - In `core::arch`: `q6_vw_vsatdw_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vsatdw`
#[doc(alias("llvm.hexagon.V6.vsatdw", "vsatdw", "q6_vw_vsatdw_vwvw", "__builtin_HEXAGON_V6_vsatdw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv66")]
pub fn V6_vsatdw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsatdw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsathub`, which becomes `vsat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vsat_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vsathub`
#[doc(alias("llvm.hexagon.V6.vsathub", "vsat", "q6_vub_vsat_vhvh", "__builtin_HEXAGON_V6_vsathub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsathub(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsathub", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsatuwuh`, which becomes `vsat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vsat_vuwvuw`
/// - In C: `__builtin_HEXAGON_V6_vsatuwuh`
#[doc(alias("llvm.hexagon.V6.vsatuwuh", "vsat", "q6_vuh_vsat_vuwvuw", "__builtin_HEXAGON_V6_vsatuwuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vsatuwuh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsatuwuh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsatwh`, which becomes `vsat`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vsat_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vsatwh`
#[doc(alias("llvm.hexagon.V6.vsatwh", "vsat", "q6_vh_vsat_vwvw", "__builtin_HEXAGON_V6_vsatwh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsatwh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsatwh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsb`, which becomes `vsxt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsxt_vb`
/// - In C: `__builtin_HEXAGON_V6_vsb`
#[doc(alias("llvm.hexagon.V6.vsb", "vsxt", "q6_wh_vsxt_vb", "__builtin_HEXAGON_V6_vsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsb(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsb", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vscattermh`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatter_rmvhv`
/// - In C: `__builtin_HEXAGON_V6_vscattermh`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermh", "vscatter", "q6_vscatter_rmvhv", "__builtin_HEXAGON_V6_vscattermh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermh(a0: i32, a1: i32, a2: i32x16, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermh", fn(i32, i32, Simd<i32, 16>, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermh.add`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatteracc_rmvhv`
/// - In C: `__builtin_HEXAGON_V6_vscattermh_add`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermh.add", "vscatter", "q6_vscatteracc_rmvhv", "__builtin_HEXAGON_V6_vscattermh_add"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermh_add(a0: i32, a1: i32, a2: i32x16, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermh.add", fn(i32, i32, Simd<i32, 16>, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermhw`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatter_rmwwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermhw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermhw", "vscatter", "q6_vscatter_rmwwv", "__builtin_HEXAGON_V6_vscattermhw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermhw(a0: i32, a1: i32, a2: i32x32, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermhw", fn(i32, i32, Simd<i32, 32>, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermhw.add`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatteracc_rmwwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermhw_add`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermhw.add", "vscatter", "q6_vscatteracc_rmwwv", "__builtin_HEXAGON_V6_vscattermhw_add"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermhw_add(a0: i32, a1: i32, a2: i32x32, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermhw.add", fn(i32, i32, Simd<i32, 32>, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermw`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatter_rmvwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermw", "vscatter", "q6_vscatter_rmvwv", "__builtin_HEXAGON_V6_vscattermw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermw(a0: i32, a1: i32, a2: i32x16, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermw", fn(i32, i32, Simd<i32, 16>, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermw.add`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatteracc_rmvwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermw_add`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermw.add", "vscatter", "q6_vscatteracc_rmvwv", "__builtin_HEXAGON_V6_vscattermw_add"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermw_add(a0: i32, a1: i32, a2: i32x16, a3: i32x16) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermw.add", fn(i32, i32, Simd<i32, 16>, Simd<i32, 16>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vsh`, which becomes `vsxt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsxt_vh`
/// - In C: `__builtin_HEXAGON_V6_vsh`
#[doc(alias("llvm.hexagon.V6.vsh", "vsxt", "q6_ww_vsxt_vh", "__builtin_HEXAGON_V6_vsh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsh(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsh", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vshufeh`, which becomes `vshuffe`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vshuffe_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vshufeh`
#[doc(alias("llvm.hexagon.V6.vshufeh", "vshuffe", "q6_vh_vshuffe_vhvh", "__builtin_HEXAGON_V6_vshufeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshufeh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufeh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshuffb`, which becomes `vshuff`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vshuff_vb`
/// - In C: `__builtin_HEXAGON_V6_vshuffb`
#[doc(alias("llvm.hexagon.V6.vshuffb", "vshuff", "q6_vb_vshuff_vb", "__builtin_HEXAGON_V6_vshuffb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshuffb(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffb", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vshuffeb`, which becomes `vshuffe`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vshuffe_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vshuffeb`
#[doc(alias("llvm.hexagon.V6.vshuffeb", "vshuffe", "q6_vb_vshuffe_vbvb", "__builtin_HEXAGON_V6_vshuffeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshuffeb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffeb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshuffh`, which becomes `vshuff`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vshuff_vh`
/// - In C: `__builtin_HEXAGON_V6_vshuffh`
#[doc(alias("llvm.hexagon.V6.vshuffh", "vshuff", "q6_vh_vshuff_vh", "__builtin_HEXAGON_V6_vshuffh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshuffh(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffh", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vshuffob`, which becomes `vshuffo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vshuffo_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vshuffob`
#[doc(alias("llvm.hexagon.V6.vshuffob", "vshuffo", "q6_vb_vshuffo_vbvb", "__builtin_HEXAGON_V6_vshuffob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshuffob(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffob", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshuffvdd`, which becomes `vshuff`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_w_vshuff_vvr`
/// - In C: `__builtin_HEXAGON_V6_vshuffvdd`
#[doc(alias("llvm.hexagon.V6.vshuffvdd", "vshuff", "q6_w_vshuff_vvr", "__builtin_HEXAGON_V6_vshuffvdd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshuffvdd(a0: i32x16, a1: i32x16, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffvdd", fn(Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vshufoeb`, which becomes `vshuffoe`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wb_vshuffoe_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vshufoeb`
#[doc(alias("llvm.hexagon.V6.vshufoeb", "vshuffoe", "q6_wb_vshuffoe_vbvb", "__builtin_HEXAGON_V6_vshufoeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshufoeb(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufoeb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshufoeh`, which becomes `vshuffoe`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vshuffoe_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vshufoeh`
#[doc(alias("llvm.hexagon.V6.vshufoeh", "vshuffoe", "q6_wh_vshuffoe_vhvh", "__builtin_HEXAGON_V6_vshufoeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshufoeh(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufoeh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshufoh`, which becomes `vshuffo`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vshuffo_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vshufoh`
#[doc(alias("llvm.hexagon.V6.vshufoh", "vshuffo", "q6_vh_vshuffo_vhvh", "__builtin_HEXAGON_V6_vshufoh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vshufoh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufoh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vsub_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf`
#[doc(alias("llvm.hexagon.V6.vsub.hf", "vsub", "q6_vqf16_vsub_vhfvhf", "__builtin_HEXAGON_V6_vsub_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf.f8`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf_f8`
#[doc(alias("llvm.hexagon.V6.vsub.hf.f8", "vsub", "__builtin_HEXAGON_V6_vsub_hf_f8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv79")]
pub fn V6_vsub_hf_f8(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf.f8", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf.hf`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vsub_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf_hf`
#[doc(alias("llvm.hexagon.V6.vsub.hf.hf", "vsub", "q6_vhf_vsub_vhfvhf", "__builtin_HEXAGON_V6_vsub_hf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vsub_hf_hf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf.mix`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf_mix`
#[doc(alias("llvm.hexagon.V6.vsub.hf.mix", "vsub", "__builtin_HEXAGON_V6_vsub_hf_mix"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vsub_hf_mix(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf.mix", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf16`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vsub_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf16`
#[doc(alias("llvm.hexagon.V6.vsub.qf16", "vsub", "q6_vqf16_vsub_vqf16vqf16", "__builtin_HEXAGON_V6_vsub_qf16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf16(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf16", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf16.mix`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vsub_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf16_mix`
#[doc(alias("llvm.hexagon.V6.vsub.qf16.mix", "vsub", "q6_vqf16_vsub_vqf16vhf", "__builtin_HEXAGON_V6_vsub_qf16_mix"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf16_mix(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf16.mix", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf32`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vsub_vqf32vqf32`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf32`
#[doc(alias("llvm.hexagon.V6.vsub.qf32", "vsub", "q6_vqf32_vsub_vqf32vqf32", "__builtin_HEXAGON_V6_vsub_qf32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf32.mix`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vsub_vqf32vsf`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf32_mix`
#[doc(alias("llvm.hexagon.V6.vsub.qf32.mix", "vsub", "q6_vqf32_vsub_vqf32vsf", "__builtin_HEXAGON_V6_vsub_qf32_mix"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf32_mix(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf32.mix", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vsub_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf`
#[doc(alias("llvm.hexagon.V6.vsub.sf", "vsub", "q6_vqf32_vsub_vsfvsf", "__builtin_HEXAGON_V6_vsub_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.bf`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_bf`
#[doc(alias("llvm.hexagon.V6.vsub.sf.bf", "vsub", "__builtin_HEXAGON_V6_vsub_sf_bf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv73")]
pub fn V6_vsub_sf_bf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.bf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.hf`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vsub_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_hf`
#[doc(alias("llvm.hexagon.V6.vsub.sf.hf", "vsub", "q6_wsf_vsub_vhfvhf", "__builtin_HEXAGON_V6_vsub_sf_hf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vsub_sf_hf(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.hf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.mix`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_mix`
#[doc(alias("llvm.hexagon.V6.vsub.sf.mix", "vsub", "__builtin_HEXAGON_V6_vsub_sf_mix"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvx-qfloat,hvxv60")]
pub fn V6_vsub_sf_mix(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.mix", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.sf`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vsub_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_sf`
#[doc(alias("llvm.hexagon.V6.vsub.sf.sf", "vsub", "q6_vsf_vsub_vsfvsf", "__builtin_HEXAGON_V6_vsub_sf_sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv68")]
pub fn V6_vsub_sf_sf(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.sf", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubb`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vsub_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vsubb`
#[doc(alias("llvm.hexagon.V6.vsubb", "vsub", "q6_vb_vsub_vbvb", "__builtin_HEXAGON_V6_vsubb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubb(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubb", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubb.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wb_vsub_wbwb`
/// - In C: `__builtin_HEXAGON_V6_vsubb_dv`
#[doc(alias("llvm.hexagon.V6.vsubb.dv", "vsub", "q6_wb_vsub_wbwb", "__builtin_HEXAGON_V6_vsubb_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubb_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubb.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubbsat`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vsub_vbvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubbsat`
#[doc(alias("llvm.hexagon.V6.vsubbsat", "vsub", "q6_vb_vsub_vbvb_sat", "__builtin_HEXAGON_V6_vsubbsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vsubbsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubbsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubbsat.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wb_vsub_wbwb_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubbsat_dv`
#[doc(alias("llvm.hexagon.V6.vsubbsat.dv", "vsub", "q6_wb_vsub_wbwb_sat", "__builtin_HEXAGON_V6_vsubbsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vsubbsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubbsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubh`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vsub_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vsubh`
#[doc(alias("llvm.hexagon.V6.vsubh", "vsub", "q6_vh_vsub_vhvh", "__builtin_HEXAGON_V6_vsubh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubh(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubh.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsub_whwh`
/// - In C: `__builtin_HEXAGON_V6_vsubh_dv`
#[doc(alias("llvm.hexagon.V6.vsubh.dv", "vsub", "q6_wh_vsub_whwh", "__builtin_HEXAGON_V6_vsubh_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubh_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubh.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubhsat`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vsub_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubhsat`
#[doc(alias("llvm.hexagon.V6.vsubhsat", "vsub", "q6_vh_vsub_vhvh_sat", "__builtin_HEXAGON_V6_vsubhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubhsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubhsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubhsat.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsub_whwh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubhsat_dv`
#[doc(alias("llvm.hexagon.V6.vsubhsat.dv", "vsub", "q6_wh_vsub_whwh_sat", "__builtin_HEXAGON_V6_vsubhsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubhsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubhsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubhw`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vsubhw`
#[doc(alias("llvm.hexagon.V6.vsubhw", "vsub", "q6_ww_vsub_vhvh", "__builtin_HEXAGON_V6_vsubhw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubhw(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubhw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsububh`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsub_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vsububh`
#[doc(alias("llvm.hexagon.V6.vsububh", "vsub", "q6_wh_vsub_vubvub", "__builtin_HEXAGON_V6_vsububh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsububh(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsububh", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsububsat`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vsub_vubvub_sat`
/// - In C: `__builtin_HEXAGON_V6_vsububsat`
#[doc(alias("llvm.hexagon.V6.vsububsat", "vsub", "q6_vub_vsub_vubvub_sat", "__builtin_HEXAGON_V6_vsububsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsububsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsububsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsububsat.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wub_vsub_wubwub_sat`
/// - In C: `__builtin_HEXAGON_V6_vsububsat_dv`
#[doc(alias("llvm.hexagon.V6.vsububsat.dv", "vsub", "q6_wub_vsub_wubwub_sat", "__builtin_HEXAGON_V6_vsububsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsububsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsububsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubububb.sat`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vsub_vubvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubububb_sat`
#[doc(alias("llvm.hexagon.V6.vsubububb.sat", "vsub", "q6_vub_vsub_vubvb_sat", "__builtin_HEXAGON_V6_vsubububb_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vsubububb_sat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubububb.sat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuhsat`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vsub_vuhvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuhsat`
#[doc(alias("llvm.hexagon.V6.vsubuhsat", "vsub", "q6_vuh_vsub_vuhvuh_sat", "__builtin_HEXAGON_V6_vsubuhsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubuhsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuhsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuhsat.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vsub_wuhwuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuhsat_dv`
#[doc(alias("llvm.hexagon.V6.vsubuhsat.dv", "vsub", "q6_wuh_vsub_wuhwuh_sat", "__builtin_HEXAGON_V6_vsubuhsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubuhsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuhsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuhw`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vsubuhw`
#[doc(alias("llvm.hexagon.V6.vsubuhw", "vsub", "q6_ww_vsub_vuhvuh", "__builtin_HEXAGON_V6_vsubuhw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubuhw(a0: i32x16, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuhw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuwsat`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuw_vsub_vuwvuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuwsat`
#[doc(alias("llvm.hexagon.V6.vsubuwsat", "vsub", "q6_vuw_vsub_vuwvuw_sat", "__builtin_HEXAGON_V6_vsubuwsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vsubuwsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuwsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuwsat.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wuw_vsub_wuwwuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuwsat_dv`
#[doc(alias("llvm.hexagon.V6.vsubuwsat.dv", "vsub", "q6_wuw_vsub_wuwwuw_sat", "__builtin_HEXAGON_V6_vsubuwsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60,hvxv62")]
pub fn V6_vsubuwsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuwsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubw`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vsubw`
#[doc(alias("llvm.hexagon.V6.vsubw", "vsub", "__builtin_HEXAGON_V6_vsubw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubw(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubw", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubw.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_wwww`
/// - In C: `__builtin_HEXAGON_V6_vsubw_dv`
#[doc(alias("llvm.hexagon.V6.vsubw.dv", "vsub", "q6_ww_vsub_wwww", "__builtin_HEXAGON_V6_vsubw_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubw_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubw.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubwsat`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vsub_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubwsat`
#[doc(alias("llvm.hexagon.V6.vsubwsat", "vsub", "q6_vw_vsub_vwvw_sat", "__builtin_HEXAGON_V6_vsubwsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubwsat(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubwsat", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubwsat.dv`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_wwww_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubwsat_dv`
#[doc(alias("llvm.hexagon.V6.vsubwsat.dv", "vsub", "q6_ww_vsub_wwww_sat", "__builtin_HEXAGON_V6_vsubwsat_dv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vsubwsat_dv(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubwsat.dv", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vtmpyb`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpy_wbrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyb`
#[doc(alias("llvm.hexagon.V6.vtmpyb", "vtmpy", "q6_wh_vtmpy_wbrb", "__builtin_HEXAGON_V6_vtmpyb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vtmpyb(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyb", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vtmpyb.acc`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpyacc_whwbrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyb_acc`
#[doc(alias("llvm.hexagon.V6.vtmpyb.acc", "vtmpy", "q6_wh_vtmpyacc_whwbrb", "__builtin_HEXAGON_V6_vtmpyb_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vtmpyb_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyb.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vtmpybus`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpy_wubrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpybus`
#[doc(alias("llvm.hexagon.V6.vtmpybus", "vtmpy", "q6_wh_vtmpy_wubrb", "__builtin_HEXAGON_V6_vtmpybus"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vtmpybus(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpybus", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vtmpybus.acc`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpyacc_whwubrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpybus_acc`
#[doc(alias("llvm.hexagon.V6.vtmpybus.acc", "vtmpy", "q6_wh_vtmpyacc_whwubrb", "__builtin_HEXAGON_V6_vtmpybus_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vtmpybus_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpybus.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vtmpyhb`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vtmpy_whrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyhb`
#[doc(alias("llvm.hexagon.V6.vtmpyhb", "vtmpy", "q6_ww_vtmpy_whrb", "__builtin_HEXAGON_V6_vtmpyhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vtmpyhb(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyhb", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vtmpyhb.acc`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vtmpyacc_wwwhrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyhb_acc`
#[doc(alias("llvm.hexagon.V6.vtmpyhb.acc", "vtmpy", "q6_ww_vtmpyacc_wwwhrb", "__builtin_HEXAGON_V6_vtmpyhb_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vtmpyhb_acc(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyhb.acc", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vunpackb`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vunpack_vb`
/// - In C: `__builtin_HEXAGON_V6_vunpackb`
#[doc(alias("llvm.hexagon.V6.vunpackb", "vunpack", "q6_wh_vunpack_vb", "__builtin_HEXAGON_V6_vunpackb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vunpackb(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackb", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vunpackh`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vunpack_vh`
/// - In C: `__builtin_HEXAGON_V6_vunpackh`
#[doc(alias("llvm.hexagon.V6.vunpackh", "vunpack", "q6_ww_vunpack_vh", "__builtin_HEXAGON_V6_vunpackh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vunpackh(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackh", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vunpackob`, which becomes `vunpacko`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vunpackoor_whvb`
/// - In C: `__builtin_HEXAGON_V6_vunpackob`
#[doc(alias("llvm.hexagon.V6.vunpackob", "vunpacko", "q6_wh_vunpackoor_whvb", "__builtin_HEXAGON_V6_vunpackob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vunpackob(a0: i32x32, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackob", fn(Simd<i32, 32>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vunpackoh`, which becomes `vunpacko`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vunpackoor_wwvh`
/// - In C: `__builtin_HEXAGON_V6_vunpackoh`
#[doc(alias("llvm.hexagon.V6.vunpackoh", "vunpacko", "q6_ww_vunpackoor_wwvh", "__builtin_HEXAGON_V6_vunpackoh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vunpackoh(a0: i32x32, a1: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackoh", fn(Simd<i32, 32>, Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vunpackub`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vunpack_vub`
/// - In C: `__builtin_HEXAGON_V6_vunpackub`
#[doc(alias("llvm.hexagon.V6.vunpackub", "vunpack", "q6_wuh_vunpack_vub", "__builtin_HEXAGON_V6_vunpackub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vunpackub(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackub", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vunpackuh`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vunpack_vuh`
/// - In C: `__builtin_HEXAGON_V6_vunpackuh`
#[doc(alias("llvm.hexagon.V6.vunpackuh", "vunpack", "q6_wuw_vunpack_vuh", "__builtin_HEXAGON_V6_vunpackuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vunpackuh(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackuh", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vxor`, which becomes `vxor`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vxor`
#[doc(alias("llvm.hexagon.V6.vxor", "vxor", "__builtin_HEXAGON_V6_vxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vxor(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vxor", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vzb`, which becomes `vzxt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vzxt_vub`
/// - In C: `__builtin_HEXAGON_V6_vzb`
#[doc(alias("llvm.hexagon.V6.vzb", "vzxt", "q6_wuh_vzxt_vub", "__builtin_HEXAGON_V6_vzb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vzb(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vzb", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vzh`, which becomes `vzxt`. Needs `nightly`.
///
/// - Features: `hvx-length64b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vzxt_vuh`
/// - In C: `__builtin_HEXAGON_V6_vzh`
#[doc(alias("llvm.hexagon.V6.vzh", "vzxt", "q6_wuw_vzxt_vuh", "__builtin_HEXAGON_V6_vzh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length64b,hvxv60")]
pub fn V6_vzh(a0: i32x16) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vzh", fn(Simd<i32, 16>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}
