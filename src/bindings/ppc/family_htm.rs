// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.get.texasr`, which becomes `mfspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_get_texasr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.get.texasr", "mfspr", "__builtin_get_texasr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn get_texasr() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mfspr {0}, 130", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.get.texasr", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.ppc.get.texasru`, which becomes `mfspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_get_texasru`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.get.texasru", "mfspr", "__builtin_get_texasru"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn get_texasru() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mfspr {0}, 131", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.get.texasru", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.ppc.get.tfhar`, which becomes `mfspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_get_tfhar`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.get.tfhar", "mfspr", "__builtin_get_tfhar"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn get_tfhar() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mfspr {0}, 128", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.get.tfhar", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.ppc.get.tfiar`, which becomes `mfspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_get_tfiar`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.get.tfiar", "mfspr", "__builtin_get_tfiar"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn get_tfiar() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mfspr {0}, 129", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.get.tfiar", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.ppc.set.texasr`, which becomes `mtspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_set_texasr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.set.texasr", "mtspr", "__builtin_set_texasr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn set_texasr(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtspr 130, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.set.texasr", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.set.texasru`, which becomes `mtspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_set_texasru`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.set.texasru", "mtspr", "__builtin_set_texasru"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn set_texasru(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtspr 131, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.set.texasru", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.set.tfhar`, which becomes `mtspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_set_tfhar`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.set.tfhar", "mtspr", "__builtin_set_tfhar"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn set_tfhar(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtspr 128, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.set.tfhar", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.set.tfiar`, which becomes `mtspr`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_set_tfiar`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.set.tfiar", "mtspr", "__builtin_set_tfiar"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn set_tfiar(a0: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtspr 129, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.set.tfiar", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.tabort`, which becomes `tabort.`.
///
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tabort`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tabort", "tabort.", "__builtin_tabort"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tabort(a0: i32) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabort. {1}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabort. {1}\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tabort", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.tabortdc`, which becomes `tabortdc.`.
///
/// - `IMM0`: 0 to 31
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tabortdc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tabortdc", "tabortdc.", "__builtin_tabortdc"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tabortdc<const IMM0: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 31, "ppc::tabortdc: IMM0 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortdc. {I0}, {1}, {2}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, in(reg_nonzero) a2, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortdc. {I0}, {1}, {2}\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, in(reg_nonzero) a2, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tabortdc", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2)
    }
}

/// `llvm.ppc.tabortdci`, which becomes `tabortdci.`.
///
/// - `IMM0`: 0 to 31
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tabortdci`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tabortdci", "tabortdci.", "__builtin_tabortdci"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tabortdci<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 31, "ppc::tabortdci: IMM0 must be 0 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "ppc::tabortdci: IMM2 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortdci. {I0}, {1}, {I2}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, I0 = const IMM0, I2 = const IMM2, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortdci. {I0}, {1}, {I2}\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, I0 = const IMM0, I2 = const IMM2, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tabortdci", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.ppc.tabortwc`, which becomes `tabortwc.`.
///
/// - `IMM0`: 0 to 31
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tabortwc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tabortwc", "tabortwc.", "__builtin_tabortwc"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tabortwc<const IMM0: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 31, "ppc::tabortwc: IMM0 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortwc. {I0}, {1}, {2}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, in(reg_nonzero) a2, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortwc. {I0}, {1}, {2}\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, in(reg_nonzero) a2, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tabortwc", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2)
    }
}

/// `llvm.ppc.tabortwci`, which becomes `tabortwci.`.
///
/// - `IMM0`: 0 to 31
/// - `IMM2`: 0 to 31
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tabortwci`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tabortwci", "tabortwci.", "__builtin_tabortwci"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tabortwci<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 31, "ppc::tabortwci: IMM0 must be 0 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "ppc::tabortwci: IMM2 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortwci. {I0}, {1}, {I2}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, I0 = const IMM0, I2 = const IMM2, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tabortwci. {I0}, {1}, {I2}\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a1, I0 = const IMM0, I2 = const IMM2, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tabortwci", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.ppc.tbegin`, which becomes `tbegin.`.
///
/// - `IMM0`: 0 to 1
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tbegin`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tbegin", "tbegin.", "__builtin_tbegin"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tbegin<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "ppc::tbegin: IMM0 must be 0 to 1") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tbegin. {I0}\nmfocrf {0}, 128\nrlwinm {0}, {0}, 3, 31, 31\nxori {0}, {0}, 1", out(reg_nonzero) r0, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tbegin. {I0}\nmfcr {0}\nrlwinm {0}, {0}, 3, 31, 31\nxori {0}, {0}, 1", out(reg_nonzero) r0, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tbegin", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.tcheck`, which becomes `tcheck`.
///
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tcheck`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tcheck", "__builtin_tcheck"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tcheck() -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcheck %cr0\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tcheck %cr0\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tcheck", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.tend`, which becomes `tendall.`.
///
/// - `IMM0`: 0 to 1
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tend`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tend", "tendall.", "__builtin_tend"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tend<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "ppc::tend: IMM0 must be 0 to 1") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I0} == 0\ntend.\n.elseif {I0} == 1\ntendall.\n.endif\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I0} == 0\ntend.\n.elseif {I0} == 1\ntendall.\n.endif\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tend", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.tendall`, which becomes `tendall.`.
///
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tendall`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tendall", "tendall.", "__builtin_tendall"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tendall() -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tendall.\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tendall.\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tendall", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.trechkpt`, which becomes `trechkpt.`.
///
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_trechkpt`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.trechkpt", "trechkpt.", "__builtin_trechkpt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn trechkpt() -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("trechkpt.\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("trechkpt.\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.trechkpt", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.treclaim`, which becomes `treclaim.`.
///
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_treclaim`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.treclaim", "treclaim.", "__builtin_treclaim"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn treclaim(a0: i32) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("treclaim. {1}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("treclaim. {1}\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) a0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.treclaim", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.tresume`, which becomes `tresume.`.
///
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tresume`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tresume", "tresume.", "__builtin_tresume"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tresume() -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tresume.\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tresume.\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tresume", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.tsr`, which becomes `srwi`.
///
/// - `IMM0`: 0 to 1
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tsr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tsr", "srwi", "__builtin_tsr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tsr<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "ppc::tsr: IMM0 must be 0 to 1") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I0} == 0\ntsuspend.\n.elseif {I0} == 1\ntresume.\n.endif\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!(".if {I0} == 0\ntsuspend.\n.elseif {I0} == 1\ntresume.\n.endif\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, I0 = const IMM0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tsr", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.tsuspend`, which becomes `tsuspend.`.
///
/// - The CPU must also have: `htm`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_tsuspend`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.tsuspend", "tsuspend.", "__builtin_tsuspend"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tsuspend() -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tsuspend.\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("tsuspend.\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tsuspend", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.ttest`, which becomes `srwi`.
///
/// - The CPU must also have: `htm`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ttest`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.ttest", "srwi", "__builtin_ttest"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn ttest() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("li {0}, 0\ntabortwci. 0, {0}, 0\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "htm")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.ttest", fn() -> i64);
        intrinsic()
    }
}
