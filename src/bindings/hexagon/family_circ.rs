// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.circ.ldb`, which becomes `memb`. Needs `nightly`.
///
/// - `IMM3`: -8 to 7
/// - In C: `__builtin_circ_ldb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.ldb", "memb", "__builtin_circ_ldb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_ldb<const IMM3: i32>(a0: *mut u8, a1: *mut u8, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -8 && IMM3 <= 7, "hexagon::circ_ldb: IMM3 must be -8 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.ldb", fn(*mut u8, *mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.ldd`, which becomes `memd`. Needs `nightly`.
///
/// - `IMM3`: -64 to 56 in steps of 8
/// - In C: `__builtin_circ_ldd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.ldd", "memd", "__builtin_circ_ldd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_ldd<const IMM3: i32>(a0: *mut u8, a1: *mut u8, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -64 && IMM3 <= 56 && IMM3.rem_euclid(8) == 0, "hexagon::circ_ldd: IMM3 must be -64 to 56 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.ldd", fn(*mut u8, *mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.ldh`, which becomes `memh`. Needs `nightly`.
///
/// - `IMM3`: -16 to 14 in steps of 2
/// - In C: `__builtin_circ_ldh`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.ldh", "memh", "__builtin_circ_ldh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_ldh<const IMM3: i32>(a0: *mut u8, a1: *mut u8, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -16 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "hexagon::circ_ldh: IMM3 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.ldh", fn(*mut u8, *mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.ldub`, which becomes `memub`. Needs `nightly`.
///
/// - `IMM3`: -8 to 7
/// - In C: `__builtin_circ_ldub`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.ldub", "memub", "__builtin_circ_ldub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_ldub<const IMM3: i32>(a0: *mut u8, a1: *mut u8, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -8 && IMM3 <= 7, "hexagon::circ_ldub: IMM3 must be -8 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.ldub", fn(*mut u8, *mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.lduh`, which becomes `memuh`. Needs `nightly`.
///
/// - `IMM3`: -16 to 14 in steps of 2
/// - In C: `__builtin_circ_lduh`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.lduh", "memuh", "__builtin_circ_lduh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_lduh<const IMM3: i32>(a0: *mut u8, a1: *mut u8, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -16 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "hexagon::circ_lduh: IMM3 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.lduh", fn(*mut u8, *mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.ldw`, which becomes `memw`. Needs `nightly`.
///
/// - `IMM3`: -32 to 28 in steps of 4
/// - In C: `__builtin_circ_ldw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.ldw", "memw", "__builtin_circ_ldw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_ldw<const IMM3: i32>(a0: *mut u8, a1: *mut u8, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -32 && IMM3 <= 28 && IMM3.rem_euclid(4) == 0, "hexagon::circ_ldw: IMM3 must be -32 to 28 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.ldw", fn(*mut u8, *mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.stb`, which becomes `memb`. Needs `nightly`.
///
/// - `IMM3`: -8 to 7
/// - In C: `__builtin_circ_stb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.stb", "memb", "__builtin_circ_stb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_stb<const IMM3: i32>(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -8 && IMM3 <= 7, "hexagon::circ_stb: IMM3 must be -8 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.stb", fn(*mut u8, i32, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.std`, which becomes `memd`. Needs `nightly`.
///
/// - `IMM3`: -64 to 56 in steps of 8
/// - In C: `__builtin_circ_std`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.std", "memd", "__builtin_circ_std"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_std<const IMM3: i32>(a0: *mut u8, a1: i64, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -64 && IMM3 <= 56 && IMM3.rem_euclid(8) == 0, "hexagon::circ_std: IMM3 must be -64 to 56 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.std", fn(*mut u8, i64, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.sth`, which becomes `memh`. Needs `nightly`.
///
/// - `IMM3`: -16 to 14 in steps of 2
/// - In C: `__builtin_circ_sth`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.sth", "memh", "__builtin_circ_sth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_sth<const IMM3: i32>(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -16 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "hexagon::circ_sth: IMM3 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.sth", fn(*mut u8, i32, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.sthhi`, which becomes `memh`. Needs `nightly`.
///
/// - `IMM3`: -16 to 14 in steps of 2
/// - In C: `__builtin_circ_sthhi`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.sthhi", "memh", "__builtin_circ_sthhi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_sthhi<const IMM3: i32>(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -16 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "hexagon::circ_sthhi: IMM3 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.sthhi", fn(*mut u8, i32, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.hexagon.circ.stw`, which becomes `memw`. Needs `nightly`.
///
/// - `IMM3`: -32 to 28 in steps of 4
/// - In C: `__builtin_circ_stw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.circ.stw", "memw", "__builtin_circ_stw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn circ_stw<const IMM3: i32>(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    const { check(IMM3 >= -32 && IMM3 <= 28 && IMM3.rem_euclid(4) == 0, "hexagon::circ_stw: IMM3 must be -32 to 28 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.circ.stw", fn(*mut u8, i32, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2, IMM3)
    }
}
