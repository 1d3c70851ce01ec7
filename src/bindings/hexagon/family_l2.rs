// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.L2.loadrb.pbr`, which becomes `memb`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrb.pbr", "memb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrb_pbr(a0: *const u8, a1: i32) -> (i32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *const u8);
        link!("llvm.hexagon.L2.loadrb.pbr", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrb.pci`, which becomes `memb`. Needs `nightly`.
///
/// - `IMM1`: -8 to 7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrb.pci", "memb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrb_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: *mut u8) -> (i32, *mut u8) {
    const { check(IMM1 >= -8 && IMM1 <= 7, "hexagon::L2_loadrb_pci: IMM1 must be -8 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadrb.pci", fn(*mut u8, i32, i32, *mut u8) -> Results);
        let r = intrinsic(a0, IMM1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrb.pcr`, which becomes `memb`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrb.pcr", "memb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrb_pcr(a0: *mut u8, a1: i32, a2: *mut u8) -> (i32, *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadrb.pcr", fn(*mut u8, i32, *mut u8) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrd.pbr`, which becomes `memd`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrd.pbr", "memd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrd_pbr(a0: *const u8, a1: i32) -> (i64, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, *const u8);
        link!("llvm.hexagon.L2.loadrd.pbr", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrd.pci`, which becomes `memd`. Needs `nightly`.
///
/// - `IMM1`: -64 to 56 in steps of 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrd.pci", "memd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrd_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: *mut u8) -> (i64, *mut u8) {
    const { check(IMM1 >= -64 && IMM1 <= 56 && IMM1.rem_euclid(8) == 0, "hexagon::L2_loadrd_pci: IMM1 must be -64 to 56 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, *mut u8);
        link!("llvm.hexagon.L2.loadrd.pci", fn(*mut u8, i32, i32, *mut u8) -> Results);
        let r = intrinsic(a0, IMM1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrd.pcr`, which becomes `memd`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrd.pcr", "memd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrd_pcr(a0: *mut u8, a1: i32, a2: *mut u8) -> (i64, *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, *mut u8);
        link!("llvm.hexagon.L2.loadrd.pcr", fn(*mut u8, i32, *mut u8) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrh.pbr`, which becomes `memh`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrh.pbr", "memh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrh_pbr(a0: *const u8, a1: i32) -> (i32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *const u8);
        link!("llvm.hexagon.L2.loadrh.pbr", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrh.pci`, which becomes `memh`. Needs `nightly`.
///
/// - `IMM1`: -16 to 14 in steps of 2
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrh.pci", "memh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrh_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: *mut u8) -> (i32, *mut u8) {
    const { check(IMM1 >= -16 && IMM1 <= 14 && IMM1.rem_euclid(2) == 0, "hexagon::L2_loadrh_pci: IMM1 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadrh.pci", fn(*mut u8, i32, i32, *mut u8) -> Results);
        let r = intrinsic(a0, IMM1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrh.pcr`, which becomes `memh`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrh.pcr", "memh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrh_pcr(a0: *mut u8, a1: i32, a2: *mut u8) -> (i32, *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadrh.pcr", fn(*mut u8, i32, *mut u8) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadri.pbr`, which becomes `memw`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadri.pbr", "memw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadri_pbr(a0: *const u8, a1: i32) -> (i32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *const u8);
        link!("llvm.hexagon.L2.loadri.pbr", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadri.pci`, which becomes `memw`. Needs `nightly`.
///
/// - `IMM1`: -32 to 28 in steps of 4
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadri.pci", "memw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadri_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: *mut u8) -> (i32, *mut u8) {
    const { check(IMM1 >= -32 && IMM1 <= 28 && IMM1.rem_euclid(4) == 0, "hexagon::L2_loadri_pci: IMM1 must be -32 to 28 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadri.pci", fn(*mut u8, i32, i32, *mut u8) -> Results);
        let r = intrinsic(a0, IMM1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadri.pcr`, which becomes `memw`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadri.pcr", "memw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadri_pcr(a0: *mut u8, a1: i32, a2: *mut u8) -> (i32, *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadri.pcr", fn(*mut u8, i32, *mut u8) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrub.pbr`, which becomes `memub`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrub.pbr", "memub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrub_pbr(a0: *const u8, a1: i32) -> (i32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *const u8);
        link!("llvm.hexagon.L2.loadrub.pbr", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrub.pci`, which becomes `memub`. Needs `nightly`.
///
/// - `IMM1`: -8 to 7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrub.pci", "memub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrub_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: *mut u8) -> (i32, *mut u8) {
    const { check(IMM1 >= -8 && IMM1 <= 7, "hexagon::L2_loadrub_pci: IMM1 must be -8 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadrub.pci", fn(*mut u8, i32, i32, *mut u8) -> Results);
        let r = intrinsic(a0, IMM1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadrub.pcr`, which becomes `memub`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadrub.pcr", "memub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadrub_pcr(a0: *mut u8, a1: i32, a2: *mut u8) -> (i32, *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadrub.pcr", fn(*mut u8, i32, *mut u8) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadruh.pbr`, which becomes `memuh`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadruh.pbr", "memuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadruh_pbr(a0: *const u8, a1: i32) -> (i32, *const u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *const u8);
        link!("llvm.hexagon.L2.loadruh.pbr", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadruh.pci`, which becomes `memuh`. Needs `nightly`.
///
/// - `IMM1`: -16 to 14 in steps of 2
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadruh.pci", "memuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadruh_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: *mut u8) -> (i32, *mut u8) {
    const { check(IMM1 >= -16 && IMM1 <= 14 && IMM1.rem_euclid(2) == 0, "hexagon::L2_loadruh_pci: IMM1 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadruh.pci", fn(*mut u8, i32, i32, *mut u8) -> Results);
        let r = intrinsic(a0, IMM1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadruh.pcr`, which becomes `memuh`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadruh.pcr", "memuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadruh_pcr(a0: *mut u8, a1: i32, a2: *mut u8) -> (i32, *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, *mut u8);
        link!("llvm.hexagon.L2.loadruh.pcr", fn(*mut u8, i32, *mut u8) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.hexagon.L2.loadw.locked`, which becomes `memw_locked`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_L2_loadw_locked`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L2.loadw.locked", "memw_locked", "__builtin_HEXAGON_L2_loadw_locked"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L2_loadw_locked(a0: *mut u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.L2.loadw.locked", fn(*mut u8) -> i32);
        intrinsic(a0)
    }
}
