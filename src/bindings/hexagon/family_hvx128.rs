// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.V6.extractw.128B`, which becomes `vextract`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_r_vextract_vr`
/// - In C: `__builtin_HEXAGON_V6_extractw_128B`
#[doc(alias("llvm.hexagon.V6.extractw.128B", "vextract", "q6_r_vextract_vr", "__builtin_HEXAGON_V6_extractw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_extractw_128B(a0: i32x32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.extractw.128B", fn(Simd<i32, 32>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.hexagon.V6.get.qfext.128B`, which becomes `vgetqfext`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_v_vgetqfext_vr`
/// - In C: `__builtin_HEXAGON_V6_get_qfext_128B`
#[doc(alias("llvm.hexagon.V6.get.qfext.128B", "vgetqfext", "q6_v_vgetqfext_vr", "__builtin_HEXAGON_V6_get_qfext_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_get_qfext_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.get.qfext.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.get.qfext.oracc.128B`, which becomes `vgetqfext`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_get_qfext_oracc_128B`
#[doc(alias("llvm.hexagon.V6.get.qfext.oracc.128B", "vgetqfext", "__builtin_HEXAGON_V6_get_qfext_oracc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_get_qfext_oracc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.get.qfext.oracc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.hi.128B`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_hi_w`
/// - In C: `__builtin_HEXAGON_V6_hi_128B`
#[doc(alias("llvm.hexagon.V6.hi.128B", "q6_v_hi_w", "__builtin_HEXAGON_V6_hi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_hi_128B(a0: i32x64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.hi.128B", fn(Simd<i32, 64>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.lo.128B`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_lo_w`
/// - In C: `__builtin_HEXAGON_V6_lo_128B`
#[doc(alias("llvm.hexagon.V6.lo.128B", "q6_v_lo_w", "__builtin_HEXAGON_V6_lo_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_lo_128B(a0: i32x64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lo.128B", fn(Simd<i32, 64>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.lvsplatb.128B`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vsplat_r`
/// - In C: `__builtin_HEXAGON_V6_lvsplatb_128B`
#[doc(alias("llvm.hexagon.V6.lvsplatb.128B", "vsplat", "q6_vb_vsplat_r", "__builtin_HEXAGON_V6_lvsplatb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_lvsplatb_128B(a0: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lvsplatb.128B", fn(i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.hexagon.V6.lvsplath.128B`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vh_vsplat_r`
/// - In C: `__builtin_HEXAGON_V6_lvsplath_128B`
#[doc(alias("llvm.hexagon.V6.lvsplath.128B", "vsplat", "q6_vh_vsplat_r", "__builtin_HEXAGON_V6_lvsplath_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_lvsplath_128B(a0: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lvsplath.128B", fn(i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.hexagon.V6.lvsplatw.128B`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vsplat_r`
/// - In C: `__builtin_HEXAGON_V6_lvsplatw_128B`
#[doc(alias("llvm.hexagon.V6.lvsplatw.128B", "vsplat", "q6_v_vsplat_r", "__builtin_HEXAGON_V6_lvsplatw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_lvsplatw_128B(a0: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.lvsplatw.128B", fn(i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.hexagon.V6.set.qfext.128B`, which becomes `vsetqfext`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_v_vsetqfext_vr`
/// - In C: `__builtin_HEXAGON_V6_set_qfext_128B`
#[doc(alias("llvm.hexagon.V6.set.qfext.128B", "vsetqfext", "q6_v_vsetqfext_vr", "__builtin_HEXAGON_V6_set_qfext_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_set_qfext_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.set.qfext.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.v6mpyhubs10.128B`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpy_wubwbi_h`
/// - In C: `__builtin_HEXAGON_V6_v6mpyhubs10_128B`
#[doc(alias("llvm.hexagon.V6.v6mpyhubs10.128B", "v6mpy", "q6_ww_v6mpy_wubwbi_h", "__builtin_HEXAGON_V6_v6mpyhubs10_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_v6mpyhubs10_128B<const IMM2: i32>(a0: i32x64, a1: i32x64) -> i32x64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "hexagon::V6_v6mpyhubs10_128B: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyhubs10.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.v6mpyhubs10.vxx.128B`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpyacc_wwwubwbi_h`
/// - In C: `__builtin_HEXAGON_V6_v6mpyhubs10_vxx_128B`
#[doc(alias("llvm.hexagon.V6.v6mpyhubs10.vxx.128B", "v6mpy", "q6_ww_v6mpyacc_wwwubwbi_h", "__builtin_HEXAGON_V6_v6mpyhubs10_vxx_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_v6mpyhubs10_vxx_128B<const IMM3: i32>(a0: i32x64, a1: i32x64, a2: i32x64) -> i32x64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "hexagon::V6_v6mpyhubs10_vxx_128B: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyhubs10.vxx.128B", fn(Simd<i32, 64>, Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.v6mpyvubs10.128B`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpy_wubwbi_v`
/// - In C: `__builtin_HEXAGON_V6_v6mpyvubs10_128B`
#[doc(alias("llvm.hexagon.V6.v6mpyvubs10.128B", "v6mpy", "q6_ww_v6mpy_wubwbi_v", "__builtin_HEXAGON_V6_v6mpyvubs10_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_v6mpyvubs10_128B<const IMM2: i32>(a0: i32x64, a1: i32x64) -> i32x64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "hexagon::V6_v6mpyvubs10_128B: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyvubs10.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.v6mpyvubs10.vxx.128B`, which becomes `v6mpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_ww_v6mpyacc_wwwubwbi_v`
/// - In C: `__builtin_HEXAGON_V6_v6mpyvubs10_vxx_128B`
#[doc(alias("llvm.hexagon.V6.v6mpyvubs10.vxx.128B", "v6mpy", "q6_ww_v6mpyacc_wwwubwbi_v", "__builtin_HEXAGON_V6_v6mpyvubs10_vxx_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_v6mpyvubs10_vxx_128B<const IMM3: i32>(a0: i32x64, a1: i32x64, a2: i32x64) -> i32x64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "hexagon::V6_v6mpyvubs10_vxx_128B: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.v6mpyvubs10.vxx.128B", fn(Simd<i32, 64>, Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.vL32b.npred.ai.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.npred.ai.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_npred_ai_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x32 {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_npred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.npred.ai.128B", fn(bool, *const u8, i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.npred.pi.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.npred.pi.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_npred_pi_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x32, *const u8) {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_npred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.npred.pi.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.npred.ppu.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.npred.ppu.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_npred_ppu_128B(a0: bool, a1: *const u8, a2: i32) -> (i32x32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.npred.ppu.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.npred.ai.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.npred.ai.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_npred_ai_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x32 {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_nt_npred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.nt.npred.ai.128B", fn(bool, *const u8, i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.nt.npred.pi.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.npred.pi.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_npred_pi_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x32, *const u8) {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_nt_npred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.npred.pi.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.npred.ppu.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.npred.ppu.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_npred_ppu_128B(a0: bool, a1: *const u8, a2: i32) -> (i32x32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.npred.ppu.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.pred.ai.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.pred.ai.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_pred_ai_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x32 {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_nt_pred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.nt.pred.ai.128B", fn(bool, *const u8, i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.nt.pred.pi.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.pred.pi.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_pred_pi_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x32, *const u8) {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_nt_pred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.pred.pi.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.nt.pred.ppu.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.nt.pred.ppu.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_nt_pred_ppu_128B(a0: bool, a1: *const u8, a2: i32) -> (i32x32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.nt.pred.ppu.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.pred.ai.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.pred.ai.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_pred_ai_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> i32x32 {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_pred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vL32b.pred.ai.128B", fn(bool, *const u8, i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vL32b.pred.pi.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.pred.pi.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_pred_pi_128B<const IMM2: i32>(a0: bool, a1: *const u8) -> (i32x32, *const u8) {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vL32b_pred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.pred.pi.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vL32b.pred.ppu.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vL32b.pred.ppu.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub unsafe fn V6_vL32b_pred_ppu_128B(a0: bool, a1: *const u8, a2: i32) -> (i32x32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, *const u8);
        link!("llvm.hexagon.V6.vL32b.pred.ppu.128B", fn(bool, *const u8, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.hexagon.V6.vS32Ub.npred.ai.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.npred.ai.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32Ub_npred_ai_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32Ub_npred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.npred.ai.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.npred.pi.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.npred.pi.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32Ub_npred_pi_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) -> *mut u8 {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32Ub_npred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.npred.pi.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.npred.ppu.128B`, which becomes `vmemu`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.npred.ppu.128B", "vmemu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32Ub_npred_ppu_128B(a0: bool, a1: *mut u8, a2: i32, a3: i32x32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.npred.ppu.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.pred.ai.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.pred.ai.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32Ub_pred_ai_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32Ub_pred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.pred.ai.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.pred.pi.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.pred.pi.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32Ub_pred_pi_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) -> *mut u8 {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32Ub_pred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.pred.pi.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32Ub.pred.ppu.128B`, which becomes `vmemu`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32Ub.pred.ppu.128B", "vmemu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32Ub_pred_ppu_128B(a0: bool, a1: *mut u8, a2: i32, a3: i32x32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32Ub.pred.ppu.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.npred.ai.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.npred.ai.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_npred_ai_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_npred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.npred.ai.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.npred.pi.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.npred.pi.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_npred_pi_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) -> *mut u8 {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_npred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.npred.pi.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.npred.ppu.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.npred.ppu.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_npred_ppu_128B(a0: bool, a1: *mut u8, a2: i32, a3: i32x32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.npred.ppu.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.npred.ai.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.npred.ai.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_nt_npred_ai_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_nt_npred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.npred.ai.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.npred.pi.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.npred.pi.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_nt_npred_pi_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) -> *mut u8 {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_nt_npred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.npred.pi.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.npred.ppu.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.npred.ppu.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_nt_npred_ppu_128B(a0: bool, a1: *mut u8, a2: i32, a3: i32x32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.npred.ppu.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.pred.ai.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.pred.ai.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_nt_pred_ai_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_nt_pred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.pred.ai.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.pred.pi.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.pred.pi.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_nt_pred_pi_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) -> *mut u8 {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_nt_pred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.pred.pi.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.nt.pred.ppu.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.nt.pred.ppu.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_nt_pred_ppu_128B(a0: bool, a1: *mut u8, a2: i32, a3: i32x32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.nt.pred.ppu.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.pred.ai.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 896 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.pred.ai.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_pred_ai_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) {
    const { check(IMM2 >= -1024 && IMM2 <= 896 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_pred_ai_128B: IMM2 must be -1024 to 896 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.pred.ai.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.pred.pi.128B`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM2`: -512 to 384 in steps of 128
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.pred.pi.128B", "tstbit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_pred_pi_128B<const IMM2: i32>(a0: bool, a1: *mut u8, a3: i32x32) -> *mut u8 {
    const { check(IMM2 >= -512 && IMM2 <= 384 && IMM2.rem_euclid(128) == 0, "hexagon::V6_vS32b_pred_pi_128B: IMM2 must be -512 to 384 in steps of 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.pred.pi.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, IMM2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vS32b.pred.ppu.128B`, which becomes `vmem`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vS32b.pred.ppu.128B", "vmem"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vS32b_pred_ppu_128B(a0: bool, a1: *mut u8, a2: i32, a3: i32x32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vS32b.pred.ppu.128B", fn(bool, *mut u8, i32, Simd<i32, 32>) -> *mut u8);
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vabs.f8.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vabs_v`
/// - In C: `__builtin_HEXAGON_V6_vabs_f8_128B`
#[doc(alias("llvm.hexagon.V6.vabs.f8.128B", "vabs", "q6_v_vabs_v", "__builtin_HEXAGON_V6_vabs_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vabs_f8_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.f8.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.hf.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vabs_vhf`
/// - In C: `__builtin_HEXAGON_V6_vabs_hf_128B`
#[doc(alias("llvm.hexagon.V6.vabs.hf.128B", "vabs", "q6_vhf_vabs_vhf", "__builtin_HEXAGON_V6_vabs_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vabs_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf16.hf.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf16_hf_128B`
#[doc(alias("llvm.hexagon.V6.vabs.qf16.hf.128B", "vabs", "__builtin_HEXAGON_V6_vabs_qf16_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf16_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf16.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf16.qf16.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf16_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vabs.qf16.qf16.128B", "vabs", "__builtin_HEXAGON_V6_vabs_qf16_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf16_qf16_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf16.qf16.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf32.qf32.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf32_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vabs.qf32.qf32.128B", "vabs", "__builtin_HEXAGON_V6_vabs_qf32_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf32_qf32_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf32.qf32.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.qf32.sf.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vabs_qf32_sf_128B`
#[doc(alias("llvm.hexagon.V6.vabs.qf32.sf.128B", "vabs", "__builtin_HEXAGON_V6_vabs_qf32_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vabs_qf32_sf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.qf32.sf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabs.sf.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vabs_vsf`
/// - In C: `__builtin_HEXAGON_V6_vabs_sf_128B`
#[doc(alias("llvm.hexagon.V6.vabs.sf.128B", "vabs", "q6_vsf_vabs_vsf", "__builtin_HEXAGON_V6_vabs_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vabs_sf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabs.sf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsb.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vabs_vb`
/// - In C: `__builtin_HEXAGON_V6_vabsb_128B`
#[doc(alias("llvm.hexagon.V6.vabsb.128B", "vabs", "q6_vb_vabs_vb", "__builtin_HEXAGON_V6_vabsb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vabsb_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsb.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsb.sat.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vabs_vb_sat`
/// - In C: `__builtin_HEXAGON_V6_vabsb_sat_128B`
#[doc(alias("llvm.hexagon.V6.vabsb.sat.128B", "vabs", "q6_vb_vabs_vb_sat", "__builtin_HEXAGON_V6_vabsb_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vabsb_sat_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsb.sat.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsdiffh.128B`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vabsdiff_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffh_128B`
#[doc(alias("llvm.hexagon.V6.vabsdiffh.128B", "vabsdiff", "q6_vuh_vabsdiff_vhvh", "__builtin_HEXAGON_V6_vabsdiffh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsdiffh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsdiffub.128B`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vabsdiff_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffub_128B`
#[doc(alias("llvm.hexagon.V6.vabsdiffub.128B", "vabsdiff", "q6_vub_vabsdiff_vubvub", "__builtin_HEXAGON_V6_vabsdiffub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsdiffub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsdiffuh.128B`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vabsdiff_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffuh_128B`
#[doc(alias("llvm.hexagon.V6.vabsdiffuh.128B", "vabsdiff", "q6_vuh_vabsdiff_vuhvuh", "__builtin_HEXAGON_V6_vabsdiffuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsdiffuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsdiffw.128B`, which becomes `vabsdiff`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vabsdiff_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vabsdiffw_128B`
#[doc(alias("llvm.hexagon.V6.vabsdiffw.128B", "vabsdiff", "q6_vuw_vabsdiff_vwvw", "__builtin_HEXAGON_V6_vabsdiffw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsdiffw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsdiffw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vabsh.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vabs_vh`
/// - In C: `__builtin_HEXAGON_V6_vabsh_128B`
#[doc(alias("llvm.hexagon.V6.vabsh.128B", "vabs", "q6_vh_vabs_vh", "__builtin_HEXAGON_V6_vabsh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsh_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsh.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsh.sat.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vabs_vh_sat`
/// - In C: `__builtin_HEXAGON_V6_vabsh_sat_128B`
#[doc(alias("llvm.hexagon.V6.vabsh.sat.128B", "vabs", "q6_vh_vabs_vh_sat", "__builtin_HEXAGON_V6_vabsh_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsh_sat_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsh.sat.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsw.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vabs_vw`
/// - In C: `__builtin_HEXAGON_V6_vabsw_128B`
#[doc(alias("llvm.hexagon.V6.vabsw.128B", "vabs", "q6_vw_vabs_vw", "__builtin_HEXAGON_V6_vabsw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsw_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsw.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vabsw.sat.128B`, which becomes `vabs`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vabs_vw_sat`
/// - In C: `__builtin_HEXAGON_V6_vabsw_sat_128B`
#[doc(alias("llvm.hexagon.V6.vabsw.sat.128B", "vabs", "q6_vw_vabs_vw_sat", "__builtin_HEXAGON_V6_vabsw_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vabsw_sat_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vabsw.sat.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vadd.hf.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vadd_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_hf_128B`
#[doc(alias("llvm.hexagon.V6.vadd.hf.128B", "vadd", "q6_vqf16_vadd_vhfvhf", "__builtin_HEXAGON_V6_vadd_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.hf.f8.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vadd_hf_f8_128B`
#[doc(alias("llvm.hexagon.V6.vadd.hf.f8.128B", "vadd", "__builtin_HEXAGON_V6_vadd_hf_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vadd_hf_f8_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.hf.f8.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.hf.hf.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vadd_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_hf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vadd.hf.hf.128B", "vadd", "q6_vhf_vadd_vhfvhf", "__builtin_HEXAGON_V6_vadd_hf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vadd_hf_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.hf.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf16.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vadd_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vadd.qf16.128B", "vadd", "q6_vqf16_vadd_vqf16vqf16", "__builtin_HEXAGON_V6_vadd_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf16_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf16.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf16.mix.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vadd_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf16_mix_128B`
#[doc(alias("llvm.hexagon.V6.vadd.qf16.mix.128B", "vadd", "q6_vqf16_vadd_vqf16vhf", "__builtin_HEXAGON_V6_vadd_qf16_mix_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf16_mix_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf16.mix.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf32.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vadd_vqf32vqf32`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vadd.qf32.128B", "vadd", "q6_vqf32_vadd_vqf32vqf32", "__builtin_HEXAGON_V6_vadd_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf32_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf32.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.qf32.mix.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vadd_vqf32vsf`
/// - In C: `__builtin_HEXAGON_V6_vadd_qf32_mix_128B`
#[doc(alias("llvm.hexagon.V6.vadd.qf32.mix.128B", "vadd", "q6_vqf32_vadd_vqf32vsf", "__builtin_HEXAGON_V6_vadd_qf32_mix_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_qf32_mix_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.qf32.mix.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vadd_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf_128B`
#[doc(alias("llvm.hexagon.V6.vadd.sf.128B", "vadd", "q6_vqf32_vadd_vsfvsf", "__builtin_HEXAGON_V6_vadd_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vadd_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf.bf.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf_bf_128B`
#[doc(alias("llvm.hexagon.V6.vadd.sf.bf.128B", "vadd", "__builtin_HEXAGON_V6_vadd_sf_bf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vadd_sf_bf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf.bf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf.hf.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vadd_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vadd.sf.hf.128B", "vadd", "q6_wsf_vadd_vhfvhf", "__builtin_HEXAGON_V6_vadd_sf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vadd_sf_hf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadd.sf.sf.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vadd_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vadd_sf_sf_128B`
#[doc(alias("llvm.hexagon.V6.vadd.sf.sf.128B", "vadd", "q6_vsf_vadd_vsfvsf", "__builtin_HEXAGON_V6_vadd_sf_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vadd_sf_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadd.sf.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddb.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vadd_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vaddb_128B`
#[doc(alias("llvm.hexagon.V6.vaddb.128B", "vadd", "q6_vb_vadd_vbvb", "__builtin_HEXAGON_V6_vaddb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddb.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wb_vadd_wbwb`
/// - In C: `__builtin_HEXAGON_V6_vaddb_dv_128B`
#[doc(alias("llvm.hexagon.V6.vaddb.dv.128B", "vadd", "q6_wb_vadd_wbwb", "__builtin_HEXAGON_V6_vaddb_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddb_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddb.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddbsat.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vadd_vbvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddbsat_128B`
#[doc(alias("llvm.hexagon.V6.vaddbsat.128B", "vadd", "q6_vb_vadd_vbvb_sat", "__builtin_HEXAGON_V6_vaddbsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vaddbsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddbsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddbsat.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wb_vadd_wbwb_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddbsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vaddbsat.dv.128B", "vadd", "q6_wb_vadd_wbwb_sat", "__builtin_HEXAGON_V6_vaddbsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vaddbsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddbsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddclbh.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vh_vadd_vclb_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddclbh_128B`
#[doc(alias("llvm.hexagon.V6.vaddclbh.128B", "vadd", "q6_vh_vadd_vclb_vhvh", "__builtin_HEXAGON_V6_vaddclbh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vaddclbh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddclbh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddclbw.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vw_vadd_vclb_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vaddclbw_128B`
#[doc(alias("llvm.hexagon.V6.vaddclbw.128B", "vadd", "q6_vw_vadd_vclb_vwvw", "__builtin_HEXAGON_V6_vaddclbw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vaddclbw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddclbw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddh.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vadd_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddh_128B`
#[doc(alias("llvm.hexagon.V6.vaddh.128B", "vadd", "q6_vh_vadd_vhvh", "__builtin_HEXAGON_V6_vaddh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddh.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vadd_whwh`
/// - In C: `__builtin_HEXAGON_V6_vaddh_dv_128B`
#[doc(alias("llvm.hexagon.V6.vaddh.dv.128B", "vadd", "q6_wh_vadd_whwh", "__builtin_HEXAGON_V6_vaddh_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddh_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddh.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhsat.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vadd_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddhsat_128B`
#[doc(alias("llvm.hexagon.V6.vaddhsat.128B", "vadd", "q6_vh_vadd_vhvh_sat", "__builtin_HEXAGON_V6_vaddhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddhsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhsat.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vadd_whwh_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddhsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vaddhsat.dv.128B", "vadd", "q6_wh_vadd_whwh_sat", "__builtin_HEXAGON_V6_vaddhsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddhsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhw.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddhw_128B`
#[doc(alias("llvm.hexagon.V6.vaddhw.128B", "vadd", "q6_ww_vadd_vhvh", "__builtin_HEXAGON_V6_vaddhw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddhw_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddhw.acc.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vaddacc_wwvhvh`
/// - In C: `__builtin_HEXAGON_V6_vaddhw_acc_128B`
#[doc(alias("llvm.hexagon.V6.vaddhw.acc.128B", "vadd", "q6_ww_vaddacc_wwvhvh", "__builtin_HEXAGON_V6_vaddhw_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vaddhw_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddhw.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vaddubh.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vadd_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vaddubh_128B`
#[doc(alias("llvm.hexagon.V6.vaddubh.128B", "vadd", "q6_wh_vadd_vubvub", "__builtin_HEXAGON_V6_vaddubh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddubh_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddubh.acc.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vaddacc_whvubvub`
/// - In C: `__builtin_HEXAGON_V6_vaddubh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vaddubh.acc.128B", "vadd", "q6_wh_vaddacc_whvubvub", "__builtin_HEXAGON_V6_vaddubh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vaddubh_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubh.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vaddubsat.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vadd_vubvub_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddubsat_128B`
#[doc(alias("llvm.hexagon.V6.vaddubsat.128B", "vadd", "q6_vub_vadd_vubvub_sat", "__builtin_HEXAGON_V6_vaddubsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddubsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddubsat.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wub_vadd_wubwub_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddubsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vaddubsat.dv.128B", "vadd", "q6_wub_vadd_wubwub_sat", "__builtin_HEXAGON_V6_vaddubsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddubsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddubsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddububb.sat.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vadd_vubvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddububb_sat_128B`
#[doc(alias("llvm.hexagon.V6.vaddububb.sat.128B", "vadd", "q6_vub_vadd_vubvb_sat", "__builtin_HEXAGON_V6_vaddububb_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vaddububb_sat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddububb.sat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhsat.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vadd_vuhvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduhsat_128B`
#[doc(alias("llvm.hexagon.V6.vadduhsat.128B", "vadd", "q6_vuh_vadd_vuhvuh_sat", "__builtin_HEXAGON_V6_vadduhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vadduhsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhsat.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vadd_wuhwuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduhsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vadduhsat.dv.128B", "vadd", "q6_wuh_vadd_wuhwuh_sat", "__builtin_HEXAGON_V6_vadduhsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vadduhsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhw.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vadduhw_128B`
#[doc(alias("llvm.hexagon.V6.vadduhw.128B", "vadd", "q6_ww_vadd_vuhvuh", "__builtin_HEXAGON_V6_vadduhw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vadduhw_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduhw.acc.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vaddacc_wwvuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vadduhw_acc_128B`
#[doc(alias("llvm.hexagon.V6.vadduhw.acc.128B", "vadd", "q6_ww_vaddacc_wwvuhvuh", "__builtin_HEXAGON_V6_vadduhw_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vadduhw_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduhw.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vadduwsat.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuw_vadd_vuwvuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduwsat_128B`
#[doc(alias("llvm.hexagon.V6.vadduwsat.128B", "vadd", "q6_vuw_vadd_vuwvuw_sat", "__builtin_HEXAGON_V6_vadduwsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vadduwsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduwsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vadduwsat.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wuw_vadd_wuwwuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vadduwsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vadduwsat.dv.128B", "vadd", "q6_wuw_vadd_wuwwuw_sat", "__builtin_HEXAGON_V6_vadduwsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vadduwsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vadduwsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddw.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vaddw_128B`
#[doc(alias("llvm.hexagon.V6.vaddw.128B", "vadd", "__builtin_HEXAGON_V6_vaddw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddw.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_wwww`
/// - In C: `__builtin_HEXAGON_V6_vaddw_dv_128B`
#[doc(alias("llvm.hexagon.V6.vaddw.dv.128B", "vadd", "q6_ww_vadd_wwww", "__builtin_HEXAGON_V6_vaddw_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddw_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddw.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddwsat.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vadd_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddwsat_128B`
#[doc(alias("llvm.hexagon.V6.vaddwsat.128B", "vadd", "q6_vw_vadd_vwvw_sat", "__builtin_HEXAGON_V6_vaddwsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddwsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddwsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaddwsat.dv.128B`, which becomes `vadd`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vadd_wwww_sat`
/// - In C: `__builtin_HEXAGON_V6_vaddwsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vaddwsat.dv.128B", "vadd", "q6_ww_vadd_wwww_sat", "__builtin_HEXAGON_V6_vaddwsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaddwsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaddwsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.valign4.128B`, which becomes `valign4`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_valign4_128B`
#[doc(alias("llvm.hexagon.V6.valign4.128B", "valign4", "__builtin_HEXAGON_V6_valign4_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_valign4_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.valign4.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.valignb.128B`, which becomes `valign`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_valign_vvr`
/// - In C: `__builtin_HEXAGON_V6_valignb_128B`
#[doc(alias("llvm.hexagon.V6.valignb.128B", "valign", "q6_v_valign_vvr", "__builtin_HEXAGON_V6_valignb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_valignb_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.valignb.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.valignbi.128B`, which becomes `valign`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_valign_vvi`
/// - In C: `__builtin_HEXAGON_V6_valignbi_128B`
#[doc(alias("llvm.hexagon.V6.valignbi.128B", "valign", "q6_v_valign_vvi", "__builtin_HEXAGON_V6_valignbi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_valignbi_128B<const IMM2: i32>(a0: i32x32, a1: i32x32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_valignbi_128B: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.valignbi.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vand.128B`, which becomes `vand`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vand_128B`
#[doc(alias("llvm.hexagon.V6.vand.128B", "vand", "__builtin_HEXAGON_V6_vand_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vand_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vand.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaslh.128B`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasl_vhr`
/// - In C: `__builtin_HEXAGON_V6_vaslh_128B`
#[doc(alias("llvm.hexagon.V6.vaslh.128B", "vasl", "q6_vh_vasl_vhr", "__builtin_HEXAGON_V6_vaslh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaslh_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslh.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vaslh.acc.128B`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vh_vaslacc_vhvhr`
/// - In C: `__builtin_HEXAGON_V6_vaslh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vaslh.acc.128B", "vasl", "q6_vh_vaslacc_vhvhr", "__builtin_HEXAGON_V6_vaslh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vaslh_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslh.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vaslhv.128B`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasl_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vaslhv_128B`
#[doc(alias("llvm.hexagon.V6.vaslhv.128B", "vasl", "q6_vh_vasl_vhvh", "__builtin_HEXAGON_V6_vaslhv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaslhv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslhv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vaslw.128B`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasl_vwr`
/// - In C: `__builtin_HEXAGON_V6_vaslw_128B`
#[doc(alias("llvm.hexagon.V6.vaslw.128B", "vasl", "q6_vw_vasl_vwr", "__builtin_HEXAGON_V6_vaslw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaslw_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslw.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vaslw.acc.128B`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vaslacc_vwvwr`
/// - In C: `__builtin_HEXAGON_V6_vaslw_acc_128B`
#[doc(alias("llvm.hexagon.V6.vaslw.acc.128B", "vasl", "q6_vw_vaslacc_vwvwr", "__builtin_HEXAGON_V6_vaslw_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaslw_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslw.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vaslwv.128B`, which becomes `vasl`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasl_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vaslwv_128B`
#[doc(alias("llvm.hexagon.V6.vaslwv.128B", "vasl", "q6_vw_vasl_vwvw", "__builtin_HEXAGON_V6_vaslwv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vaslwv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vaslwv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasr.into.128B`, which becomes `vasrinto`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv66`
/// - In `core::arch`: `q6_ww_vasrinto_wwvwvw`
/// - In C: `__builtin_HEXAGON_V6_vasr_into_128B`
#[doc(alias("llvm.hexagon.V6.vasr.into.128B", "vasrinto", "q6_ww_vasrinto_wwvwvw", "__builtin_HEXAGON_V6_vasr_into_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv66")]
pub fn V6_vasr_into_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasr.into.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vasrh.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vhr`
/// - In C: `__builtin_HEXAGON_V6_vasrh_128B`
#[doc(alias("llvm.hexagon.V6.vasrh.128B", "vasr", "q6_vh_vasr_vhr", "__builtin_HEXAGON_V6_vasrh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrh_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrh.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vasrh.acc.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vh_vasracc_vhvhr`
/// - In C: `__builtin_HEXAGON_V6_vasrh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vasrh.acc.128B", "vasr", "q6_vh_vasracc_vhvhr", "__builtin_HEXAGON_V6_vasrh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vasrh_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrh.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhbrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vasr_vhvhr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhbrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrhbrndsat.128B", "vasr", "q6_vb_vasr_vhvhr_rnd_sat", "__builtin_HEXAGON_V6_vasrhbrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrhbrndsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhbrndsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhbsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vasr_vhvhr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhbsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrhbsat.128B", "vasr", "q6_vb_vasr_vhvhr_sat", "__builtin_HEXAGON_V6_vasrhbsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vasrhbsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhbsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhubrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vasr_vhvhr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhubrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrhubrndsat.128B", "vasr", "q6_vub_vasr_vhvhr_rnd_sat", "__builtin_HEXAGON_V6_vasrhubrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrhubrndsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhubrndsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhubsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vasr_vhvhr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrhubsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrhubsat.128B", "vasr", "q6_vub_vasr_vhvhr_sat", "__builtin_HEXAGON_V6_vasrhubsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrhubsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhubsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrhv.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vasrhv_128B`
#[doc(alias("llvm.hexagon.V6.vasrhv.128B", "vasr", "q6_vh_vasr_vhvh", "__builtin_HEXAGON_V6_vasrhv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrhv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrhv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasruhubrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vub_vasr_vuhvuhr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruhubrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasruhubrndsat.128B", "vasr", "q6_vub_vasr_vuhvuhr_rnd_sat", "__builtin_HEXAGON_V6_vasruhubrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vasruhubrndsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruhubrndsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasruhubsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vub_vasr_vuhvuhr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruhubsat_128B`
#[doc(alias("llvm.hexagon.V6.vasruhubsat.128B", "vasr", "q6_vub_vasr_vuhvuhr_sat", "__builtin_HEXAGON_V6_vasruhubsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vasruhubsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruhubsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasruwuhrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vasr_vuwvuwr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruwuhrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasruwuhrndsat.128B", "vasr", "q6_vuh_vasr_vuwvuwr_rnd_sat", "__builtin_HEXAGON_V6_vasruwuhrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vasruwuhrndsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruwuhrndsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasruwuhsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuh_vasr_vuwvuwr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasruwuhsat_128B`
#[doc(alias("llvm.hexagon.V6.vasruwuhsat.128B", "vasr", "q6_vuh_vasr_vuwvuwr_sat", "__builtin_HEXAGON_V6_vasruwuhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vasruwuhsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasruwuhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrvuhubrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vub_vasr_wuhvub_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvuhubrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrvuhubrndsat.128B", "vasr", "q6_vub_vasr_wuhvub_rnd_sat", "__builtin_HEXAGON_V6_vasrvuhubrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv69")]
pub fn V6_vasrvuhubrndsat_128B(a0: i32x64, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvuhubrndsat.128B", fn(Simd<i32, 64>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrvuhubsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vub_vasr_wuhvub_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvuhubsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrvuhubsat.128B", "vasr", "q6_vub_vasr_wuhvub_sat", "__builtin_HEXAGON_V6_vasrvuhubsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv69")]
pub fn V6_vasrvuhubsat_128B(a0: i32x64, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvuhubsat.128B", fn(Simd<i32, 64>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrvwuhrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vuh_vasr_wwvuh_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvwuhrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrvwuhrndsat.128B", "vasr", "q6_vuh_vasr_wwvuh_rnd_sat", "__builtin_HEXAGON_V6_vasrvwuhrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv69")]
pub fn V6_vasrvwuhrndsat_128B(a0: i32x64, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvwuhrndsat.128B", fn(Simd<i32, 64>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrvwuhsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vuh_vasr_wwvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrvwuhsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrvwuhsat.128B", "vasr", "q6_vuh_vasr_wwvuh_sat", "__builtin_HEXAGON_V6_vasrvwuhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv69")]
pub fn V6_vasrvwuhsat_128B(a0: i32x64, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrvwuhsat.128B", fn(Simd<i32, 64>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vasrw.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasr_vwr`
/// - In C: `__builtin_HEXAGON_V6_vasrw_128B`
#[doc(alias("llvm.hexagon.V6.vasrw.128B", "vasr", "q6_vw_vasr_vwr", "__builtin_HEXAGON_V6_vasrw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrw_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrw.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vasrw.acc.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasracc_vwvwr`
/// - In C: `__builtin_HEXAGON_V6_vasrw_acc_128B`
#[doc(alias("llvm.hexagon.V6.vasrw.acc.128B", "vasr", "q6_vw_vasracc_vwvwr", "__builtin_HEXAGON_V6_vasrw_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrw_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrw.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwh.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vwvwr`
/// - In C: `__builtin_HEXAGON_V6_vasrwh_128B`
#[doc(alias("llvm.hexagon.V6.vasrwh.128B", "vasr", "q6_vh_vasr_vwvwr", "__builtin_HEXAGON_V6_vasrwh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrwh_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwh.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwhrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vwvwr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwhrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrwhrndsat.128B", "vasr", "q6_vh_vasr_vwvwr_rnd_sat", "__builtin_HEXAGON_V6_vasrwhrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrwhrndsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwhrndsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwhsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vasr_vwvwr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwhsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrwhsat.128B", "vasr", "q6_vh_vasr_vwvwr_sat", "__builtin_HEXAGON_V6_vasrwhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrwhsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwuhrndsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vasr_vwvwr_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwuhrndsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrwuhrndsat.128B", "vasr", "q6_vuh_vasr_vwvwr_rnd_sat", "__builtin_HEXAGON_V6_vasrwuhrndsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vasrwuhrndsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwuhrndsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwuhsat.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vasr_vwvwr_sat`
/// - In C: `__builtin_HEXAGON_V6_vasrwuhsat_128B`
#[doc(alias("llvm.hexagon.V6.vasrwuhsat.128B", "vasr", "q6_vuh_vasr_vwvwr_sat", "__builtin_HEXAGON_V6_vasrwuhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrwuhsat_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwuhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vasrwv.128B`, which becomes `vasr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vasr_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vasrwv_128B`
#[doc(alias("llvm.hexagon.V6.vasrwv.128B", "vasr", "q6_vw_vasr_vwvw", "__builtin_HEXAGON_V6_vasrwv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vasrwv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vasrwv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vassign.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_equals_v`
/// - In C: `__builtin_HEXAGON_V6_vassign_128B`
#[doc(alias("llvm.hexagon.V6.vassign.128B", "q6_v_equals_v", "__builtin_HEXAGON_V6_vassign_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vassign_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vassign.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vassign.fp.128B`, which becomes `vfmv`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vw_vfmv_vw`
/// - In C: `__builtin_HEXAGON_V6_vassign_fp_128B`
#[doc(alias("llvm.hexagon.V6.vassign.fp.128B", "vfmv", "q6_vw_vfmv_vw", "__builtin_HEXAGON_V6_vassign_fp_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vassign_fp_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vassign.fp.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vassignp.128B`, which becomes `vcombine`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_w_equals_w`
/// - In C: `__builtin_HEXAGON_V6_vassignp_128B`
#[doc(alias("llvm.hexagon.V6.vassignp.128B", "vcombine", "q6_w_equals_w", "__builtin_HEXAGON_V6_vassignp_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vassignp_128B(a0: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vassignp.128B", fn(Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vavgb.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vavg_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vavgb_128B`
#[doc(alias("llvm.hexagon.V6.vavgb.128B", "vavg", "q6_vb_vavg_vbvb", "__builtin_HEXAGON_V6_vavgb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vavgb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgbrnd.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vavg_vbvb_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavgbrnd_128B`
#[doc(alias("llvm.hexagon.V6.vavgbrnd.128B", "vavg", "q6_vb_vavg_vbvb_rnd", "__builtin_HEXAGON_V6_vavgbrnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vavgbrnd_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgbrnd.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgh.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vavg_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vavgh_128B`
#[doc(alias("llvm.hexagon.V6.vavgh.128B", "vavg", "q6_vh_vavg_vhvh", "__builtin_HEXAGON_V6_vavgh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavgh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavghrnd.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vavg_vhvh_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavghrnd_128B`
#[doc(alias("llvm.hexagon.V6.vavghrnd.128B", "vavg", "q6_vh_vavg_vhvh_rnd", "__builtin_HEXAGON_V6_vavghrnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavghrnd_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavghrnd.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgub.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vavg_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vavgub_128B`
#[doc(alias("llvm.hexagon.V6.vavgub.128B", "vavg", "q6_vub_vavg_vubvub", "__builtin_HEXAGON_V6_vavgub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavgub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgubrnd.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vavg_vubvub_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavgubrnd_128B`
#[doc(alias("llvm.hexagon.V6.vavgubrnd.128B", "vavg", "q6_vub_vavg_vubvub_rnd", "__builtin_HEXAGON_V6_vavgubrnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavgubrnd_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgubrnd.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguh.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vavg_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vavguh_128B`
#[doc(alias("llvm.hexagon.V6.vavguh.128B", "vavg", "q6_vuh_vavg_vuhvuh", "__builtin_HEXAGON_V6_vavguh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavguh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguhrnd.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vavg_vuhvuh_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavguhrnd_128B`
#[doc(alias("llvm.hexagon.V6.vavguhrnd.128B", "vavg", "q6_vuh_vavg_vuhvuh_rnd", "__builtin_HEXAGON_V6_vavguhrnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavguhrnd_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguhrnd.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguw.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vavg_vuwvuw`
/// - In C: `__builtin_HEXAGON_V6_vavguw_128B`
#[doc(alias("llvm.hexagon.V6.vavguw.128B", "vavg", "q6_vuw_vavg_vuwvuw", "__builtin_HEXAGON_V6_vavguw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vavguw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavguwrnd.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vavg_vuwvuw_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavguwrnd_128B`
#[doc(alias("llvm.hexagon.V6.vavguwrnd.128B", "vavg", "q6_vuw_vavg_vuwvuw_rnd", "__builtin_HEXAGON_V6_vavguwrnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vavguwrnd_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavguwrnd.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgw.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vavg_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vavgw_128B`
#[doc(alias("llvm.hexagon.V6.vavgw.128B", "vavg", "q6_vw_vavg_vwvw", "__builtin_HEXAGON_V6_vavgw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavgw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vavgwrnd.128B`, which becomes `vavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vavg_vwvw_rnd`
/// - In C: `__builtin_HEXAGON_V6_vavgwrnd_128B`
#[doc(alias("llvm.hexagon.V6.vavgwrnd.128B", "vavg", "q6_vw_vavg_vwvw_rnd", "__builtin_HEXAGON_V6_vavgwrnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vavgwrnd_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vavgwrnd.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcl0h.128B`, which becomes `vcl0`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vcl0_vuh`
/// - In C: `__builtin_HEXAGON_V6_vcl0h_128B`
#[doc(alias("llvm.hexagon.V6.vcl0h.128B", "vcl0", "q6_vuh_vcl0_vuh", "__builtin_HEXAGON_V6_vcl0h_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vcl0h_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcl0h.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcl0w.128B`, which becomes `vcl0`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vcl0_vuw`
/// - In C: `__builtin_HEXAGON_V6_vcl0w_128B`
#[doc(alias("llvm.hexagon.V6.vcl0w.128B", "vcl0", "q6_vuw_vcl0_vuw", "__builtin_HEXAGON_V6_vcl0w_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vcl0w_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcl0w.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcombine.128B`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_w_vcombine_vv`
/// - In C: `__builtin_HEXAGON_V6_vcombine_128B`
#[doc(alias("llvm.hexagon.V6.vcombine.128B", "q6_w_vcombine_vv", "__builtin_HEXAGON_V6_vcombine_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vcombine_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcombine.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vconv.bf.qf32.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_bf_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vconv.bf.qf32.128B", "__builtin_HEXAGON_V6_vconv_bf_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_bf_qf32_128B(a0: i32x64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.bf.qf32.128B", fn(Simd<i32, 64>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.f8.qf16.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_f8_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vconv.f8.qf16.128B", "__builtin_HEXAGON_V6_vconv_f8_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_f8_qf16_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.f8.qf16.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.h.hf.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vh_equals_vhf`
/// - In C: `__builtin_HEXAGON_V6_vconv_h_hf_128B`
#[doc(alias("llvm.hexagon.V6.vconv.h.hf.128B", "q6_vh_equals_vhf", "__builtin_HEXAGON_V6_vconv_h_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vconv_h_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.h.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.h.hf.rnd.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_h_hf_rnd_128B`
#[doc(alias("llvm.hexagon.V6.vconv.h.hf.rnd.128B", "__builtin_HEXAGON_V6_vconv_h_hf_rnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vconv_h_hf_rnd_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.h.hf.rnd.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.hf.h.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vhf_equals_vh`
/// - In C: `__builtin_HEXAGON_V6_vconv_hf_h_128B`
#[doc(alias("llvm.hexagon.V6.vconv.hf.h.128B", "q6_vhf_equals_vh", "__builtin_HEXAGON_V6_vconv_hf_h_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vconv_hf_h_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.hf.h.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.hf.qf16.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_equals_vqf16`
/// - In C: `__builtin_HEXAGON_V6_vconv_hf_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vconv.hf.qf16.128B", "q6_vhf_equals_vqf16", "__builtin_HEXAGON_V6_vconv_hf_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vconv_hf_qf16_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.hf.qf16.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.hf.qf32.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_equals_wqf32`
/// - In C: `__builtin_HEXAGON_V6_vconv_hf_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vconv.hf.qf32.128B", "q6_vhf_equals_wqf32", "__builtin_HEXAGON_V6_vconv_hf_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vconv_hf_qf32_128B(a0: i32x64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.hf.qf32.128B", fn(Simd<i32, 64>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf16.f8.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf16_f8_128B`
#[doc(alias("llvm.hexagon.V6.vconv.qf16.f8.128B", "__builtin_HEXAGON_V6_vconv_qf16_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf16_f8_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf16.f8.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf16.hf.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf16_hf_128B`
#[doc(alias("llvm.hexagon.V6.vconv.qf16.hf.128B", "__builtin_HEXAGON_V6_vconv_qf16_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf16_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf16.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf16.qf16.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf16_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vconv.qf16.qf16.128B", "__builtin_HEXAGON_V6_vconv_qf16_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf16_qf16_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf16.qf16.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf32.qf32.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf32_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vconv.qf32.qf32.128B", "__builtin_HEXAGON_V6_vconv_qf32_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf32_qf32_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf32.qf32.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.qf32.sf.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vconv_qf32_sf_128B`
#[doc(alias("llvm.hexagon.V6.vconv.qf32.sf.128B", "__builtin_HEXAGON_V6_vconv_qf32_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vconv_qf32_sf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.qf32.sf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.sf.qf32.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_equals_vqf32`
/// - In C: `__builtin_HEXAGON_V6_vconv_sf_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vconv.sf.qf32.128B", "q6_vsf_equals_vqf32", "__builtin_HEXAGON_V6_vconv_sf_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vconv_sf_qf32_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.sf.qf32.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.sf.w.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vsf_equals_vw`
/// - In C: `__builtin_HEXAGON_V6_vconv_sf_w_128B`
#[doc(alias("llvm.hexagon.V6.vconv.sf.w.128B", "q6_vsf_equals_vw", "__builtin_HEXAGON_V6_vconv_sf_w_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vconv_sf_w_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.sf.w.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vconv.w.sf.128B`, which becomes `transfer`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In `core::arch`: `q6_vw_equals_vsf`
/// - In C: `__builtin_HEXAGON_V6_vconv_w_sf_128B`
#[doc(alias("llvm.hexagon.V6.vconv.w.sf.128B", "q6_vw_equals_vsf", "__builtin_HEXAGON_V6_vconv_w_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vconv_w_sf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vconv.w.sf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt2.b.hf.128B`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_b_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt2.b.hf.128B", "vcvt2", "__builtin_HEXAGON_V6_vcvt2_b_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vcvt2_b_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.b.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt2.hf.b.128B`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_whf_vcvt2_vb`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_hf_b_128B`
#[doc(alias("llvm.hexagon.V6.vcvt2.hf.b.128B", "vcvt2", "q6_whf_vcvt2_vb", "__builtin_HEXAGON_V6_vcvt2_hf_b_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vcvt2_hf_b_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.hf.b.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt2.hf.ub.128B`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - In `core::arch`: `q6_whf_vcvt2_vub`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_hf_ub_128B`
#[doc(alias("llvm.hexagon.V6.vcvt2.hf.ub.128B", "vcvt2", "q6_whf_vcvt2_vub", "__builtin_HEXAGON_V6_vcvt2_hf_ub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vcvt2_hf_ub_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.hf.ub.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt2.ub.hf.128B`, which becomes `vcvt2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vcvt2_ub_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt2.ub.hf.128B", "vcvt2", "__builtin_HEXAGON_V6_vcvt2_ub_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vcvt2_ub_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt2.ub.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.b.hf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vb_vcvt_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_b_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.b.hf.128B", "vcvt", "q6_vb_vcvt_vhfvhf", "__builtin_HEXAGON_V6_vcvt_b_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_b_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.b.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.bf.sf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vcvt_bf_sf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.bf.sf.128B", "vcvt", "__builtin_HEXAGON_V6_vcvt_bf_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vcvt_bf_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.bf.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.f8.hf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vcvt_f8_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.f8.hf.128B", "vcvt", "__builtin_HEXAGON_V6_vcvt_f8_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vcvt_f8_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.f8.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.h.hf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vh_vcvt_vhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_h_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.h.hf.128B", "vcvt", "q6_vh_vcvt_vhf", "__builtin_HEXAGON_V6_vcvt_h_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_h_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.h.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.b.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_whf_vcvt_vb`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_b_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.b.128B", "vcvt", "q6_whf_vcvt_vb", "__builtin_HEXAGON_V6_vcvt_hf_b_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_b_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.b.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.f8.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_whf_vcvt_v`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_f8_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.f8.128B", "vcvt", "q6_whf_vcvt_v", "__builtin_HEXAGON_V6_vcvt_hf_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vcvt_hf_f8_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.f8.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.h.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vcvt_vh`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_h_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.h.128B", "vcvt", "q6_vhf_vcvt_vh", "__builtin_HEXAGON_V6_vcvt_hf_h_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_h_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.h.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.sf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vcvt_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_sf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.sf.128B", "vcvt", "q6_vhf_vcvt_vsfvsf", "__builtin_HEXAGON_V6_vcvt_hf_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.ub.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_whf_vcvt_vub`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_ub_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.ub.128B", "vcvt", "q6_whf_vcvt_vub", "__builtin_HEXAGON_V6_vcvt_hf_ub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_ub_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.ub.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.hf.uh.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vcvt_vuh`
/// - In C: `__builtin_HEXAGON_V6_vcvt_hf_uh_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.hf.uh.128B", "vcvt", "q6_vhf_vcvt_vuh", "__builtin_HEXAGON_V6_vcvt_hf_uh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_hf_uh_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.hf.uh.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.sf.hf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vcvt_vhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_sf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.sf.hf.128B", "vcvt", "q6_wsf_vcvt_vhf", "__builtin_HEXAGON_V6_vcvt_sf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_sf_hf_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.sf.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vcvt.ub.hf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vub_vcvt_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_ub_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.ub.hf.128B", "vcvt", "q6_vub_vcvt_vhfvhf", "__builtin_HEXAGON_V6_vcvt_ub_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_ub_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.ub.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vcvt.uh.hf.128B`, which becomes `vcvt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vuh_vcvt_vhf`
/// - In C: `__builtin_HEXAGON_V6_vcvt_uh_hf_128B`
#[doc(alias("llvm.hexagon.V6.vcvt.uh.hf.128B", "vcvt", "q6_vuh_vcvt_vhf", "__builtin_HEXAGON_V6_vcvt_uh_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vcvt_uh_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vcvt.uh.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vd0.128B`, which becomes `vxor`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vzero`
/// - In C: `__builtin_HEXAGON_V6_vd0_128B`
#[doc(alias("llvm.hexagon.V6.vd0.128B", "vxor", "q6_v_vzero", "__builtin_HEXAGON_V6_vd0_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vd0_128B() -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vd0.128B", fn() -> Simd<i32, 32>);
        transmute(intrinsic())
    }
}

/// `llvm.hexagon.V6.vdd0.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_w_vzero`
/// - In C: `__builtin_HEXAGON_V6_vdd0_128B`
#[doc(alias("llvm.hexagon.V6.vdd0.128B", "vsub", "q6_w_vzero", "__builtin_HEXAGON_V6_vdd0_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vdd0_128B() -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdd0.128B", fn() -> Simd<i32, 64>);
        transmute(intrinsic())
    }
}

/// `llvm.hexagon.V6.vdealb4w.128B`, which becomes `vdeale`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vdeale_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vdealb4w_128B`
#[doc(alias("llvm.hexagon.V6.vdealb4w.128B", "vdeale", "q6_vb_vdeale_vbvb", "__builtin_HEXAGON_V6_vdealb4w_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdealb4w_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealb4w.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdealb.128B`, which becomes `vdeal`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vdeal_vb`
/// - In C: `__builtin_HEXAGON_V6_vdealb_128B`
#[doc(alias("llvm.hexagon.V6.vdealb.128B", "vdeal", "q6_vb_vdeal_vb", "__builtin_HEXAGON_V6_vdealb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdealb_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealb.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vdealh.128B`, which becomes `vdeal`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vdeal_vh`
/// - In C: `__builtin_HEXAGON_V6_vdealh_128B`
#[doc(alias("llvm.hexagon.V6.vdealh.128B", "vdeal", "q6_vh_vdeal_vh", "__builtin_HEXAGON_V6_vdealh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdealh_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealh.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vdealvdd.128B`, which becomes `vdeal`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_w_vdeal_vvr`
/// - In C: `__builtin_HEXAGON_V6_vdealvdd_128B`
#[doc(alias("llvm.hexagon.V6.vdealvdd.128B", "vdeal", "q6_w_vdeal_vvr", "__builtin_HEXAGON_V6_vdealvdd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdealvdd_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdealvdd.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdelta.128B`, which becomes `vdelta`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vdelta_vv`
/// - In C: `__builtin_HEXAGON_V6_vdelta_128B`
#[doc(alias("llvm.hexagon.V6.vdelta.128B", "vdelta", "q6_v_vdelta_vv", "__builtin_HEXAGON_V6_vdelta_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdelta_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdelta.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdmpy.sf.hf.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vdmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vdmpy_sf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vdmpy.sf.hf.128B", "vdmpy", "q6_vsf_vdmpy_vhfvhf", "__builtin_HEXAGON_V6_vdmpy_sf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vdmpy_sf_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpy.sf.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdmpy.sf.hf.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vdmpyacc_vsfvhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vdmpy_sf_hf_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpy.sf.hf.acc.128B", "vdmpy", "q6_vsf_vdmpyacc_vsfvhfvhf", "__builtin_HEXAGON_V6_vdmpy_sf_hf_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vdmpy_sf_hf_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpy.sf.hf.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vdmpybus.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vdmpy_vubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus_128B`
#[doc(alias("llvm.hexagon.V6.vdmpybus.128B", "vdmpy", "q6_vh_vdmpy_vubrb", "__builtin_HEXAGON_V6_vdmpybus_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpybus_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpybus.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vdmpyacc_vhvubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpybus.acc.128B", "vdmpy", "q6_vh_vdmpyacc_vhvubrb", "__builtin_HEXAGON_V6_vdmpybus_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpybus_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpybus.dv.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vdmpy_wubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus_dv_128B`
#[doc(alias("llvm.hexagon.V6.vdmpybus.dv.128B", "vdmpy", "q6_wh_vdmpy_wubrb", "__builtin_HEXAGON_V6_vdmpybus_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpybus_dv_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus.dv.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpybus.dv.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vdmpyacc_whwubrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpybus_dv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpybus.dv.acc.128B", "vdmpy", "q6_wh_vdmpyacc_whwubrb", "__builtin_HEXAGON_V6_vdmpybus_dv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpybus_dv_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpybus.dv.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhb.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhb.128B", "vdmpy", "q6_vw_vdmpy_vhrb", "__builtin_HEXAGON_V6_vdmpyhb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhb_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhb.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhb.acc.128B", "vdmpy", "q6_vw_vdmpyacc_vwvhrb", "__builtin_HEXAGON_V6_vdmpyhb_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhb_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhb.dv.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vdmpy_whrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb_dv_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhb.dv.128B", "vdmpy", "q6_ww_vdmpy_whrb", "__builtin_HEXAGON_V6_vdmpyhb_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhb_dv_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb.dv.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhb.dv.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vdmpyacc_wwwhrb`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhb_dv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhb.dv.acc.128B", "vdmpy", "q6_ww_vdmpyacc_wwwhrb", "__builtin_HEXAGON_V6_vdmpyhb_dv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhb_dv_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhb.dv.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhisat.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_whrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhisat_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhisat.128B", "vdmpy", "q6_vw_vdmpy_whrh_sat", "__builtin_HEXAGON_V6_vdmpyhisat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhisat_128B(a0: i32x64, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhisat.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhisat.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwwhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhisat_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhisat.acc.128B", "vdmpy", "q6_vw_vdmpyacc_vwwhrh_sat", "__builtin_HEXAGON_V6_vdmpyhisat_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhisat_acc_128B(a0: i32x32, a1: i32x64, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhisat.acc.128B", fn(Simd<i32, 32>, Simd<i32, 64>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhsat.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsat_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhsat.128B", "vdmpy", "q6_vw_vdmpy_vhrh_sat", "__builtin_HEXAGON_V6_vdmpyhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhsat_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsat.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhsat.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsat_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhsat.acc.128B", "vdmpy", "q6_vw_vdmpyacc_vwvhrh_sat", "__builtin_HEXAGON_V6_vdmpyhsat_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhsat_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsat.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhsuisat.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_whruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsuisat_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhsuisat.128B", "vdmpy", "q6_vw_vdmpy_whruh_sat", "__builtin_HEXAGON_V6_vdmpyhsuisat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhsuisat_128B(a0: i32x64, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsuisat.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhsuisat.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwwhruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsuisat_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhsuisat.acc.128B", "vdmpy", "q6_vw_vdmpyacc_vwwhruh_sat", "__builtin_HEXAGON_V6_vdmpyhsuisat_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhsuisat_acc_128B(a0: i32x32, a1: i32x64, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsuisat.acc.128B", fn(Simd<i32, 32>, Simd<i32, 64>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhsusat.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsusat_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhsusat.128B", "vdmpy", "q6_vw_vdmpy_vhruh_sat", "__builtin_HEXAGON_V6_vdmpyhsusat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhsusat_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsusat.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdmpyhsusat.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhruh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhsusat_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhsusat.acc.128B", "vdmpy", "q6_vw_vdmpyacc_vwvhruh_sat", "__builtin_HEXAGON_V6_vdmpyhsusat_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhsusat_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhsusat.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vdmpyhvsat.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpy_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhvsat_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhvsat.128B", "vdmpy", "q6_vw_vdmpy_vhvh_sat", "__builtin_HEXAGON_V6_vdmpyhvsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhvsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhvsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vdmpyhvsat.acc.128B`, which becomes `vdmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vdmpyacc_vwvhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vdmpyhvsat_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdmpyhvsat.acc.128B", "vdmpy", "q6_vw_vdmpyacc_vwvhvh_sat", "__builtin_HEXAGON_V6_vdmpyhvsat_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdmpyhvsat_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdmpyhvsat.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vdsaduh.128B`, which becomes `vdsad`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vdsad_wuhruh`
/// - In C: `__builtin_HEXAGON_V6_vdsaduh_128B`
#[doc(alias("llvm.hexagon.V6.vdsaduh.128B", "vdsad", "q6_wuw_vdsad_wuhruh", "__builtin_HEXAGON_V6_vdsaduh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdsaduh_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdsaduh.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vdsaduh.acc.128B`, which becomes `vdsad`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vdsadacc_wuwwuhruh`
/// - In C: `__builtin_HEXAGON_V6_vdsaduh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vdsaduh.acc.128B", "vdsad", "q6_wuw_vdsadacc_wuwwuhruh", "__builtin_HEXAGON_V6_vdsaduh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vdsaduh_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vdsaduh.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vfmax.f8.128B`, which becomes `vfmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vfmax_vv`
/// - In C: `__builtin_HEXAGON_V6_vfmax_f8_128B`
#[doc(alias("llvm.hexagon.V6.vfmax.f8.128B", "vfmax", "q6_v_vfmax_vv", "__builtin_HEXAGON_V6_vfmax_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vfmax_f8_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmax.f8.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmax.hf.128B`, which becomes `vfmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vfmax_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vfmax_hf_128B`
#[doc(alias("llvm.hexagon.V6.vfmax.hf.128B", "vfmax", "q6_vhf_vfmax_vhfvhf", "__builtin_HEXAGON_V6_vfmax_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vfmax_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmax.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmax.sf.128B`, which becomes `vfmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vfmax_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vfmax_sf_128B`
#[doc(alias("llvm.hexagon.V6.vfmax.sf.128B", "vfmax", "q6_vsf_vfmax_vsfvsf", "__builtin_HEXAGON_V6_vfmax_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vfmax_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmax.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmin.f8.128B`, which becomes `vfmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vfmin_vv`
/// - In C: `__builtin_HEXAGON_V6_vfmin_f8_128B`
#[doc(alias("llvm.hexagon.V6.vfmin.f8.128B", "vfmin", "q6_v_vfmin_vv", "__builtin_HEXAGON_V6_vfmin_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vfmin_f8_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmin.f8.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmin.hf.128B`, which becomes `vfmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vfmin_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vfmin_hf_128B`
#[doc(alias("llvm.hexagon.V6.vfmin.hf.128B", "vfmin", "q6_vhf_vfmin_vhfvhf", "__builtin_HEXAGON_V6_vfmin_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vfmin_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmin.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfmin.sf.128B`, which becomes `vfmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vfmin_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vfmin_sf_128B`
#[doc(alias("llvm.hexagon.V6.vfmin.sf.128B", "vfmin", "q6_vsf_vfmin_vsfvsf", "__builtin_HEXAGON_V6_vfmin_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vfmin_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfmin.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vfneg.f8.128B`, which becomes `vfneg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In `core::arch`: `q6_v_vfneg_v`
/// - In C: `__builtin_HEXAGON_V6_vfneg_f8_128B`
#[doc(alias("llvm.hexagon.V6.vfneg.f8.128B", "vfneg", "q6_v_vfneg_v", "__builtin_HEXAGON_V6_vfneg_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vfneg_f8_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfneg.f8.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vfneg.hf.128B`, which becomes `vfneg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vfneg_vhf`
/// - In C: `__builtin_HEXAGON_V6_vfneg_hf_128B`
#[doc(alias("llvm.hexagon.V6.vfneg.hf.128B", "vfneg", "q6_vhf_vfneg_vhf", "__builtin_HEXAGON_V6_vfneg_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vfneg_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfneg.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vfneg.sf.128B`, which becomes `vfneg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vfneg_vsf`
/// - In C: `__builtin_HEXAGON_V6_vfneg_sf_128B`
#[doc(alias("llvm.hexagon.V6.vfneg.sf.128B", "vfneg", "q6_vsf_vfneg_vsf", "__builtin_HEXAGON_V6_vfneg_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vfneg_sf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vfneg.sf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vgather.vscattermh.128B`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vgather_vscattermh_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vgather.vscattermh.128B", "vscatter", "__builtin_HEXAGON_V6_vgather_vscattermh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub unsafe fn V6_vgather_vscattermh_128B(a0: *mut u8, a1: i32, a2: i32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vgather.vscattermh.128B", fn(*mut u8, i32, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vgathermh.128B`, which becomes `vgather`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vgather_armvh`
/// - In C: `__builtin_HEXAGON_V6_vgathermh_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vgathermh.128B", "vgather", "q6_vgather_armvh", "__builtin_HEXAGON_V6_vgathermh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vgathermh_128B(a0: *mut u8, a1: i32, a2: i32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vgathermh.128B", fn(*mut u8, i32, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vgathermhw.128B`, which becomes `vgather`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vgather_armww`
/// - In C: `__builtin_HEXAGON_V6_vgathermhw_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vgathermhw.128B", "vgather", "q6_vgather_armww", "__builtin_HEXAGON_V6_vgathermhw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vgathermhw_128B(a0: *mut u8, a1: i32, a2: i32, a3: i32x64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vgathermhw.128B", fn(*mut u8, i32, i32, Simd<i32, 64>) -> ());
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vgathermw.128B`, which becomes `vgather`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vgather_armvw`
/// - In C: `__builtin_HEXAGON_V6_vgathermw_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vgathermw.128B", "vgather", "q6_vgather_armvw", "__builtin_HEXAGON_V6_vgathermw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vgathermw_128B(a0: *mut u8, a1: i32, a2: i32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vgathermw.128B", fn(*mut u8, i32, i32, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, a2, transmute(a3))
    }
}

/// `llvm.hexagon.V6.vilog2.hf.128B`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_hf_128B`
#[doc(alias("llvm.hexagon.V6.vilog2.hf.128B", "vilog2", "__builtin_HEXAGON_V6_vilog2_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vilog2.qf16.128B`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vilog2.qf16.128B", "vilog2", "__builtin_HEXAGON_V6_vilog2_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_qf16_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.qf16.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vilog2.qf32.128B`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vilog2.qf32.128B", "vilog2", "__builtin_HEXAGON_V6_vilog2_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_qf32_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.qf32.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vilog2.sf.128B`, which becomes `vilog2`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vilog2_sf_128B`
#[doc(alias("llvm.hexagon.V6.vilog2.sf.128B", "vilog2", "__builtin_HEXAGON_V6_vilog2_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vilog2_sf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vilog2.sf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vinsertwr.128B`, which becomes `vinsert`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vinsert_vwr`
/// - In C: `__builtin_HEXAGON_V6_vinsertwr_128B`
#[doc(alias("llvm.hexagon.V6.vinsertwr.128B", "vinsert", "q6_vw_vinsert_vwr", "__builtin_HEXAGON_V6_vinsertwr_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vinsertwr_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vinsertwr.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlalignb.128B`, which becomes `vlalign`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vlalign_vvr`
/// - In C: `__builtin_HEXAGON_V6_vlalignb_128B`
#[doc(alias("llvm.hexagon.V6.vlalignb.128B", "vlalign", "q6_v_vlalign_vvr", "__builtin_HEXAGON_V6_vlalignb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlalignb_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlalignb.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlalignbi.128B`, which becomes `vlalign`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vlalign_vvi`
/// - In C: `__builtin_HEXAGON_V6_vlalignbi_128B`
#[doc(alias("llvm.hexagon.V6.vlalignbi.128B", "vlalign", "q6_v_vlalign_vvi", "__builtin_HEXAGON_V6_vlalignbi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlalignbi_128B<const IMM2: i32>(a0: i32x32, a1: i32x32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_vlalignbi_128B: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlalignbi.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vlsrb.128B`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vlsr_vubr`
/// - In C: `__builtin_HEXAGON_V6_vlsrb_128B`
#[doc(alias("llvm.hexagon.V6.vlsrb.128B", "vlsr", "q6_vub_vlsr_vubr", "__builtin_HEXAGON_V6_vlsrb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vlsrb_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrb.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlsrh.128B`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vlsr_vuhr`
/// - In C: `__builtin_HEXAGON_V6_vlsrh_128B`
#[doc(alias("llvm.hexagon.V6.vlsrh.128B", "vlsr", "q6_vuh_vlsr_vuhr", "__builtin_HEXAGON_V6_vlsrh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlsrh_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrh.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlsrhv.128B`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vlsr_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vlsrhv_128B`
#[doc(alias("llvm.hexagon.V6.vlsrhv.128B", "vlsr", "q6_vh_vlsr_vhvh", "__builtin_HEXAGON_V6_vlsrhv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlsrhv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrhv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vlsrw.128B`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vlsr_vuwr`
/// - In C: `__builtin_HEXAGON_V6_vlsrw_128B`
#[doc(alias("llvm.hexagon.V6.vlsrw.128B", "vlsr", "q6_vuw_vlsr_vuwr", "__builtin_HEXAGON_V6_vlsrw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlsrw_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrw.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlsrwv.128B`, which becomes `vlsr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vlsr_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vlsrwv_128B`
#[doc(alias("llvm.hexagon.V6.vlsrwv.128B", "vlsr", "q6_vw_vlsr_vwvw", "__builtin_HEXAGON_V6_vlsrwv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlsrwv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlsrwv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vlut4.128B`, which becomes `vlut4`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vlut4_128B`
#[doc(alias("llvm.hexagon.V6.vlut4.128B", "vlut4", "__builtin_HEXAGON_V6_vlut4_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vlut4_128B(a0: i32x32, a1: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlut4.128B", fn(Simd<i32, 32>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vlutvvb.128B`, which becomes `vlut32`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vlut32_vbvbr`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb_128B`
#[doc(alias("llvm.hexagon.V6.vlutvvb.128B", "vlut32", "q6_vb_vlut32_vbvbr", "__builtin_HEXAGON_V6_vlutvvb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlutvvb_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvvb.nm.128B`, which becomes `vlut32`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vlut32_vbvbr_nomatch`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb_nm_128B`
#[doc(alias("llvm.hexagon.V6.vlutvvb.nm.128B", "vlut32", "q6_vb_vlut32_vbvbr_nomatch", "__builtin_HEXAGON_V6_vlutvvb_nm_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vlutvvb_nm_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb.nm.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvvb.oracc.128B`, which becomes `vlut32`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vlut32or_vbvbvbr`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb_oracc_128B`
#[doc(alias("llvm.hexagon.V6.vlutvvb.oracc.128B", "vlut32", "q6_vb_vlut32or_vbvbvbr", "__builtin_HEXAGON_V6_vlutvvb_oracc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlutvvb_oracc_128B(a0: i32x32, a1: i32x32, a2: i32x32, a3: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb.oracc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.hexagon.V6.vlutvvb.oracci.128B`, which becomes `vlut32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vlut32or_vbvbvbi`
/// - In C: `__builtin_HEXAGON_V6_vlutvvb_oracci_128B`
#[doc(alias("llvm.hexagon.V6.vlutvvb.oracci.128B", "vlut32", "q6_vb_vlut32or_vbvbvbi", "__builtin_HEXAGON_V6_vlutvvb_oracci_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vlutvvb_oracci_128B<const IMM3: i32>(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "hexagon::V6_vlutvvb_oracci_128B: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvb.oracci.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.vlutvvbi.128B`, which becomes `vlut32`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vlut32_vbvbi`
/// - In C: `__builtin_HEXAGON_V6_vlutvvbi_128B`
#[doc(alias("llvm.hexagon.V6.vlutvvbi.128B", "vlut32", "q6_vb_vlut32_vbvbi", "__builtin_HEXAGON_V6_vlutvvbi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vlutvvbi_128B<const IMM2: i32>(a0: i32x32, a1: i32x32) -> i32x32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_vlutvvbi_128B: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvvbi.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vlutvwh.128B`, which becomes `vlut16`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vlut16_vbvhr`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh_128B`
#[doc(alias("llvm.hexagon.V6.vlutvwh.128B", "vlut16", "q6_wh_vlut16_vbvhr", "__builtin_HEXAGON_V6_vlutvwh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlutvwh_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvwh.nm.128B`, which becomes `vlut16`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vlut16_vbvhr_nomatch`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh_nm_128B`
#[doc(alias("llvm.hexagon.V6.vlutvwh.nm.128B", "vlut16", "q6_wh_vlut16_vbvhr_nomatch", "__builtin_HEXAGON_V6_vlutvwh_nm_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vlutvwh_nm_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh.nm.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vlutvwh.oracc.128B`, which becomes `vlut16`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vlut16or_whvbvhr`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh_oracc_128B`
#[doc(alias("llvm.hexagon.V6.vlutvwh.oracc.128B", "vlut16", "q6_wh_vlut16or_whvbvhr", "__builtin_HEXAGON_V6_vlutvwh_oracc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vlutvwh_oracc_128B(a0: i32x64, a1: i32x32, a2: i32x32, a3: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh.oracc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.hexagon.V6.vlutvwh.oracci.128B`, which becomes `vlut16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vlut16or_whvbvhi`
/// - In C: `__builtin_HEXAGON_V6_vlutvwh_oracci_128B`
#[doc(alias("llvm.hexagon.V6.vlutvwh.oracci.128B", "vlut16", "q6_wh_vlut16or_whvbvhi", "__builtin_HEXAGON_V6_vlutvwh_oracci_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vlutvwh_oracci_128B<const IMM3: i32>(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "hexagon::V6_vlutvwh_oracci_128B: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwh.oracci.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.hexagon.V6.vlutvwhi.128B`, which becomes `vlut16`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wh_vlut16_vbvhi`
/// - In C: `__builtin_HEXAGON_V6_vlutvwhi_128B`
#[doc(alias("llvm.hexagon.V6.vlutvwhi.128B", "vlut16", "q6_wh_vlut16_vbvhi", "__builtin_HEXAGON_V6_vlutvwhi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vlutvwhi_128B<const IMM2: i32>(a0: i32x32, a1: i32x32) -> i32x64 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::V6_vlutvwhi_128B: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vlutvwhi.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.hexagon.V6.vmax.bf.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmax_bf_128B`
#[doc(alias("llvm.hexagon.V6.vmax.bf.128B", "vmax", "__builtin_HEXAGON_V6_vmax_bf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vmax_bf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmax.bf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmax.hf.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmax_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmax_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmax.hf.128B", "vmax", "q6_vhf_vmax_vhfvhf", "__builtin_HEXAGON_V6_vmax_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmax_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmax.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmax.sf.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vmax_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmax_sf_128B`
#[doc(alias("llvm.hexagon.V6.vmax.sf.128B", "vmax", "q6_vsf_vmax_vsfvsf", "__builtin_HEXAGON_V6_vmax_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmax_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmax.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxb.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vmax_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vmaxb_128B`
#[doc(alias("llvm.hexagon.V6.vmaxb.128B", "vmax", "q6_vb_vmax_vbvb", "__builtin_HEXAGON_V6_vmaxb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vmaxb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxh.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmax_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmaxh_128B`
#[doc(alias("llvm.hexagon.V6.vmaxh.128B", "vmax", "q6_vh_vmax_vhvh", "__builtin_HEXAGON_V6_vmaxh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmaxh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxub.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vmax_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vmaxub_128B`
#[doc(alias("llvm.hexagon.V6.vmaxub.128B", "vmax", "q6_vub_vmax_vubvub", "__builtin_HEXAGON_V6_vmaxub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmaxub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxuh.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vmax_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmaxuh_128B`
#[doc(alias("llvm.hexagon.V6.vmaxuh.128B", "vmax", "q6_vuh_vmax_vuhvuh", "__builtin_HEXAGON_V6_vmaxuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmaxuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmaxw.128B`, which becomes `vmax`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmax_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vmaxw_128B`
#[doc(alias("llvm.hexagon.V6.vmaxw.128B", "vmax", "q6_vw_vmax_vwvw", "__builtin_HEXAGON_V6_vmaxw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmaxw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmaxw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmerge.qf.128B`, which becomes `vmerge`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmerge_qf_128B`
#[doc(alias("llvm.hexagon.V6.vmerge.qf.128B", "vmerge", "__builtin_HEXAGON_V6_vmerge_qf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmerge_qf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmerge.qf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmin.bf.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmin_bf_128B`
#[doc(alias("llvm.hexagon.V6.vmin.bf.128B", "vmin", "__builtin_HEXAGON_V6_vmin_bf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vmin_bf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmin.bf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmin.hf.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmin_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmin_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmin.hf.128B", "vmin", "q6_vhf_vmin_vhfvhf", "__builtin_HEXAGON_V6_vmin_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmin_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmin.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmin.sf.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vmin_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmin_sf_128B`
#[doc(alias("llvm.hexagon.V6.vmin.sf.128B", "vmin", "q6_vsf_vmin_vsfvsf", "__builtin_HEXAGON_V6_vmin_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmin_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmin.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminb.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vmin_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vminb_128B`
#[doc(alias("llvm.hexagon.V6.vminb.128B", "vmin", "q6_vb_vmin_vbvb", "__builtin_HEXAGON_V6_vminb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vminb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminh.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmin_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vminh_128B`
#[doc(alias("llvm.hexagon.V6.vminh.128B", "vmin", "q6_vh_vmin_vhvh", "__builtin_HEXAGON_V6_vminh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vminh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminub.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vmin_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vminub_128B`
#[doc(alias("llvm.hexagon.V6.vminub.128B", "vmin", "q6_vub_vmin_vubvub", "__builtin_HEXAGON_V6_vminub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vminub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminuh.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vmin_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vminuh_128B`
#[doc(alias("llvm.hexagon.V6.vminuh.128B", "vmin", "q6_vuh_vmin_vuhvuh", "__builtin_HEXAGON_V6_vminuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vminuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vminw.128B`, which becomes `vmin`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmin_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vminw_128B`
#[doc(alias("llvm.hexagon.V6.vminw.128B", "vmin", "q6_vw_vmin_vwvw", "__builtin_HEXAGON_V6_vminw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vminw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vminw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpabus.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpa_wubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpabus_128B`
#[doc(alias("llvm.hexagon.V6.vmpabus.128B", "vmpa", "q6_wh_vmpa_wubrb", "__builtin_HEXAGON_V6_vmpabus_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpabus_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabus.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpabus.acc.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpaacc_whwubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpabus_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpabus.acc.128B", "vmpa", "q6_wh_vmpaacc_whwubrb", "__builtin_HEXAGON_V6_vmpabus_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpabus_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabus.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpabusv.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpa_wubwb`
/// - In C: `__builtin_HEXAGON_V6_vmpabusv_128B`
#[doc(alias("llvm.hexagon.V6.vmpabusv.128B", "vmpa", "q6_wh_vmpa_wubwb", "__builtin_HEXAGON_V6_vmpabusv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpabusv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabusv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpabuu.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_wh_vmpa_wubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpabuu_128B`
#[doc(alias("llvm.hexagon.V6.vmpabuu.128B", "vmpa", "q6_wh_vmpa_wubrub", "__builtin_HEXAGON_V6_vmpabuu_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpabuu_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabuu.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpabuu.acc.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_wh_vmpaacc_whwubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpabuu_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpabuu.acc.128B", "vmpa", "q6_wh_vmpaacc_whwubrub", "__builtin_HEXAGON_V6_vmpabuu_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpabuu_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabuu.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpabuuv.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpa_wubwub`
/// - In C: `__builtin_HEXAGON_V6_vmpabuuv_128B`
#[doc(alias("llvm.hexagon.V6.vmpabuuv.128B", "vmpa", "q6_wh_vmpa_wubwub", "__builtin_HEXAGON_V6_vmpabuuv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpabuuv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpabuuv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpahb.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpa_whrb`
/// - In C: `__builtin_HEXAGON_V6_vmpahb_128B`
#[doc(alias("llvm.hexagon.V6.vmpahb.128B", "vmpa", "q6_ww_vmpa_whrb", "__builtin_HEXAGON_V6_vmpahb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpahb_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpahb.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpahb.acc.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpaacc_wwwhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpahb_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpahb.acc.128B", "vmpa", "q6_ww_vmpaacc_wwwhrb", "__builtin_HEXAGON_V6_vmpahb_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpahb_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpahb.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpahhsat.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vmpahhsat_128B`
#[doc(alias("llvm.hexagon.V6.vmpahhsat.128B", "vmpa", "__builtin_HEXAGON_V6_vmpahhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpahhsat_128B(a0: i32x32, a1: i32x32, a2: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpahhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpauhb.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vmpa_wuhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpauhb_128B`
#[doc(alias("llvm.hexagon.V6.vmpauhb.128B", "vmpa", "q6_ww_vmpa_wuhrb", "__builtin_HEXAGON_V6_vmpauhb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vmpauhb_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpauhb.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpauhb.acc.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_ww_vmpaacc_wwwuhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpauhb_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpauhb.acc.128B", "vmpa", "q6_ww_vmpaacc_wwwuhrb", "__builtin_HEXAGON_V6_vmpauhb_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vmpauhb_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpauhb.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpauhuhsat.128B`, which becomes `vmpa`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vmpauhuhsat_128B`
#[doc(alias("llvm.hexagon.V6.vmpauhuhsat.128B", "vmpa", "__builtin_HEXAGON_V6_vmpauhuhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpauhuhsat_128B(a0: i32x32, a1: i32x32, a2: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpauhuhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpsuhuhsat.128B`, which becomes `vmps`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vmpsuhuhsat_128B`
#[doc(alias("llvm.hexagon.V6.vmpsuhuhsat.128B", "vmps", "__builtin_HEXAGON_V6_vmpsuhuhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpsuhuhsat_128B(a0: i32x32, a1: i32x32, a2: i64) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpsuhuhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i64) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.f8.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_f8_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.f8.128B", "vmpy", "__builtin_HEXAGON_V6_vmpy_hf_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vmpy_hf_f8_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.f8.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.f8.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_f8_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.f8.acc.128B", "vmpy", "__builtin_HEXAGON_V6_vmpy_hf_f8_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vmpy_hf_f8_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.f8.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.hf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.hf.128B", "vmpy", "q6_vhf_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_hf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vmpy_hf_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.hf.hf.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vmpyacc_vhfvhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_hf_hf_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.hf.hf.acc.128B", "vmpy", "q6_vhf_vmpyacc_vhfvhfvhf", "__builtin_HEXAGON_V6_vmpy_hf_hf_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vmpy_hf_hf_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.hf.hf.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf16.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vmpy_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf16.128B", "vmpy", "q6_vqf16_vmpy_vqf16vqf16", "__builtin_HEXAGON_V6_vmpy_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf16_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf16.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf16.hf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf16_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf16.hf.128B", "vmpy", "q6_vqf16_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_qf16_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf16_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf16.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf16.mix.hf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vmpy_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf16_mix_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf16.mix.hf.128B", "vmpy", "q6_vqf16_vmpy_vqf16vhf", "__builtin_HEXAGON_V6_vmpy_qf16_mix_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf16_mix_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf16.mix.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vmpy_vqf32vqf32`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.128B", "vmpy", "q6_vqf32_vmpy_vqf32vqf32", "__builtin_HEXAGON_V6_vmpy_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.hf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wqf32_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.hf.128B", "vmpy", "q6_wqf32_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_qf32_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_hf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.mix.hf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wqf32_vmpy_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_mix_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.mix.hf.128B", "vmpy", "q6_wqf32_vmpy_vqf16vhf", "__builtin_HEXAGON_V6_vmpy_qf32_mix_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_mix_hf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.mix.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.qf16.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wqf32_vmpy_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.qf16.128B", "vmpy", "q6_wqf32_vmpy_vqf16vqf16", "__builtin_HEXAGON_V6_vmpy_qf32_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_qf16_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.qf16.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.qf32.sf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vmpy_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_qf32_sf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.qf32.sf.128B", "vmpy", "q6_vqf32_vmpy_vsfvsf", "__builtin_HEXAGON_V6_vmpy_qf32_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vmpy_qf32_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.qf32.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.rt.hf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_rt_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.rt.hf.128B", "vmpy", "__builtin_HEXAGON_V6_vmpy_rt_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmpy_rt_hf_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.rt.hf.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpy.rt.qf16.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_rt_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.rt.qf16.128B", "vmpy", "__builtin_HEXAGON_V6_vmpy_rt_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmpy_rt_qf16_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.rt.qf16.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpy.rt.sf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv79`
/// - In C: `__builtin_HEXAGON_V6_vmpy_rt_sf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.rt.sf.128B", "vmpy", "__builtin_HEXAGON_V6_vmpy_rt_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv79")]
pub fn V6_vmpy_rt_sf_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.rt.sf.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.bf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_bf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.bf.128B", "vmpy", "__builtin_HEXAGON_V6_vmpy_sf_bf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vmpy_sf_bf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.bf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.bf.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_bf_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.bf.acc.128B", "vmpy", "__builtin_HEXAGON_V6_vmpy_sf_bf_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vmpy_sf_bf_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.bf.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.hf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vmpy_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.hf.128B", "vmpy", "q6_wsf_vmpy_vhfvhf", "__builtin_HEXAGON_V6_vmpy_sf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vmpy_sf_hf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.hf.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vmpyacc_wsfvhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_hf_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.hf.acc.128B", "vmpy", "q6_wsf_vmpyacc_wsfvhfvhf", "__builtin_HEXAGON_V6_vmpy_sf_hf_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vmpy_sf_hf_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.hf.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpy.sf.sf.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vmpy_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vmpy_sf_sf_128B`
#[doc(alias("llvm.hexagon.V6.vmpy.sf.sf.128B", "vmpy", "q6_vsf_vmpy_vsfvsf", "__builtin_HEXAGON_V6_vmpy_sf_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vmpy_sf_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpy.sf.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpybus.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpy_vubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpybus_128B`
#[doc(alias("llvm.hexagon.V6.vmpybus.128B", "vmpy", "q6_wh_vmpy_vubrb", "__builtin_HEXAGON_V6_vmpybus_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpybus_128B(a0: i32x32, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybus.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpybus.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpyacc_whvubrb`
/// - In C: `__builtin_HEXAGON_V6_vmpybus_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpybus.acc.128B", "vmpy", "q6_wh_vmpyacc_whvubrb", "__builtin_HEXAGON_V6_vmpybus_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpybus_acc_128B(a0: i32x64, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybus.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpybusv.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpy_vubvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybusv_128B`
#[doc(alias("llvm.hexagon.V6.vmpybusv.128B", "vmpy", "q6_wh_vmpy_vubvb", "__builtin_HEXAGON_V6_vmpybusv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpybusv_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybusv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpybusv.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpyacc_whvubvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybusv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpybusv.acc.128B", "vmpy", "q6_wh_vmpyacc_whvubvb", "__builtin_HEXAGON_V6_vmpybusv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpybusv_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybusv.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpybv.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpy_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybv_128B`
#[doc(alias("llvm.hexagon.V6.vmpybv.128B", "vmpy", "q6_wh_vmpy_vbvb", "__builtin_HEXAGON_V6_vmpybv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpybv_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpybv.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vmpyacc_whvbvb`
/// - In C: `__builtin_HEXAGON_V6_vmpybv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpybv.acc.128B", "vmpy", "q6_wh_vmpyacc_whvbvb", "__builtin_HEXAGON_V6_vmpybv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpybv_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpybv.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyewuh.128B`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpye_vwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyewuh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyewuh.128B", "vmpye", "q6_vw_vmpye_vwvuh", "__builtin_HEXAGON_V6_vmpyewuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyewuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyewuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyewuh.64.128B`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_w_vmpye_vwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyewuh_64_128B`
#[doc(alias("llvm.hexagon.V6.vmpyewuh.64.128B", "vmpye", "q6_w_vmpye_vwvuh", "__builtin_HEXAGON_V6_vmpyewuh_64_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vmpyewuh_64_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyewuh.64.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyh.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpy_vhrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyh.128B", "vmpy", "q6_ww_vmpy_vhrh", "__builtin_HEXAGON_V6_vmpyh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyh_128B(a0: i32x32, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyh.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyh.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyh.acc.128B", "vmpy", "q6_ww_vmpyacc_wwvhrh", "__builtin_HEXAGON_V6_vmpyh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpyh_acc_128B(a0: i32x64, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyh.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyhsat.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhrh_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhsat_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhsat.acc.128B", "vmpy", "q6_ww_vmpyacc_wwvhrh_sat", "__builtin_HEXAGON_V6_vmpyhsat_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhsat_acc_128B(a0: i32x64, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhsat.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyhsrs.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpy_vhrh_s1_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhsrs_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhsrs.128B", "vmpy", "q6_vh_vmpy_vhrh_s1_rnd_sat", "__builtin_HEXAGON_V6_vmpyhsrs_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhsrs_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhsrs.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyhss.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpy_vhrh_s1_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhss_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhss.128B", "vmpy", "q6_vh_vmpy_vhrh_s1_sat", "__builtin_HEXAGON_V6_vmpyhss_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhss_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhss.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyhus.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpy_vhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhus_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhus.128B", "vmpy", "q6_ww_vmpy_vhvuh", "__builtin_HEXAGON_V6_vmpyhus_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhus_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhus.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyhus.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhus_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhus.acc.128B", "vmpy", "q6_ww_vmpyacc_wwvhvuh", "__builtin_HEXAGON_V6_vmpyhus_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhus_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhus.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyhv.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpy_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhv_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhv.128B", "vmpy", "q6_ww_vmpy_vhvh", "__builtin_HEXAGON_V6_vmpyhv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhv_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyhv.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vmpyacc_wwvhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyhv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhv.acc.128B", "vmpy", "q6_ww_vmpyacc_wwvhvh", "__builtin_HEXAGON_V6_vmpyhv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhv_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhv.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyhvsrs.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpy_vhvh_s1_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyhvsrs_128B`
#[doc(alias("llvm.hexagon.V6.vmpyhvsrs.128B", "vmpy", "q6_vh_vmpy_vhvh_s1_rnd_sat", "__builtin_HEXAGON_V6_vmpyhvsrs_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyhvsrs_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyhvsrs.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyieoh.128B`, which becomes `vmpyieo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyieo_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyieoh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyieoh.128B", "vmpyieo", "q6_vw_vmpyieo_vhvh", "__builtin_HEXAGON_V6_vmpyieoh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyieoh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyieoh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyiewh.acc.128B`, which becomes `vmpyie`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyieacc_vwvwvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiewh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiewh.acc.128B", "vmpyie", "q6_vw_vmpyieacc_vwvwvh", "__builtin_HEXAGON_V6_vmpyiewh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiewh_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiewh.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyiewuh.128B`, which becomes `vmpyie`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyie_vwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiewuh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiewuh.128B", "vmpyie", "q6_vw_vmpyie_vwvuh", "__builtin_HEXAGON_V6_vmpyiewuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiewuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiewuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyiewuh.acc.128B`, which becomes `vmpyie`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyieacc_vwvwvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiewuh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiewuh.acc.128B", "vmpyie", "q6_vw_vmpyieacc_vwvwvuh", "__builtin_HEXAGON_V6_vmpyiewuh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiewuh_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiewuh.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyih.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyi_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyih_128B`
#[doc(alias("llvm.hexagon.V6.vmpyih.128B", "vmpyi", "q6_vh_vmpyi_vhvh", "__builtin_HEXAGON_V6_vmpyih_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyih_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyih.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyih.acc.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyiacc_vhvhvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyih_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyih.acc.128B", "vmpyi", "q6_vh_vmpyiacc_vhvhvh", "__builtin_HEXAGON_V6_vmpyih_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyih_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyih.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyihb.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyi_vhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyihb_128B`
#[doc(alias("llvm.hexagon.V6.vmpyihb.128B", "vmpyi", "q6_vh_vmpyi_vhrb", "__builtin_HEXAGON_V6_vmpyihb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyihb_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyihb.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyihb.acc.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vmpyiacc_vhvhrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyihb_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyihb.acc.128B", "vmpyi", "q6_vh_vmpyiacc_vhvhrb", "__builtin_HEXAGON_V6_vmpyihb_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyihb_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyihb.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyiowh.128B`, which becomes `vmpyio`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyio_vwvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiowh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiowh.128B", "vmpyio", "q6_vw_vmpyio_vwvh", "__builtin_HEXAGON_V6_vmpyiowh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiowh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiowh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyiwb.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyi_vwrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwb_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiwb.128B", "vmpyi", "q6_vw_vmpyi_vwrb", "__builtin_HEXAGON_V6_vmpyiwb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiwb_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwb.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyiwb.acc.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyiacc_vwvwrb`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwb_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiwb.acc.128B", "vmpyi", "q6_vw_vmpyiacc_vwvwrb", "__builtin_HEXAGON_V6_vmpyiwb_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiwb_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwb.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyiwh.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyi_vwrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiwh.128B", "vmpyi", "q6_vw_vmpyi_vwrh", "__builtin_HEXAGON_V6_vmpyiwh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiwh_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwh.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyiwh.acc.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyiacc_vwvwrh`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiwh.acc.128B", "vmpyi", "q6_vw_vmpyiacc_vwvwrh", "__builtin_HEXAGON_V6_vmpyiwh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyiwh_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwh.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyiwub.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vw_vmpyi_vwrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwub_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiwub.128B", "vmpyi", "q6_vw_vmpyi_vwrub", "__builtin_HEXAGON_V6_vmpyiwub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vmpyiwub_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwub.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyiwub.acc.128B`, which becomes `vmpyi`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vw_vmpyiacc_vwvwrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyiwub_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyiwub.acc.128B", "vmpyi", "q6_vw_vmpyiacc_vwvwrub", "__builtin_HEXAGON_V6_vmpyiwub_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vmpyiwub_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyiwub.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyowh.128B`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyo_vwvh_s1_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyowh.128B", "vmpyo", "q6_vw_vmpyo_vwvh_s1_sat", "__builtin_HEXAGON_V6_vmpyowh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyowh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.64.acc.128B`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_w_vmpyoacc_wvwvh`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_64_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyowh.64.acc.128B", "vmpyo", "q6_w_vmpyoacc_wvwvh", "__builtin_HEXAGON_V6_vmpyowh_64_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vmpyowh_64_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.64.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.rnd.128B`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyo_vwvh_s1_rnd_sat`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_rnd_128B`
#[doc(alias("llvm.hexagon.V6.vmpyowh.rnd.128B", "vmpyo", "q6_vw_vmpyo_vwvh_s1_rnd_sat", "__builtin_HEXAGON_V6_vmpyowh_rnd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyowh_rnd_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.rnd.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.rnd.sacc.128B`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyoacc_vwvwvh_s1_rnd_sat_shift`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_rnd_sacc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyowh.rnd.sacc.128B", "vmpyo", "q6_vw_vmpyoacc_vwvwvh_s1_rnd_sat_shift", "__builtin_HEXAGON_V6_vmpyowh_rnd_sacc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyowh_rnd_sacc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.rnd.sacc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyowh.sacc.128B`, which becomes `vmpyo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vmpyoacc_vwvwvh_s1_sat_shift`
/// - In C: `__builtin_HEXAGON_V6_vmpyowh_sacc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyowh.sacc.128B", "vmpyo", "q6_vw_vmpyoacc_vwvwvh_s1_sat_shift", "__builtin_HEXAGON_V6_vmpyowh_sacc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyowh_sacc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyowh.sacc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyss.parts.128B.v32i32`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
#[doc(alias("llvm.hexagon.V6.vmpyss.parts.128B.v32i32", "llvm.hexagon.V6.vmpyss.parts.128B", "vsplat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyss_parts_128B_v32i32(a0: i32x32, a1: i32x32) -> (i32x32, i32x32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, Simd<i32, 32>);
        link!("llvm.hexagon.V6.vmpyss.parts.128B.v32i32", fn(Simd<i32, 32>, Simd<i32, 32>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.hexagon.V6.vmpyub.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpy_vubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyub_128B`
#[doc(alias("llvm.hexagon.V6.vmpyub.128B", "vmpy", "q6_wuh_vmpy_vubrub", "__builtin_HEXAGON_V6_vmpyub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyub_128B(a0: i32x32, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyub.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyub.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpyacc_wuhvubrub`
/// - In C: `__builtin_HEXAGON_V6_vmpyub_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyub.acc.128B", "vmpy", "q6_wuh_vmpyacc_wuhvubrub", "__builtin_HEXAGON_V6_vmpyub_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyub_acc_128B(a0: i32x64, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyub.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyubv.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpy_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vmpyubv_128B`
#[doc(alias("llvm.hexagon.V6.vmpyubv.128B", "vmpy", "q6_wuh_vmpy_vubvub", "__builtin_HEXAGON_V6_vmpyubv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyubv_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyubv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyubv.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vmpyacc_wuhvubvub`
/// - In C: `__builtin_HEXAGON_V6_vmpyubv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyubv.acc.128B", "vmpy", "q6_wuh_vmpyacc_wuhvubvub", "__builtin_HEXAGON_V6_vmpyubv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyubv_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyubv.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyuh.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpy_vuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuh_128B`
#[doc(alias("llvm.hexagon.V6.vmpyuh.128B", "vmpy", "q6_wuw_vmpy_vuhruh", "__builtin_HEXAGON_V6_vmpyuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyuh_128B(a0: i32x32, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuh.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyuh.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpyacc_wuwvuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuh_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyuh.acc.128B", "vmpy", "q6_wuw_vmpyacc_wuwvuhruh", "__builtin_HEXAGON_V6_vmpyuh_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyuh_acc_128B(a0: i32x64, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuh.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyuhe.128B`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vmpye_vuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhe_128B`
#[doc(alias("llvm.hexagon.V6.vmpyuhe.128B", "vmpye", "q6_vuw_vmpye_vuhruh", "__builtin_HEXAGON_V6_vmpyuhe_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpyuhe_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhe.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vmpyuhe.acc.128B`, which becomes `vmpye`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vuw_vmpyeacc_vuwvuhruh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhe_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyuhe.acc.128B", "vmpye", "q6_vuw_vmpyeacc_vuwvuhruh", "__builtin_HEXAGON_V6_vmpyuhe_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vmpyuhe_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhe.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vmpyuhv.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpy_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhv_128B`
#[doc(alias("llvm.hexagon.V6.vmpyuhv.128B", "vmpy", "q6_wuw_vmpy_vuhvuh", "__builtin_HEXAGON_V6_vmpyuhv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyuhv_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyuhv.acc.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vmpyacc_wuwvuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vmpyuhv.acc.128B", "vmpy", "q6_wuw_vmpyacc_wuwvuhvuh", "__builtin_HEXAGON_V6_vmpyuhv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyuhv_acc_128B(a0: i32x64, a1: i32x32, a2: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhv.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vmpyuhvs.128B`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv69`
/// - In `core::arch`: `q6_vuh_vmpy_vuhvuh_rs16`
/// - In C: `__builtin_HEXAGON_V6_vmpyuhvs_128B`
#[doc(alias("llvm.hexagon.V6.vmpyuhvs.128B", "vmpy", "q6_vuh_vmpy_vuhvuh_rs16", "__builtin_HEXAGON_V6_vmpyuhvs_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv69")]
pub fn V6_vmpyuhvs_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vmpyuhvs.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vmpyus.parts.128B.v32i32`, which becomes `vsplat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
#[doc(alias("llvm.hexagon.V6.vmpyus.parts.128B.v32i32", "llvm.hexagon.V6.vmpyus.parts.128B", "vsplat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyus_parts_128B_v32i32(a0: i32x32, a1: i32x32) -> (i32x32, i32x32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, Simd<i32, 32>);
        link!("llvm.hexagon.V6.vmpyus.parts.128B.v32i32", fn(Simd<i32, 32>, Simd<i32, 32>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.hexagon.V6.vmpyuu.parts.128B.v32i32`, which becomes `vmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
#[doc(alias("llvm.hexagon.V6.vmpyuu.parts.128B.v32i32", "llvm.hexagon.V6.vmpyuu.parts.128B", "vmpy"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vmpyuu_parts_128B_v32i32(a0: i32x32, a1: i32x32) -> (i32x32, i32x32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 32>, Simd<i32, 32>);
        link!("llvm.hexagon.V6.vmpyuu.parts.128B.v32i32", fn(Simd<i32, 32>, Simd<i32, 32>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.hexagon.V6.vnavgb.128B`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vb_vnavg_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vnavgb_128B`
#[doc(alias("llvm.hexagon.V6.vnavgb.128B", "vnavg", "q6_vb_vnavg_vbvb", "__builtin_HEXAGON_V6_vnavgb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vnavgb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vnavgh.128B`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vnavg_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vnavgh_128B`
#[doc(alias("llvm.hexagon.V6.vnavgh.128B", "vnavg", "q6_vh_vnavg_vhvh", "__builtin_HEXAGON_V6_vnavgh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vnavgh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vnavgub.128B`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vnavg_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vnavgub_128B`
#[doc(alias("llvm.hexagon.V6.vnavgub.128B", "vnavg", "q6_vb_vnavg_vubvub", "__builtin_HEXAGON_V6_vnavgub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vnavgub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vnavgw.128B`, which becomes `vnavg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vnavg_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vnavgw_128B`
#[doc(alias("llvm.hexagon.V6.vnavgw.128B", "vnavg", "q6_vw_vnavg_vwvw", "__builtin_HEXAGON_V6_vnavgw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vnavgw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnavgw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vneg.qf16.hf.128B`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf16_hf_128B`
#[doc(alias("llvm.hexagon.V6.vneg.qf16.hf.128B", "vneg", "__builtin_HEXAGON_V6_vneg_qf16_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf16_hf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf16.hf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vneg.qf16.qf16.128B`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf16_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vneg.qf16.qf16.128B", "vneg", "__builtin_HEXAGON_V6_vneg_qf16_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf16_qf16_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf16.qf16.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vneg.qf32.qf32.128B`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf32_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vneg.qf32.qf32.128B", "vneg", "__builtin_HEXAGON_V6_vneg_qf32_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf32_qf32_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf32.qf32.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vneg.qf32.sf.128B`, which becomes `vneg`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vneg_qf32_sf_128B`
#[doc(alias("llvm.hexagon.V6.vneg.qf32.sf.128B", "vneg", "__builtin_HEXAGON_V6_vneg_qf32_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vneg_qf32_sf_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vneg.qf32.sf.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vnormamth.128B`, which becomes `vnormamt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vnormamt_vh`
/// - In C: `__builtin_HEXAGON_V6_vnormamth_128B`
#[doc(alias("llvm.hexagon.V6.vnormamth.128B", "vnormamt", "q6_vh_vnormamt_vh", "__builtin_HEXAGON_V6_vnormamth_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vnormamth_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnormamth.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vnormamtw.128B`, which becomes `vnormamt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vnormamt_vw`
/// - In C: `__builtin_HEXAGON_V6_vnormamtw_128B`
#[doc(alias("llvm.hexagon.V6.vnormamtw.128B", "vnormamt", "q6_vw_vnormamt_vw", "__builtin_HEXAGON_V6_vnormamtw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vnormamtw_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnormamtw.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vnot.128B`, which becomes `vnot`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vnot_v`
/// - In C: `__builtin_HEXAGON_V6_vnot_128B`
#[doc(alias("llvm.hexagon.V6.vnot.128B", "vnot", "q6_v_vnot_v", "__builtin_HEXAGON_V6_vnot_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vnot_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vnot.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vor.128B`, which becomes `vor`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vor_128B`
#[doc(alias("llvm.hexagon.V6.vor.128B", "vor", "__builtin_HEXAGON_V6_vor_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vor_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vor.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackeb.128B`, which becomes `vpacke`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vpacke_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vpackeb_128B`
#[doc(alias("llvm.hexagon.V6.vpackeb.128B", "vpacke", "q6_vb_vpacke_vhvh", "__builtin_HEXAGON_V6_vpackeb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackeb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackeb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackeh.128B`, which becomes `vpacke`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpacke_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vpackeh_128B`
#[doc(alias("llvm.hexagon.V6.vpackeh.128B", "vpacke", "q6_vh_vpacke_vwvw", "__builtin_HEXAGON_V6_vpackeh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackeh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackeh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackhb.sat.128B`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vpack_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackhb_sat_128B`
#[doc(alias("llvm.hexagon.V6.vpackhb.sat.128B", "vpack", "q6_vb_vpack_vhvh_sat", "__builtin_HEXAGON_V6_vpackhb_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackhb_sat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackhb.sat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackhub.sat.128B`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vpack_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackhub_sat_128B`
#[doc(alias("llvm.hexagon.V6.vpackhub.sat.128B", "vpack", "q6_vub_vpack_vhvh_sat", "__builtin_HEXAGON_V6_vpackhub_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackhub_sat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackhub.sat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackob.128B`, which becomes `vpacko`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vpacko_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vpackob_128B`
#[doc(alias("llvm.hexagon.V6.vpackob.128B", "vpacko", "q6_vb_vpacko_vhvh", "__builtin_HEXAGON_V6_vpackob_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackob_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackob.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackoh.128B`, which becomes `vpacko`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpacko_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vpackoh_128B`
#[doc(alias("llvm.hexagon.V6.vpackoh.128B", "vpacko", "q6_vh_vpacko_vwvw", "__builtin_HEXAGON_V6_vpackoh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackoh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackoh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackwh.sat.128B`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpack_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackwh_sat_128B`
#[doc(alias("llvm.hexagon.V6.vpackwh.sat.128B", "vpack", "q6_vh_vpack_vwvw_sat", "__builtin_HEXAGON_V6_vpackwh_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackwh_sat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackwh.sat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpackwuh.sat.128B`, which becomes `vpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vpack_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vpackwuh_sat_128B`
#[doc(alias("llvm.hexagon.V6.vpackwuh.sat.128B", "vpack", "q6_vuh_vpack_vwvw_sat", "__builtin_HEXAGON_V6_vpackwuh_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpackwuh_sat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpackwuh.sat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vpopcounth.128B`, which becomes `vpopcount`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vpopcount_vh`
/// - In C: `__builtin_HEXAGON_V6_vpopcounth_128B`
#[doc(alias("llvm.hexagon.V6.vpopcounth.128B", "vpopcount", "q6_vh_vpopcount_vh", "__builtin_HEXAGON_V6_vpopcounth_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vpopcounth_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vpopcounth.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vrdelta.128B`, which becomes `vrdelta`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vrdelta_vv`
/// - In C: `__builtin_HEXAGON_V6_vrdelta_128B`
#[doc(alias("llvm.hexagon.V6.vrdelta.128B", "vrdelta", "q6_v_vrdelta_vv", "__builtin_HEXAGON_V6_vrdelta_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrdelta_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrdelta.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpybub.rtt.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpybub_rtt_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybub.rtt.128B", "vrmpy", "__builtin_HEXAGON_V6_vrmpybub_rtt_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vrmpybub_rtt_128B(a0: i32x32, a1: i64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybub.rtt.128B", fn(Simd<i32, 32>, i64) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpybub.rtt.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpybub_rtt_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybub.rtt.acc.128B", "vrmpy", "__builtin_HEXAGON_V6_vrmpybub_rtt_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vrmpybub_rtt_acc_128B(a0: i32x64, a1: i32x32, a2: i64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybub.rtt.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, i64) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpybus.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpy_vubrb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybus_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybus.128B", "vrmpy", "q6_vw_vrmpy_vubrb", "__builtin_HEXAGON_V6_vrmpybus_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybus_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybus.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpybus.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpyacc_vwvubrb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybus_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybus.acc.128B", "vrmpy", "q6_vw_vrmpyacc_vwvubrb", "__builtin_HEXAGON_V6_vrmpybus_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybus_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybus.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpybusi.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vrmpy_wubrbi`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusi_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybusi.128B", "vrmpy", "q6_ww_vrmpy_wubrbi", "__builtin_HEXAGON_V6_vrmpybusi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybusi_128B<const IMM2: i32>(a0: i32x64, a1: i32) -> i32x64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "hexagon::V6_vrmpybusi_128B: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusi.128B", fn(Simd<i32, 64>, i32, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vrmpybusi.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vrmpyacc_wwwubrbi`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusi_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybusi.acc.128B", "vrmpy", "q6_ww_vrmpyacc_wwwubrbi", "__builtin_HEXAGON_V6_vrmpybusi_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybusi_acc_128B<const IMM3: i32>(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "hexagon::V6_vrmpybusi_acc_128B: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusi.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.hexagon.V6.vrmpybusv.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpy_vubvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusv_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybusv.128B", "vrmpy", "q6_vw_vrmpy_vubvb", "__builtin_HEXAGON_V6_vrmpybusv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybusv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpybusv.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpyacc_vwvubvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybusv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybusv.acc.128B", "vrmpy", "q6_vw_vrmpyacc_vwvubvb", "__builtin_HEXAGON_V6_vrmpybusv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybusv_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybusv.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vrmpybv.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpy_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybv_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybv.128B", "vrmpy", "q6_vw_vrmpy_vbvb", "__builtin_HEXAGON_V6_vrmpybv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpybv.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vrmpyacc_vwvbvb`
/// - In C: `__builtin_HEXAGON_V6_vrmpybv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpybv.acc.128B", "vrmpy", "q6_vw_vrmpyacc_vwvbvb", "__builtin_HEXAGON_V6_vrmpybv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpybv_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpybv.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vrmpyub.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpy_vubrub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyub.128B", "vrmpy", "q6_vuw_vrmpy_vubrub", "__builtin_HEXAGON_V6_vrmpyub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpyub_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpyub.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpyacc_vuwvubrub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyub.acc.128B", "vrmpy", "q6_vuw_vrmpyacc_vuwvubrub", "__builtin_HEXAGON_V6_vrmpyub_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpyub_acc_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpyub.rtt.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub_rtt_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyub.rtt.128B", "vrmpy", "__builtin_HEXAGON_V6_vrmpyub_rtt_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vrmpyub_rtt_128B(a0: i32x32, a1: i64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub.rtt.128B", fn(Simd<i32, 32>, i64) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrmpyub.rtt.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In C: `__builtin_HEXAGON_V6_vrmpyub_rtt_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyub.rtt.acc.128B", "vrmpy", "__builtin_HEXAGON_V6_vrmpyub_rtt_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub fn V6_vrmpyub_rtt_acc_128B(a0: i32x64, a1: i32x32, a2: i64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyub.rtt.acc.128B", fn(Simd<i32, 64>, Simd<i32, 32>, i64) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vrmpyubi.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrmpy_wubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubi_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyubi.128B", "vrmpy", "q6_wuw_vrmpy_wubrubi", "__builtin_HEXAGON_V6_vrmpyubi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpyubi_128B<const IMM2: i32>(a0: i32x64, a1: i32) -> i32x64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "hexagon::V6_vrmpyubi_128B: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubi.128B", fn(Simd<i32, 64>, i32, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vrmpyubi.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrmpyacc_wuwwubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubi_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyubi.acc.128B", "vrmpy", "q6_wuw_vrmpyacc_wuwwubrubi", "__builtin_HEXAGON_V6_vrmpyubi_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpyubi_acc_128B<const IMM3: i32>(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "hexagon::V6_vrmpyubi_acc_128B: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubi.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.hexagon.V6.vrmpyubv.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpy_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubv_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyubv.128B", "vrmpy", "q6_vuw_vrmpy_vubvub", "__builtin_HEXAGON_V6_vrmpyubv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpyubv_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubv.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrmpyubv.acc.128B`, which becomes `vrmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuw_vrmpyacc_vuwvubvub`
/// - In C: `__builtin_HEXAGON_V6_vrmpyubv_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrmpyubv.acc.128B", "vrmpy", "q6_vuw_vrmpyacc_vuwvubvub", "__builtin_HEXAGON_V6_vrmpyubv_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrmpyubv_acc_128B(a0: i32x32, a1: i32x32, a2: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrmpyubv.acc.128B", fn(Simd<i32, 32>, Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.hexagon.V6.vror.128B`, which becomes `vror`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_v_vror_vr`
/// - In C: `__builtin_HEXAGON_V6_vror_128B`
#[doc(alias("llvm.hexagon.V6.vror.128B", "vror", "q6_v_vror_vr", "__builtin_HEXAGON_V6_vror_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vror_128B(a0: i32x32, a1: i32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vror.128B", fn(Simd<i32, 32>, i32) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vrotr.128B`, which becomes `vrotr`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv66`
/// - In `core::arch`: `q6_vuw_vrotr_vuwvuw`
/// - In C: `__builtin_HEXAGON_V6_vrotr_128B`
#[doc(alias("llvm.hexagon.V6.vrotr.128B", "vrotr", "q6_vuw_vrotr_vuwvuw", "__builtin_HEXAGON_V6_vrotr_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv66")]
pub fn V6_vrotr_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrotr.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundhb.128B`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vround_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundhb_128B`
#[doc(alias("llvm.hexagon.V6.vroundhb.128B", "vround", "q6_vb_vround_vhvh_sat", "__builtin_HEXAGON_V6_vroundhb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vroundhb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundhb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundhub.128B`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vround_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundhub_128B`
#[doc(alias("llvm.hexagon.V6.vroundhub.128B", "vround", "q6_vub_vround_vhvh_sat", "__builtin_HEXAGON_V6_vroundhub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vroundhub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundhub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrounduhub.128B`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vround_vuhvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vrounduhub_128B`
#[doc(alias("llvm.hexagon.V6.vrounduhub.128B", "vround", "q6_vub_vround_vuhvuh_sat", "__builtin_HEXAGON_V6_vrounduhub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vrounduhub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrounduhub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrounduwuh.128B`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vround_vuwvuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vrounduwuh_128B`
#[doc(alias("llvm.hexagon.V6.vrounduwuh.128B", "vround", "q6_vuh_vround_vuwvuw_sat", "__builtin_HEXAGON_V6_vrounduwuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vrounduwuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrounduwuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundwh.128B`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vround_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundwh_128B`
#[doc(alias("llvm.hexagon.V6.vroundwh.128B", "vround", "q6_vh_vround_vwvw_sat", "__builtin_HEXAGON_V6_vroundwh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vroundwh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundwh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vroundwuh.128B`, which becomes `vround`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vround_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vroundwuh_128B`
#[doc(alias("llvm.hexagon.V6.vroundwuh.128B", "vround", "q6_vuh_vround_vwvw_sat", "__builtin_HEXAGON_V6_vroundwuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vroundwuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vroundwuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vrsadubi.128B`, which becomes `vrsad`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrsad_wubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrsadubi_128B`
#[doc(alias("llvm.hexagon.V6.vrsadubi.128B", "vrsad", "q6_wuw_vrsad_wubrubi", "__builtin_HEXAGON_V6_vrsadubi_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrsadubi_128B<const IMM2: i32>(a0: i32x64, a1: i32) -> i32x64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "hexagon::V6_vrsadubi_128B: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrsadubi.128B", fn(Simd<i32, 64>, i32, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.hexagon.V6.vrsadubi.acc.128B`, which becomes `vrsad`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vrsadacc_wuwwubrubi`
/// - In C: `__builtin_HEXAGON_V6_vrsadubi_acc_128B`
#[doc(alias("llvm.hexagon.V6.vrsadubi.acc.128B", "vrsad", "q6_wuw_vrsadacc_wuwwubrubi", "__builtin_HEXAGON_V6_vrsadubi_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vrsadubi_acc_128B<const IMM3: i32>(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "hexagon::V6_vrsadubi_acc_128B: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vrsadubi.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.hexagon.V6.vsatdw.128B`, which becomes `vsatdw`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv66`
/// - In `core::arch`: `q6_vw_vsatdw_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vsatdw_128B`
#[doc(alias("llvm.hexagon.V6.vsatdw.128B", "vsatdw", "q6_vw_vsatdw_vwvw", "__builtin_HEXAGON_V6_vsatdw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv66")]
pub fn V6_vsatdw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsatdw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsathub.128B`, which becomes `vsat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vsat_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vsathub_128B`
#[doc(alias("llvm.hexagon.V6.vsathub.128B", "vsat", "q6_vub_vsat_vhvh", "__builtin_HEXAGON_V6_vsathub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsathub_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsathub.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsatuwuh.128B`, which becomes `vsat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuh_vsat_vuwvuw`
/// - In C: `__builtin_HEXAGON_V6_vsatuwuh_128B`
#[doc(alias("llvm.hexagon.V6.vsatuwuh.128B", "vsat", "q6_vuh_vsat_vuwvuw", "__builtin_HEXAGON_V6_vsatuwuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vsatuwuh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsatuwuh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsatwh.128B`, which becomes `vsat`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vsat_vwvw`
/// - In C: `__builtin_HEXAGON_V6_vsatwh_128B`
#[doc(alias("llvm.hexagon.V6.vsatwh.128B", "vsat", "q6_vh_vsat_vwvw", "__builtin_HEXAGON_V6_vsatwh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsatwh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsatwh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsb.128B`, which becomes `vsxt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsxt_vb`
/// - In C: `__builtin_HEXAGON_V6_vsb_128B`
#[doc(alias("llvm.hexagon.V6.vsb.128B", "vsxt", "q6_wh_vsxt_vb", "__builtin_HEXAGON_V6_vsb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsb_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsb.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vscattermh.128B`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatter_rmvhv`
/// - In C: `__builtin_HEXAGON_V6_vscattermh_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermh.128B", "vscatter", "q6_vscatter_rmvhv", "__builtin_HEXAGON_V6_vscattermh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermh_128B(a0: i32, a1: i32, a2: i32x32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermh.128B", fn(i32, i32, Simd<i32, 32>, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermh.add.128B`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatteracc_rmvhv`
/// - In C: `__builtin_HEXAGON_V6_vscattermh_add_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermh.add.128B", "vscatter", "q6_vscatteracc_rmvhv", "__builtin_HEXAGON_V6_vscattermh_add_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermh_add_128B(a0: i32, a1: i32, a2: i32x32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermh.add.128B", fn(i32, i32, Simd<i32, 32>, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermhw.128B`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatter_rmwwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermhw_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermhw.128B", "vscatter", "q6_vscatter_rmwwv", "__builtin_HEXAGON_V6_vscattermhw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermhw_128B(a0: i32, a1: i32, a2: i32x64, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermhw.128B", fn(i32, i32, Simd<i32, 64>, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermhw.add.128B`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatteracc_rmwwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermhw_add_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermhw.add.128B", "vscatter", "q6_vscatteracc_rmwwv", "__builtin_HEXAGON_V6_vscattermhw_add_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermhw_add_128B(a0: i32, a1: i32, a2: i32x64, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermhw.add.128B", fn(i32, i32, Simd<i32, 64>, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermw.128B`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatter_rmvwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermw_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermw.128B", "vscatter", "q6_vscatter_rmvwv", "__builtin_HEXAGON_V6_vscattermw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermw_128B(a0: i32, a1: i32, a2: i32x32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermw.128B", fn(i32, i32, Simd<i32, 32>, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vscattermw.add.128B`, which becomes `vscatter`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv65`
/// - In `core::arch`: `q6_vscatteracc_rmvwv`
/// - In C: `__builtin_HEXAGON_V6_vscattermw_add_128B`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.V6.vscattermw.add.128B", "vscatter", "q6_vscatteracc_rmvwv", "__builtin_HEXAGON_V6_vscattermw_add_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv65")]
pub unsafe fn V6_vscattermw_add_128B(a0: i32, a1: i32, a2: i32x32, a3: i32x32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.V6.vscattermw.add.128B", fn(i32, i32, Simd<i32, 32>, Simd<i32, 32>) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3))
    }
}

/// `llvm.hexagon.V6.vsh.128B`, which becomes `vsxt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsxt_vh`
/// - In C: `__builtin_HEXAGON_V6_vsh_128B`
#[doc(alias("llvm.hexagon.V6.vsh.128B", "vsxt", "q6_ww_vsxt_vh", "__builtin_HEXAGON_V6_vsh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsh_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsh.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vshufeh.128B`, which becomes `vshuffe`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vshuffe_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vshufeh_128B`
#[doc(alias("llvm.hexagon.V6.vshufeh.128B", "vshuffe", "q6_vh_vshuffe_vhvh", "__builtin_HEXAGON_V6_vshufeh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshufeh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufeh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshuffb.128B`, which becomes `vshuff`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vshuff_vb`
/// - In C: `__builtin_HEXAGON_V6_vshuffb_128B`
#[doc(alias("llvm.hexagon.V6.vshuffb.128B", "vshuff", "q6_vb_vshuff_vb", "__builtin_HEXAGON_V6_vshuffb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshuffb_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffb.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vshuffeb.128B`, which becomes `vshuffe`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vshuffe_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vshuffeb_128B`
#[doc(alias("llvm.hexagon.V6.vshuffeb.128B", "vshuffe", "q6_vb_vshuffe_vbvb", "__builtin_HEXAGON_V6_vshuffeb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshuffeb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffeb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshuffh.128B`, which becomes `vshuff`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vshuff_vh`
/// - In C: `__builtin_HEXAGON_V6_vshuffh_128B`
#[doc(alias("llvm.hexagon.V6.vshuffh.128B", "vshuff", "q6_vh_vshuff_vh", "__builtin_HEXAGON_V6_vshuffh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshuffh_128B(a0: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffh.128B", fn(Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vshuffob.128B`, which becomes `vshuffo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vshuffo_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vshuffob_128B`
#[doc(alias("llvm.hexagon.V6.vshuffob.128B", "vshuffo", "q6_vb_vshuffo_vbvb", "__builtin_HEXAGON_V6_vshuffob_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshuffob_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffob.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshuffvdd.128B`, which becomes `vshuff`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_w_vshuff_vvr`
/// - In C: `__builtin_HEXAGON_V6_vshuffvdd_128B`
#[doc(alias("llvm.hexagon.V6.vshuffvdd.128B", "vshuff", "q6_w_vshuff_vvr", "__builtin_HEXAGON_V6_vshuffvdd_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshuffvdd_128B(a0: i32x32, a1: i32x32, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshuffvdd.128B", fn(Simd<i32, 32>, Simd<i32, 32>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vshufoeb.128B`, which becomes `vshuffoe`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wb_vshuffoe_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vshufoeb_128B`
#[doc(alias("llvm.hexagon.V6.vshufoeb.128B", "vshuffoe", "q6_wb_vshuffoe_vbvb", "__builtin_HEXAGON_V6_vshufoeb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshufoeb_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufoeb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshufoeh.128B`, which becomes `vshuffoe`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vshuffoe_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vshufoeh_128B`
#[doc(alias("llvm.hexagon.V6.vshufoeh.128B", "vshuffoe", "q6_wh_vshuffoe_vhvh", "__builtin_HEXAGON_V6_vshufoeh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshufoeh_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufoeh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vshufoh.128B`, which becomes `vshuffo`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vshuffo_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vshufoh_128B`
#[doc(alias("llvm.hexagon.V6.vshufoh.128B", "vshuffo", "q6_vh_vshuffo_vhvh", "__builtin_HEXAGON_V6_vshufoh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vshufoh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vshufoh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vsub_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf_128B`
#[doc(alias("llvm.hexagon.V6.vsub.hf.128B", "vsub", "q6_vqf16_vsub_vhfvhf", "__builtin_HEXAGON_V6_vsub_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf.f8.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv79`
/// - The build must be for: `v79`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf_f8_128B`
#[doc(alias("llvm.hexagon.V6.vsub.hf.f8.128B", "vsub", "__builtin_HEXAGON_V6_vsub_hf_f8_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv79")]
pub fn V6_vsub_hf_f8_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf.f8.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf.hf.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vhf_vsub_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vsub.hf.hf.128B", "vsub", "q6_vhf_vsub_vhfvhf", "__builtin_HEXAGON_V6_vsub_hf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vsub_hf_hf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.hf.mix.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vsub_hf_mix_128B`
#[doc(alias("llvm.hexagon.V6.vsub.hf.mix.128B", "vsub", "__builtin_HEXAGON_V6_vsub_hf_mix_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vsub_hf_mix_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.hf.mix.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf16.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vsub_vqf16vqf16`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf16_128B`
#[doc(alias("llvm.hexagon.V6.vsub.qf16.128B", "vsub", "q6_vqf16_vsub_vqf16vqf16", "__builtin_HEXAGON_V6_vsub_qf16_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf16_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf16.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf16.mix.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf16_vsub_vqf16vhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf16_mix_128B`
#[doc(alias("llvm.hexagon.V6.vsub.qf16.mix.128B", "vsub", "q6_vqf16_vsub_vqf16vhf", "__builtin_HEXAGON_V6_vsub_qf16_mix_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf16_mix_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf16.mix.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf32.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vsub_vqf32vqf32`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf32_128B`
#[doc(alias("llvm.hexagon.V6.vsub.qf32.128B", "vsub", "q6_vqf32_vsub_vqf32vqf32", "__builtin_HEXAGON_V6_vsub_qf32_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf32_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf32.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.qf32.mix.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vsub_vqf32vsf`
/// - In C: `__builtin_HEXAGON_V6_vsub_qf32_mix_128B`
#[doc(alias("llvm.hexagon.V6.vsub.qf32.mix.128B", "vsub", "q6_vqf32_vsub_vqf32vsf", "__builtin_HEXAGON_V6_vsub_qf32_mix_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_qf32_mix_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.qf32.mix.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vqf32_vsub_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_128B`
#[doc(alias("llvm.hexagon.V6.vsub.sf.128B", "vsub", "q6_vqf32_vsub_vsfvsf", "__builtin_HEXAGON_V6_vsub_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60,hvxv68")]
pub fn V6_vsub_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.bf.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv73`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_bf_128B`
#[doc(alias("llvm.hexagon.V6.vsub.sf.bf.128B", "vsub", "__builtin_HEXAGON_V6_vsub_sf_bf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv73")]
pub fn V6_vsub_sf_bf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.bf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.hf.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_wsf_vsub_vhfvhf`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_hf_128B`
#[doc(alias("llvm.hexagon.V6.vsub.sf.hf.128B", "vsub", "q6_wsf_vsub_vhfvhf", "__builtin_HEXAGON_V6_vsub_sf_hf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vsub_sf_hf_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.hf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.mix.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvx-qfloat`, `hvxv60`
/// - The build must be for: `hvxv81`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_mix_128B`
#[doc(alias("llvm.hexagon.V6.vsub.sf.mix.128B", "vsub", "__builtin_HEXAGON_V6_vsub_sf_mix_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvx-qfloat,hvxv60")]
pub fn V6_vsub_sf_mix_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.mix.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsub.sf.sf.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv68`
/// - In `core::arch`: `q6_vsf_vsub_vsfvsf`
/// - In C: `__builtin_HEXAGON_V6_vsub_sf_sf_128B`
#[doc(alias("llvm.hexagon.V6.vsub.sf.sf.128B", "vsub", "q6_vsf_vsub_vsfvsf", "__builtin_HEXAGON_V6_vsub_sf_sf_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv68")]
pub fn V6_vsub_sf_sf_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsub.sf.sf.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubb.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vb_vsub_vbvb`
/// - In C: `__builtin_HEXAGON_V6_vsubb_128B`
#[doc(alias("llvm.hexagon.V6.vsubb.128B", "vsub", "q6_vb_vsub_vbvb", "__builtin_HEXAGON_V6_vsubb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubb_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubb.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubb.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wb_vsub_wbwb`
/// - In C: `__builtin_HEXAGON_V6_vsubb_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubb.dv.128B", "vsub", "q6_wb_vsub_wbwb", "__builtin_HEXAGON_V6_vsubb_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubb_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubb.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubbsat.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vb_vsub_vbvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubbsat_128B`
#[doc(alias("llvm.hexagon.V6.vsubbsat.128B", "vsub", "q6_vb_vsub_vbvb_sat", "__builtin_HEXAGON_V6_vsubbsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vsubbsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubbsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubbsat.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wb_vsub_wbwb_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubbsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubbsat.dv.128B", "vsub", "q6_wb_vsub_wbwb_sat", "__builtin_HEXAGON_V6_vsubbsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vsubbsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubbsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubh.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vsub_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vsubh_128B`
#[doc(alias("llvm.hexagon.V6.vsubh.128B", "vsub", "q6_vh_vsub_vhvh", "__builtin_HEXAGON_V6_vsubh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubh_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubh.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsub_whwh`
/// - In C: `__builtin_HEXAGON_V6_vsubh_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubh.dv.128B", "vsub", "q6_wh_vsub_whwh", "__builtin_HEXAGON_V6_vsubh_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubh_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubh.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubhsat.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vh_vsub_vhvh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubhsat_128B`
#[doc(alias("llvm.hexagon.V6.vsubhsat.128B", "vsub", "q6_vh_vsub_vhvh_sat", "__builtin_HEXAGON_V6_vsubhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubhsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubhsat.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsub_whwh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubhsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubhsat.dv.128B", "vsub", "q6_wh_vsub_whwh_sat", "__builtin_HEXAGON_V6_vsubhsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubhsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubhsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubhw.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_vhvh`
/// - In C: `__builtin_HEXAGON_V6_vsubhw_128B`
#[doc(alias("llvm.hexagon.V6.vsubhw.128B", "vsub", "q6_ww_vsub_vhvh", "__builtin_HEXAGON_V6_vsubhw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubhw_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubhw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsububh.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vsub_vubvub`
/// - In C: `__builtin_HEXAGON_V6_vsububh_128B`
#[doc(alias("llvm.hexagon.V6.vsububh.128B", "vsub", "q6_wh_vsub_vubvub", "__builtin_HEXAGON_V6_vsububh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsububh_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsububh.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsububsat.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vub_vsub_vubvub_sat`
/// - In C: `__builtin_HEXAGON_V6_vsububsat_128B`
#[doc(alias("llvm.hexagon.V6.vsububsat.128B", "vsub", "q6_vub_vsub_vubvub_sat", "__builtin_HEXAGON_V6_vsububsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsububsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsububsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsububsat.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wub_vsub_wubwub_sat`
/// - In C: `__builtin_HEXAGON_V6_vsububsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsububsat.dv.128B", "vsub", "q6_wub_vsub_wubwub_sat", "__builtin_HEXAGON_V6_vsububsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsububsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsububsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubububb.sat.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vub_vsub_vubvb_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubububb_sat_128B`
#[doc(alias("llvm.hexagon.V6.vsubububb.sat.128B", "vsub", "q6_vub_vsub_vubvb_sat", "__builtin_HEXAGON_V6_vsubububb_sat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vsubububb_sat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubububb.sat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuhsat.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vuh_vsub_vuhvuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuhsat_128B`
#[doc(alias("llvm.hexagon.V6.vsubuhsat.128B", "vsub", "q6_vuh_vsub_vuhvuh_sat", "__builtin_HEXAGON_V6_vsubuhsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubuhsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuhsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuhsat.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vsub_wuhwuh_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuhsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubuhsat.dv.128B", "vsub", "q6_wuh_vsub_wuhwuh_sat", "__builtin_HEXAGON_V6_vsubuhsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubuhsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuhsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuhw.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_vuhvuh`
/// - In C: `__builtin_HEXAGON_V6_vsubuhw_128B`
#[doc(alias("llvm.hexagon.V6.vsubuhw.128B", "vsub", "q6_ww_vsub_vuhvuh", "__builtin_HEXAGON_V6_vsubuhw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubuhw_128B(a0: i32x32, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuhw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuwsat.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_vuw_vsub_vuwvuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuwsat_128B`
#[doc(alias("llvm.hexagon.V6.vsubuwsat.128B", "vsub", "q6_vuw_vsub_vuwvuw_sat", "__builtin_HEXAGON_V6_vsubuwsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vsubuwsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuwsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubuwsat.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`, `hvxv62`
/// - In `core::arch`: `q6_wuw_vsub_wuwwuw_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubuwsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubuwsat.dv.128B", "vsub", "q6_wuw_vsub_wuwwuw_sat", "__builtin_HEXAGON_V6_vsubuwsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60,hvxv62")]
pub fn V6_vsubuwsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubuwsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubw.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vsubw_128B`
#[doc(alias("llvm.hexagon.V6.vsubw.128B", "vsub", "__builtin_HEXAGON_V6_vsubw_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubw_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubw.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubw.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_wwww`
/// - In C: `__builtin_HEXAGON_V6_vsubw_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubw.dv.128B", "vsub", "q6_ww_vsub_wwww", "__builtin_HEXAGON_V6_vsubw_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubw_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubw.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubwsat.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_vw_vsub_vwvw_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubwsat_128B`
#[doc(alias("llvm.hexagon.V6.vsubwsat.128B", "vsub", "q6_vw_vsub_vwvw_sat", "__builtin_HEXAGON_V6_vsubwsat_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubwsat_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubwsat.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vsubwsat.dv.128B`, which becomes `vsub`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vsub_wwww_sat`
/// - In C: `__builtin_HEXAGON_V6_vsubwsat_dv_128B`
#[doc(alias("llvm.hexagon.V6.vsubwsat.dv.128B", "vsub", "q6_ww_vsub_wwww_sat", "__builtin_HEXAGON_V6_vsubwsat_dv_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vsubwsat_dv_128B(a0: i32x64, a1: i32x64) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vsubwsat.dv.128B", fn(Simd<i32, 64>, Simd<i32, 64>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vtmpyb.128B`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpy_wbrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyb_128B`
#[doc(alias("llvm.hexagon.V6.vtmpyb.128B", "vtmpy", "q6_wh_vtmpy_wbrb", "__builtin_HEXAGON_V6_vtmpyb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vtmpyb_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyb.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vtmpyb.acc.128B`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpyacc_whwbrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyb_acc_128B`
#[doc(alias("llvm.hexagon.V6.vtmpyb.acc.128B", "vtmpy", "q6_wh_vtmpyacc_whwbrb", "__builtin_HEXAGON_V6_vtmpyb_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vtmpyb_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyb.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vtmpybus.128B`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpy_wubrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpybus_128B`
#[doc(alias("llvm.hexagon.V6.vtmpybus.128B", "vtmpy", "q6_wh_vtmpy_wubrb", "__builtin_HEXAGON_V6_vtmpybus_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vtmpybus_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpybus.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vtmpybus.acc.128B`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vtmpyacc_whwubrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpybus_acc_128B`
#[doc(alias("llvm.hexagon.V6.vtmpybus.acc.128B", "vtmpy", "q6_wh_vtmpyacc_whwubrb", "__builtin_HEXAGON_V6_vtmpybus_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vtmpybus_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpybus.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vtmpyhb.128B`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vtmpy_whrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyhb_128B`
#[doc(alias("llvm.hexagon.V6.vtmpyhb.128B", "vtmpy", "q6_ww_vtmpy_whrb", "__builtin_HEXAGON_V6_vtmpyhb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vtmpyhb_128B(a0: i32x64, a1: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyhb.128B", fn(Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.hexagon.V6.vtmpyhb.acc.128B`, which becomes `vtmpy`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vtmpyacc_wwwhrb`
/// - In C: `__builtin_HEXAGON_V6_vtmpyhb_acc_128B`
#[doc(alias("llvm.hexagon.V6.vtmpyhb.acc.128B", "vtmpy", "q6_ww_vtmpyacc_wwwhrb", "__builtin_HEXAGON_V6_vtmpyhb_acc_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vtmpyhb_acc_128B(a0: i32x64, a1: i32x64, a2: i32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vtmpyhb.acc.128B", fn(Simd<i32, 64>, Simd<i32, 64>, i32) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.hexagon.V6.vunpackb.128B`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vunpack_vb`
/// - In C: `__builtin_HEXAGON_V6_vunpackb_128B`
#[doc(alias("llvm.hexagon.V6.vunpackb.128B", "vunpack", "q6_wh_vunpack_vb", "__builtin_HEXAGON_V6_vunpackb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vunpackb_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackb.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vunpackh.128B`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vunpack_vh`
/// - In C: `__builtin_HEXAGON_V6_vunpackh_128B`
#[doc(alias("llvm.hexagon.V6.vunpackh.128B", "vunpack", "q6_ww_vunpack_vh", "__builtin_HEXAGON_V6_vunpackh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vunpackh_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackh.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vunpackob.128B`, which becomes `vunpacko`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wh_vunpackoor_whvb`
/// - In C: `__builtin_HEXAGON_V6_vunpackob_128B`
#[doc(alias("llvm.hexagon.V6.vunpackob.128B", "vunpacko", "q6_wh_vunpackoor_whvb", "__builtin_HEXAGON_V6_vunpackob_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vunpackob_128B(a0: i32x64, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackob.128B", fn(Simd<i32, 64>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vunpackoh.128B`, which becomes `vunpacko`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_ww_vunpackoor_wwvh`
/// - In C: `__builtin_HEXAGON_V6_vunpackoh_128B`
#[doc(alias("llvm.hexagon.V6.vunpackoh.128B", "vunpacko", "q6_ww_vunpackoor_wwvh", "__builtin_HEXAGON_V6_vunpackoh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vunpackoh_128B(a0: i32x64, a1: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackoh.128B", fn(Simd<i32, 64>, Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vunpackub.128B`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vunpack_vub`
/// - In C: `__builtin_HEXAGON_V6_vunpackub_128B`
#[doc(alias("llvm.hexagon.V6.vunpackub.128B", "vunpack", "q6_wuh_vunpack_vub", "__builtin_HEXAGON_V6_vunpackub_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vunpackub_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackub.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vunpackuh.128B`, which becomes `vunpack`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vunpack_vuh`
/// - In C: `__builtin_HEXAGON_V6_vunpackuh_128B`
#[doc(alias("llvm.hexagon.V6.vunpackuh.128B", "vunpack", "q6_wuw_vunpack_vuh", "__builtin_HEXAGON_V6_vunpackuh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vunpackuh_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vunpackuh.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vxor.128B`, which becomes `vxor`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In C: `__builtin_HEXAGON_V6_vxor_128B`
#[doc(alias("llvm.hexagon.V6.vxor.128B", "vxor", "__builtin_HEXAGON_V6_vxor_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vxor_128B(a0: i32x32, a1: i32x32) -> i32x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vxor.128B", fn(Simd<i32, 32>, Simd<i32, 32>) -> Simd<i32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.hexagon.V6.vzb.128B`, which becomes `vzxt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuh_vzxt_vub`
/// - In C: `__builtin_HEXAGON_V6_vzb_128B`
#[doc(alias("llvm.hexagon.V6.vzb.128B", "vzxt", "q6_wuh_vzxt_vub", "__builtin_HEXAGON_V6_vzb_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vzb_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vzb.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.hexagon.V6.vzh.128B`, which becomes `vzxt`. Needs `nightly`.
///
/// - Features: `hvx-length128b`, `hvxv60`
/// - In `core::arch`: `q6_wuw_vzxt_vuh`
/// - In C: `__builtin_HEXAGON_V6_vzh_128B`
#[doc(alias("llvm.hexagon.V6.vzh.128B", "vzxt", "q6_wuw_vzxt_vuh", "__builtin_HEXAGON_V6_vzh_128B"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "hvx-length128b,hvxv60")]
pub fn V6_vzh_128B(a0: i32x32) -> i32x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.V6.vzh.128B", fn(Simd<i32, 32>) -> Simd<i32, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}
