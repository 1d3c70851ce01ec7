// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.S4.addaddi`, which becomes `add`. Needs `nightly`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_S4_addaddi`
#[doc(alias("llvm.hexagon.S4.addaddi", "add", "__builtin_HEXAGON_S4_addaddi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_addaddi<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.addaddi", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.addi.asl.ri`, which becomes `add`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_addi_asl_ri`
#[doc(alias("llvm.hexagon.S4.addi.asl.ri", "add", "__builtin_HEXAGON_S4_addi_asl_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_addi_asl_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_addi_asl_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_addi_asl_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.addi.asl.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.addi.lsr.ri`, which becomes `add`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_addi_lsr_ri`
#[doc(alias("llvm.hexagon.S4.addi.lsr.ri", "add", "__builtin_HEXAGON_S4_addi_lsr_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_addi_lsr_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_addi_lsr_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_addi_lsr_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.addi.lsr.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.andi.asl.ri`, which becomes `and`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_andi_asl_ri`
#[doc(alias("llvm.hexagon.S4.andi.asl.ri", "and", "__builtin_HEXAGON_S4_andi_asl_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_andi_asl_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_andi_asl_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_andi_asl_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.andi.asl.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.andi.lsr.ri`, which becomes `and`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_andi_lsr_ri`
#[doc(alias("llvm.hexagon.S4.andi.lsr.ri", "and", "__builtin_HEXAGON_S4_andi_lsr_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_andi_lsr_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_andi_lsr_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_andi_lsr_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.andi.lsr.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.clbaddi`, which becomes `add`. Needs `nightly`.
///
/// - `IMM1`: -32 to 31
/// - In C: `__builtin_HEXAGON_S4_clbaddi`
#[doc(alias("llvm.hexagon.S4.clbaddi", "add", "__builtin_HEXAGON_S4_clbaddi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_clbaddi<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= -32 && IMM1 <= 31, "hexagon::S4_clbaddi: IMM1 must be -32 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.clbaddi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S4.clbpaddi`, which becomes `add`. Needs `nightly`.
///
/// - `IMM1`: -32 to 31
/// - In C: `__builtin_HEXAGON_S4_clbpaddi`
#[doc(alias("llvm.hexagon.S4.clbpaddi", "add", "__builtin_HEXAGON_S4_clbpaddi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_clbpaddi<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= -32 && IMM1 <= 31, "hexagon::S4_clbpaddi: IMM1 must be -32 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.clbpaddi", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S4.clbpnorm`, which becomes `normamt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_clbpnorm`
#[doc(alias("llvm.hexagon.S4.clbpnorm", "normamt", "__builtin_HEXAGON_S4_clbpnorm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_clbpnorm(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.clbpnorm", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S4.extract`, which becomes `extract`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_extract`
#[doc(alias("llvm.hexagon.S4.extract", "extract", "__builtin_HEXAGON_S4_extract"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_extract<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S4_extract: IMM1 must be 0 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_extract: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.extract", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.hexagon.S4.extract.rp`, which becomes `extract`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_extract_rp`
#[doc(alias("llvm.hexagon.S4.extract.rp", "extract", "__builtin_HEXAGON_S4_extract_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_extract_rp(a0: i32, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.extract.rp", fn(i32, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.extractp`, which becomes `extract`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S4_extractp`
#[doc(alias("llvm.hexagon.S4.extractp", "extract", "__builtin_HEXAGON_S4_extractp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_extractp<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S4_extractp: IMM1 must be 0 to 63") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S4_extractp: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.extractp", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.hexagon.S4.extractp.rp`, which becomes `extract`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_extractp_rp`
#[doc(alias("llvm.hexagon.S4.extractp.rp", "extract", "__builtin_HEXAGON_S4_extractp_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_extractp_rp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.extractp.rp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.lsli`, which becomes `lsl`. Needs `nightly`.
///
/// - `IMM0`: -32 to 31
/// - In C: `__builtin_HEXAGON_S4_lsli`
#[doc(alias("llvm.hexagon.S4.lsli", "lsl", "__builtin_HEXAGON_S4_lsli"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_lsli<const IMM0: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= -32 && IMM0 <= 31, "hexagon::S4_lsli: IMM0 must be -32 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.lsli", fn(i32, i32) -> i32);
        intrinsic(IMM0, a1)
    }
}

/// `llvm.hexagon.S4.ntstbit.i`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_ntstbit_i`
#[doc(alias("llvm.hexagon.S4.ntstbit.i", "tstbit", "__builtin_HEXAGON_S4_ntstbit_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_ntstbit_i<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S4_ntstbit_i: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.ntstbit.i", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S4.ntstbit.r`, which becomes `tstbit`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_ntstbit_r`
#[doc(alias("llvm.hexagon.S4.ntstbit.r", "tstbit", "__builtin_HEXAGON_S4_ntstbit_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_ntstbit_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.ntstbit.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.or.andi`, which becomes `and`. Needs `nightly`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_S4_or_andi`
#[doc(alias("llvm.hexagon.S4.or.andi", "and", "__builtin_HEXAGON_S4_or_andi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_or_andi<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.or.andi", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.or.andix`, which becomes `or`. Needs `nightly`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_S4_or_andix`
#[doc(alias("llvm.hexagon.S4.or.andix", "or", "__builtin_HEXAGON_S4_or_andix"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_or_andix<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.or.andix", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.or.ori`, which becomes `or`. Needs `nightly`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_S4_or_ori`
#[doc(alias("llvm.hexagon.S4.or.ori", "or", "__builtin_HEXAGON_S4_or_ori"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_or_ori<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.or.ori", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.ori.asl.ri`, which becomes `or`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_ori_asl_ri`
#[doc(alias("llvm.hexagon.S4.ori.asl.ri", "or", "__builtin_HEXAGON_S4_ori_asl_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_ori_asl_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_ori_asl_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_ori_asl_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.ori.asl.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.ori.lsr.ri`, which becomes `or`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_ori_lsr_ri`
#[doc(alias("llvm.hexagon.S4.ori.lsr.ri", "or", "__builtin_HEXAGON_S4_ori_lsr_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_ori_lsr_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_ori_lsr_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_ori_lsr_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.ori.lsr.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.parity`, which becomes `parity`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_parity`
#[doc(alias("llvm.hexagon.S4.parity", "parity", "__builtin_HEXAGON_S4_parity"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_parity(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.parity", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.stored.locked`, which becomes `memd_locked`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_stored_locked`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S4.stored.locked", "memd_locked", "__builtin_HEXAGON_S4_stored_locked"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S4_stored_locked(a0: *mut u8, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S4.stored.locked", fn(*mut u8, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.subaddi`, which becomes `add`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_S4_subaddi`
#[doc(alias("llvm.hexagon.S4.subaddi", "add", "__builtin_HEXAGON_S4_subaddi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_subaddi<const IMM1: i32>(a0: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.subaddi", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, a2)
    }
}

/// `llvm.hexagon.S4.subi.asl.ri`, which becomes `sub`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_subi_asl_ri`
#[doc(alias("llvm.hexagon.S4.subi.asl.ri", "sub", "__builtin_HEXAGON_S4_subi_asl_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_subi_asl_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_subi_asl_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_subi_asl_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.subi.asl.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.subi.lsr.ri`, which becomes `sub`. Needs `nightly`.
///
/// - `IMM0`: 0 to 255
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S4_subi_lsr_ri`
#[doc(alias("llvm.hexagon.S4.subi.lsr.ri", "sub", "__builtin_HEXAGON_S4_subi_lsr_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_subi_lsr_ri<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 255, "hexagon::S4_subi_lsr_ri: IMM0 must be 0 to 255") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S4_subi_lsr_ri: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.subi.lsr.ri", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.vrcrotate`, which becomes `vrcrotate`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - In C: `__builtin_HEXAGON_S4_vrcrotate`
#[doc(alias("llvm.hexagon.S4.vrcrotate", "vrcrotate", "__builtin_HEXAGON_S4_vrcrotate"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vrcrotate<const IMM2: i32>(a0: i64, a1: i32) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "hexagon::S4_vrcrotate: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vrcrotate", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S4.vrcrotate.acc`, which becomes `vrcrotate`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - In C: `__builtin_HEXAGON_S4_vrcrotate_acc`
#[doc(alias("llvm.hexagon.S4.vrcrotate.acc", "vrcrotate", "__builtin_HEXAGON_S4_vrcrotate_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vrcrotate_acc<const IMM3: i32>(a0: i64, a1: i64, a2: i32) -> i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "hexagon::S4_vrcrotate_acc: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vrcrotate.acc", fn(i64, i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.S4.vxaddsubh`, which becomes `vxaddsubh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_vxaddsubh`
#[doc(alias("llvm.hexagon.S4.vxaddsubh", "vxaddsubh", "__builtin_HEXAGON_S4_vxaddsubh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vxaddsubh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vxaddsubh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.vxaddsubhr`, which becomes `vxaddsubh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_vxaddsubhr`
#[doc(alias("llvm.hexagon.S4.vxaddsubhr", "vxaddsubh", "__builtin_HEXAGON_S4_vxaddsubhr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vxaddsubhr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vxaddsubhr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.vxaddsubw`, which becomes `vxaddsubw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_vxaddsubw`
#[doc(alias("llvm.hexagon.S4.vxaddsubw", "vxaddsubw", "__builtin_HEXAGON_S4_vxaddsubw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vxaddsubw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vxaddsubw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.vxsubaddh`, which becomes `vxsubaddh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_vxsubaddh`
#[doc(alias("llvm.hexagon.S4.vxsubaddh", "vxsubaddh", "__builtin_HEXAGON_S4_vxsubaddh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vxsubaddh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vxsubaddh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.vxsubaddhr`, which becomes `vxsubaddh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_vxsubaddhr`
#[doc(alias("llvm.hexagon.S4.vxsubaddhr", "vxsubaddh", "__builtin_HEXAGON_S4_vxsubaddhr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vxsubaddhr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vxsubaddhr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S4.vxsubaddw`, which becomes `vxsubaddw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S4_vxsubaddw`
#[doc(alias("llvm.hexagon.S4.vxsubaddw", "vxsubaddw", "__builtin_HEXAGON_S4_vxsubaddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S4_vxsubaddw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S4.vxsubaddw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}
