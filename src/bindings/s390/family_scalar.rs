// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.s390.bdepg`, which becomes `bdepg`.
///
/// - Features: `miscellaneous-extensions-4`
/// - Stable from Rust: 1.93
/// - In C: `__builtin_s390_bdepg`
#[doc(alias("llvm.s390.bdepg", "__builtin_s390_bdepg"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.93"))]
#[inline]
#[target_feature(enable = "miscellaneous-extensions-4")]
pub fn bdepg(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("bdepg {0}, {1}, {2}", lateout(reg_addr) r0, in(reg_addr) a0, in(reg_addr) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.bdepg", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.bextg`, which becomes `bextg`.
///
/// - Features: `miscellaneous-extensions-4`
/// - Stable from Rust: 1.93
/// - In C: `__builtin_s390_bextg`
#[doc(alias("llvm.s390.bextg", "__builtin_s390_bextg"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.93"))]
#[inline]
#[target_feature(enable = "miscellaneous-extensions-4")]
pub fn bextg(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("bextg {0}, {1}, {2}", lateout(reg_addr) r0, in(reg_addr) a0, in(reg_addr) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.bextg", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.efpc`, which becomes `efpc`.
///
/// - In C: `__builtin_s390_efpc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.s390.efpc", "__builtin_s390_efpc"))]
#[inline]
pub unsafe fn efpc() -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("efpc {0}", lateout(reg_addr) r0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.efpc", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.s390.etnd`, which becomes `etnd`.
///
/// - The CPU must also have: `transactional-execution`
/// - In C: `__builtin_tx_nesting_depth`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.s390.etnd", "__builtin_tx_nesting_depth"))]
#[inline]
pub unsafe fn etnd() -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".machine push\n.machine z16\netnd {0}\n.machine pop", lateout(reg_addr) r0, options(nostack, preserves_flags));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.etnd", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.s390.lcbb`, which becomes `lcbb`.
///
/// - `IMM1`: 0 to 6
/// - Features: `vector`
/// - Stable from Rust: 1.93
/// - In C: `__builtin_s390_lcbb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.lcbb", "__builtin_s390_lcbb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(llvm_intrinsics_rust = "1.93", not(llvm_intrinsics_soft_float))))]
#[inline]
#[target_feature(enable = "vector")]
pub unsafe fn lcbb<const IMM1: i32>(a0: *const u8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 6, "s390::lcbb: IMM1 must be 0 to 6") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lcbb {0}, 0({1}), {I1}", lateout(reg_addr) r0, in(reg_addr) a0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.lcbb", fn(*const u8, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.s390.ntstg`, which becomes `ntstg`.
///
/// - The CPU must also have: `transactional-execution`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.s390.ntstg"))]
#[inline]
pub unsafe fn ntstg(a0: i64, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".machine push\n.machine z16\nntstg {0}, 0({1})\n.machine pop", in(reg_addr) a0, in(reg_addr) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.ntstg", fn(i64, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.ppa.txassist`, which becomes `ppa`.
///
/// - The CPU must also have: `processor-assist`, `transactional-execution`
/// - In C: `__builtin_tx_assist`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.s390.ppa.txassist", "ppa", "__builtin_tx_assist"))]
#[inline]
pub unsafe fn ppa_txassist(a0: i32) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "processor-assist", target_feature = "transactional-execution")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".machine push\n.machine z16\nppa {0}, 0, 1\n.machine pop", in(reg_addr) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "processor-assist", target_feature = "transactional-execution"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.ppa.txassist", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.s390.sfpc`, which becomes `sfpc`.
///
/// - In C: `__builtin_s390_sfpc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.s390.sfpc", "__builtin_s390_sfpc"))]
#[inline]
pub unsafe fn sfpc(a0: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("sfpc {0}", in(reg_addr) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.sfpc", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.s390.tabort`, which becomes `tabort`.
///
/// - The CPU must also have: `transactional-execution`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.s390.tabort"))]
#[inline]
pub unsafe fn tabort(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".machine push\n.machine z16\ntabort 0({0})\n.machine pop", in(reg_addr) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.tabort", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.s390.tbegin`, which becomes `tbegin`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Features: `transactional-execution`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.tbegin"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "transactional-execution")]
pub unsafe fn tbegin<const IMM1: i32>(a0: *mut u8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "s390::tbegin: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.tbegin", fn(*mut u8, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.s390.tbegin.nofloat`, which becomes `tbegin`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Features: `transactional-execution`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.tbegin.nofloat", "tbegin"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "transactional-execution")]
pub unsafe fn tbegin_nofloat<const IMM1: i32>(a0: *mut u8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "s390::tbegin_nofloat: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.tbegin.nofloat", fn(*mut u8, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.s390.tbeginc`, which becomes `tbeginc`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - Features: `transactional-execution`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.tbeginc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "transactional-execution")]
pub unsafe fn tbeginc<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "s390::tbeginc: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.tbeginc", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.s390.tdc.f32`, which becomes `tceb`.
///
/// - `IMM1`: 0 to 4095
#[doc(alias("llvm.s390.tdc.f32", "llvm.s390.tdc", "tceb"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
pub fn tdc_f32<const IMM1: i64>(a0: f32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 4095, "s390::tdc_f32: IMM1 must be 0 to 4095") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tceb {1}, {I1}\nipm {0}\nsrl {0}, 28", out(reg_addr) r0, in(freg) a0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.tdc.f32", fn(f32, i64) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.s390.tdc.f64`, which becomes `tcdb`.
///
/// - `IMM1`: 0 to 4095
#[doc(alias("llvm.s390.tdc.f64", "llvm.s390.tdc", "tcdb"))]
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[inline]
pub fn tdc_f64<const IMM1: i64>(a0: f64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 4095, "s390::tdc_f64: IMM1 must be 0 to 4095") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("tcdb {1}, {I1}\nipm {0}\nsrl {0}, 28", out(reg_addr) r0, in(freg) a0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.tdc.f64", fn(f64, i64) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.s390.tend`, which becomes `tend`.
///
/// - The CPU must also have: `transactional-execution`
/// - In C: `__builtin_tend`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.s390.tend", "__builtin_tend"))]
#[inline]
pub unsafe fn tend() -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".machine push\n.machine z16\ntend\nipm {0}\nsrl {0}, 28\n.machine pop", out(reg_addr) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "transactional-execution")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.tend", fn() -> i32);
        intrinsic()
    }
}
