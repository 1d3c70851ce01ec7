// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.addcarry.32`, which becomes `adc`.
///
/// - In `core::arch`: `_addcarry_u32`
#[doc(alias("llvm.x86.addcarry.32", "adc", "_addcarry_u32"))]
#[inline]
pub fn addcarry_32(a0: i8, a1: i32, a2: i32) -> (i8, i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = support::add_carry_32(a0, a1, a2); (r.0, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i8, i32);
        link!("llvm.x86.addcarry.32", fn(i8, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.x86.addcarry.64`, which becomes `adc`.
///
/// - Only on: x86_64
/// - In `core::arch`: `_addcarry_u64`
#[doc(alias("llvm.x86.addcarry.64", "adc", "_addcarry_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub fn addcarry_64(a0: i8, a1: i64, a2: i64) -> (i8, i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = support::add_carry_64(a0, a1, a2); (r.0, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i8, i64);
        link!("llvm.x86.addcarry.64", fn(i8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.x86.addcarry.u32`, which becomes `adc`.
///
/// - Needs `nightly` on: i686
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.addcarry.u32", "adc"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
pub unsafe fn addcarry_u32(a0: i8, a1: i32, a2: i32, a3: *mut u8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("add {1:l}, -1\nmov {1:e}, {2:e}\nadc {1:e}, {3:e}\nsetb {0:l}\nmov dword ptr [{4}], {1:e}", out(reg) r0, inout(reg) a0 as i32 => _, in(reg) a1, in(reg) a2, in(reg) a3, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.addcarry.u32", fn(i8, i32, i32, *mut u8) -> i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.x86.addcarry.u64`, which becomes `adc`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.addcarry.u64", "adc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn addcarry_u64(a0: i8, a1: i64, a2: i64, a3: *mut u8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("mov {5:e}, {1:e}\nadd {5:l}, -1\nmov {5:r}, {2:r}\nadc {5:r}, {3:r}\nsetb {0:l}\nmov qword ptr [{4}], {5:r}", out(reg) r0, in(reg) a0 as i32, in(reg) a1, in(reg) a2, in(reg) a3, out(reg) _, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.addcarry.u64", fn(i8, i64, i64, *mut u8) -> i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.x86.addcarryx.u32`, which becomes `adc`.
///
/// - Needs `nightly` on: i686
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.addcarryx.u32", "adc"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
pub unsafe fn addcarryx_u32(a0: i8, a1: i32, a2: i32, a3: *mut u8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("add {1:l}, -1\nmov {1:e}, {2:e}\nadc {1:e}, {3:e}\nsetb {0:l}\nmov dword ptr [{4}], {1:e}", out(reg) r0, inout(reg) a0 as i32 => _, in(reg) a1, in(reg) a2, in(reg) a3, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.addcarryx.u32", fn(i8, i32, i32, *mut u8) -> i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.x86.addcarryx.u64`, which becomes `adc`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.addcarryx.u64", "adc"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn addcarryx_u64(a0: i8, a1: i64, a2: i64, a3: *mut u8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("mov {5:e}, {1:e}\nadd {5:l}, -1\nmov {5:r}, {2:r}\nadc {5:r}, {3:r}\nsetb {0:l}\nmov qword ptr [{4}], {5:r}", out(reg) r0, in(reg) a0 as i32, in(reg) a1, in(reg) a2, in(reg) a3, out(reg) _, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.addcarryx.u64", fn(i8, i64, i64, *mut u8) -> i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.x86.bmi.bextr.32`, which becomes `bextr`.
///
/// - Features: `bmi1`
/// - In `core::arch`: `_bextr2_u32`
/// - In C: `__builtin_ia32_bextr_u32`
#[doc(alias("llvm.x86.bmi.bextr.32", "bextr", "_bextr2_u32", "__builtin_ia32_bextr_u32"))]
#[inline]
#[target_feature(enable = "bmi1")]
pub fn bmi_bextr_32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_bextr2_u32(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.bextr.32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.bmi.bextr.64`, which becomes `bextr`.
///
/// - Features: `bmi1`
/// - Only on: x86_64
/// - In `core::arch`: `_bextr2_u64`
/// - In C: `__builtin_ia32_bextr_u64`
#[doc(alias("llvm.x86.bmi.bextr.64", "bextr", "_bextr2_u64", "__builtin_ia32_bextr_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "bmi1")]
pub fn bmi_bextr_64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_bextr2_u64(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.bextr.64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.bmi.bzhi.32`, which becomes `bzhi`.
///
/// - Features: `bmi2`
/// - In `core::arch`: `_bzhi_u32`
/// - In C: `__builtin_ia32_bzhi_si`
#[doc(alias("llvm.x86.bmi.bzhi.32", "bzhi", "_bzhi_u32", "__builtin_ia32_bzhi_si"))]
#[inline]
#[target_feature(enable = "bmi2")]
pub fn bmi_bzhi_32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_bzhi_u32(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.bzhi.32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.bmi.bzhi.64`, which becomes `bzhi`.
///
/// - Features: `bmi2`
/// - Only on: x86_64
/// - In `core::arch`: `_bzhi_u64`
/// - In C: `__builtin_ia32_bzhi_di`
#[doc(alias("llvm.x86.bmi.bzhi.64", "bzhi", "_bzhi_u64", "__builtin_ia32_bzhi_di"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "bmi2")]
pub fn bmi_bzhi_64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_bzhi_u64(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.bzhi.64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.bmi.pdep.32`, which becomes `pdep`.
///
/// - Features: `bmi2`
/// - In `core::arch`: `_pdep_u32`
/// - In C: `__builtin_ia32_pdep_si`
#[doc(alias("llvm.x86.bmi.pdep.32", "pdep", "_pdep_u32", "__builtin_ia32_pdep_si"))]
#[inline]
#[target_feature(enable = "bmi2")]
pub fn bmi_pdep_32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_pdep_u32(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.pdep.32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.bmi.pdep.64`, which becomes `pdep`.
///
/// - Features: `bmi2`
/// - Only on: x86_64
/// - In `core::arch`: `_pdep_u64`
/// - In C: `__builtin_ia32_pdep_di`
#[doc(alias("llvm.x86.bmi.pdep.64", "pdep", "_pdep_u64", "__builtin_ia32_pdep_di"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "bmi2")]
pub fn bmi_pdep_64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_pdep_u64(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.pdep.64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.bmi.pext.32`, which becomes `pext`.
///
/// - Features: `bmi2`
/// - In `core::arch`: `_pext_u32`
/// - In C: `__builtin_ia32_pext_si`
#[doc(alias("llvm.x86.bmi.pext.32", "pext", "_pext_u32", "__builtin_ia32_pext_si"))]
#[inline]
#[target_feature(enable = "bmi2")]
pub fn bmi_pext_32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_pext_u32(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.pext.32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.bmi.pext.64`, which becomes `pext`.
///
/// - Features: `bmi2`
/// - Only on: x86_64
/// - In `core::arch`: `_pext_u64`
/// - In C: `__builtin_ia32_pext_di`
#[doc(alias("llvm.x86.bmi.pext.64", "pext", "_pext_u64", "__builtin_ia32_pext_di"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "bmi2")]
pub fn bmi_pext_64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_pext_u64(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.bmi.pext.64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.subborrow.32`, which becomes `sbb`.
///
/// - In `core::arch`: `_subborrow_u32`
#[doc(alias("llvm.x86.subborrow.32", "sbb", "_subborrow_u32"))]
#[inline]
pub fn subborrow_32(a0: i8, a1: i32, a2: i32) -> (i8, i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = support::sub_borrow_32(a0, a1, a2); (r.0, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i8, i32);
        link!("llvm.x86.subborrow.32", fn(i8, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.x86.subborrow.64`, which becomes `sbb`.
///
/// - Only on: x86_64
/// - In `core::arch`: `_subborrow_u64`
#[doc(alias("llvm.x86.subborrow.64", "sbb", "_subborrow_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub fn subborrow_64(a0: i8, a1: i64, a2: i64) -> (i8, i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = support::sub_borrow_64(a0, a1, a2); (r.0, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i8, i64);
        link!("llvm.x86.subborrow.64", fn(i8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.x86.subborrow.u32`, which becomes `sbb`.
///
/// - Needs `nightly` on: i686
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.subborrow.u32", "sbb"))]
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[inline]
pub unsafe fn subborrow_u32(a0: i8, a1: i32, a2: i32, a3: *mut u8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("add {1:l}, -1\nmov {1:e}, {2:e}\nsbb {1:e}, {3:e}\nsetb {0:l}\nmov dword ptr [{4}], {1:e}", out(reg) r0, inout(reg) a0 as i32 => _, in(reg) a1, in(reg) a2, in(reg) a3, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.subborrow.u32", fn(i8, i32, i32, *mut u8) -> i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.x86.subborrow.u64`, which becomes `sbb`.
///
/// - Only on: x86_64
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.subborrow.u64", "sbb"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
pub unsafe fn subborrow_u64(a0: i8, a1: i64, a2: i64, a3: *mut u8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0: i32;
        asm!("mov {5:e}, {1:e}\nadd {5:l}, -1\nmov {5:r}, {2:r}\nsbb {5:r}, {3:r}\nsetb {0:l}\nmov qword ptr [{4}], {5:r}", out(reg) r0, in(reg) a0 as i32, in(reg) a1, in(reg) a2, in(reg) a3, out(reg) _, options(nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.subborrow.u64", fn(i8, i64, i64, *mut u8) -> i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.x86.tbm.bextri.u32`, which becomes `bextr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Features: `tbm`
/// - In `core::arch`: `_bextri_u32`
/// - In C: `__builtin_ia32_bextri_u32`
#[doc(alias("llvm.x86.tbm.bextri.u32", "bextr", "_bextri_u32", "__builtin_ia32_bextri_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "tbm")]
pub fn tbm_bextri_u32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "x86::tbm_bextri_u32: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.tbm.bextri.u32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.x86.tbm.bextri.u64`, which becomes `bextr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Features: `tbm`
/// - Only on: x86_64
/// - In `core::arch`: `_bextri_u64`
/// - In C: `__builtin_ia32_bextri_u64`
#[doc(alias("llvm.x86.tbm.bextri.u64", "bextr", "_bextri_u64", "__builtin_ia32_bextri_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86_64")))]
#[inline]
#[target_feature(enable = "tbm")]
pub fn tbm_bextri_u64<const IMM1: i64>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "x86::tbm_bextri_u64: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.tbm.bextri.u64", fn(i64, i64) -> i64);
        intrinsic(a0, IMM1)
    }
}
