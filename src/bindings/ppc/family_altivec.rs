// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.altivec.dss`, which becomes `dss`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_dss`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.dss", "dss", "__builtin_altivec_dss"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_dss<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_dss: IMM0 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dss {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.dss", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.altivec.dssall`, which becomes `dssall`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_dssall`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.dssall", "dssall", "__builtin_altivec_dssall"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_dssall() {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dssall", options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.dssall", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.altivec.dst`, which becomes `dst`.
///
/// - `IMM2`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_dst`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.dst", "dst", "__builtin_altivec_dst"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_dst<const IMM2: i32>(a0: *mut u8, a1: i32) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "ppc::altivec_dst: IMM2 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dst {0}, {1}, {I2}", in(reg_nonzero) a0, in(reg_nonzero) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.dst", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.altivec.dstst`, which becomes `dstst`.
///
/// - `IMM2`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_dstst`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.dstst", "dstst", "__builtin_altivec_dstst"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_dstst<const IMM2: i32>(a0: *mut u8, a1: i32) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "ppc::altivec_dstst: IMM2 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dstst {0}, {1}, {I2}", in(reg_nonzero) a0, in(reg_nonzero) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.dstst", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.altivec.dststt`, which becomes `dststt`.
///
/// - `IMM2`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_dststt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.dststt", "dststt", "__builtin_altivec_dststt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_dststt<const IMM2: i32>(a0: *mut u8, a1: i32) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "ppc::altivec_dststt: IMM2 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dststt {0}, {1}, {I2}", in(reg_nonzero) a0, in(reg_nonzero) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.dststt", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.altivec.dstt`, which becomes `dstt`.
///
/// - `IMM2`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_dstt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.dstt", "dstt", "__builtin_altivec_dstt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_dstt<const IMM2: i32>(a0: *mut u8, a1: i32) {
    const { check(IMM2 >= 0 && IMM2 <= 3, "ppc::altivec_dstt: IMM2 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dstt {0}, {1}, {I2}", in(reg_nonzero) a0, in(reg_nonzero) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.dstt", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.altivec.lvebx`, which becomes `lvebx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.lvebx", "lvebx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_lvebx(a0: *const u8) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvebx %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvebx %v2, 0, {0}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.lvebx", fn(*const u8) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.lvehx`, which becomes `lvehx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.lvehx", "lvehx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_lvehx(a0: *const u8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvehx %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvehx %v2, 0, {0}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.lvehx", fn(*const u8) -> Simd<i16, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.lvewx`, which becomes `lvewx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.lvewx", "lvewx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_lvewx(a0: *const u8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvewx %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvewx %v2, 0, {0}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.lvewx", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.lvsl`, which becomes `lvsl`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.lvsl", "lvsl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_lvsl(a0: *const u8) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvsl %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvsl %v2, 0, {0}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.lvsl", fn(*const u8) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.lvsr`, which becomes `lvsr`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.lvsr", "lvsr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_lvsr(a0: *const u8) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvsr %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvsr %v2, 0, {0}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.lvsr", fn(*const u8) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.lvx`, which becomes `lvx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.lvx", "lvx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_lvx(a0: *const u8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.lvx", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.lvxl`, which becomes `lvxl`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.lvxl", "lvxl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_lvxl(a0: *const u8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvxl %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvxl %v2, 0, {0}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.lvxl", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.mfvscr`, which becomes `mfvscr`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_mfvscr`
/// - In C: `__builtin_altivec_mfvscr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.mfvscr", "mfvscr", "vec_mfvscr", "__builtin_altivec_mfvscr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_mfvscr() -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("mfvscr %v2\nstvx %v2, 0, {0}", in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("mfvscr %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {0}", in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.mfvscr", fn() -> Simd<i16, 8>);
        transmute(intrinsic())
    }
}

/// `llvm.ppc.altivec.mtvscr`, which becomes `mtvscr`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_mtvscr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.mtvscr", "mtvscr", "__builtin_altivec_mtvscr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_mtvscr(a0: i32x4) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lvx %v2, 0, {0}\nmtvscr %v2", in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nmtvscr %v2", in(reg_nonzero) &support::Aligned(a0), out("f0") _, out("v2") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.mtvscr", fn(Simd<i32, 4>) -> ());
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.mtvsrbm`, which becomes `mtvsrbm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_mtvsrbm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.mtvsrbm", "mtvsrbm", "__builtin_altivec_mtvsrbm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_mtvsrbm(a0: i64) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("mtvsrbm %v2, {0}\nstxv %vs34, 0({1})", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.mtvsrbm", fn(i64) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.mtvsrdm`, which becomes `mtvsrdm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_mtvsrdm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.mtvsrdm", "mtvsrdm", "__builtin_altivec_mtvsrdm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_mtvsrdm(a0: i64) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("mtvsrdm %v2, {0}\nstxv %vs34, 0({1})", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.mtvsrdm", fn(i64) -> Simd<i64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.mtvsrhm`, which becomes `mtvsrhm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_mtvsrhm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.mtvsrhm", "mtvsrhm", "__builtin_altivec_mtvsrhm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_mtvsrhm(a0: i64) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("mtvsrhm %v2, {0}\nstxv %vs34, 0({1})", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.mtvsrhm", fn(i64) -> Simd<i16, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.mtvsrqm`, which becomes `mtvsrqm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_mtvsrqm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.mtvsrqm", "mtvsrqm", "__builtin_altivec_mtvsrqm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_mtvsrqm(a0: i64) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("mtvsrqm %v2, {0}\nstxv %vs34, 0({1})", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.mtvsrqm", fn(i64) -> Simd<i128, 1>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.mtvsrwm`, which becomes `mtvsrwm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_mtvsrwm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.mtvsrwm", "mtvsrwm", "__builtin_altivec_mtvsrwm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_mtvsrwm(a0: i64) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("mtvsrwm %v2, {0}\nstxv %vs34, 0({1})", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.mtvsrwm", fn(i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.altivec.stvebx`, which becomes `stvebx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.stvebx", "stvebx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_stvebx(a0: i8x16, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lvx %v2, 0, {0}\nstvebx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("v2") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nstvebx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, out("v2") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.stvebx", fn(Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.altivec.stvehx`, which becomes `stvehx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.stvehx", "stvehx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_stvehx(a0: i16x8, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lvx %v2, 0, {0}\nstvehx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("v2") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nstvehx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, out("v2") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.stvehx", fn(Simd<i16, 8>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.altivec.stvewx`, which becomes `stvewx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.stvewx", "stvewx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_stvewx(a0: i32x4, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lvx %v2, 0, {0}\nstvewx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("v2") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nstvewx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, out("v2") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.stvewx", fn(Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.altivec.stvx`, which becomes `stvx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.stvx", "stvx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_stvx(a0: i32x4, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lvx %v2, 0, {0}\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("v2") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, out("v2") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.stvx", fn(Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.altivec.stvxl`, which becomes `stvxl`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.stvxl", "stvxl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_stvxl(a0: i32x4, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lvx %v2, 0, {0}\nstvxl %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("v2") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nstvxl %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, out("v2") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.stvxl", fn(Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.altivec.vabsdub`, which becomes `vabsdub`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vabsdub`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vabsdub", "vabsdub", "__builtin_altivec_vabsdub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vabsdub(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvabsdub %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vabsdub", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vabsduh`, which becomes `vabsduh`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vabsduh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vabsduh", "vabsduh", "__builtin_altivec_vabsduh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vabsduh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvabsduh %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vabsduh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vabsduw`, which becomes `vabsduw`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vabsduw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vabsduw", "vabsduw", "__builtin_altivec_vabsduw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vabsduw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvabsduw %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vabsduw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vaddcuq`, which becomes `vaddcuq`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddcuq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddcuq", "vaddcuq", "__builtin_altivec_vaddcuq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddcuq(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvaddcuq %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvaddcuq %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vaddcuw`, which becomes `vaddcuw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddcuw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddcuw", "vaddcuw", "__builtin_altivec_vaddcuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddcuw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvaddcuw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvaddcuw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vaddcuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vaddecuq`, which becomes `vaddecuq`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddecuq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddecuq", "vaddecuq", "__builtin_altivec_vaddecuq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddecuq(a0: i128x1, a1: i128x1, a2: i128x1) -> i128x1 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nlxvw4x %vs36, 0, {2}\nvaddecuq %v2, %v2, %v3, %v4\nstxvw4x %vs34, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvaddecuq %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vaddeuqm`, which becomes `vaddeuqm`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddeuqm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddeuqm", "vaddeuqm", "__builtin_altivec_vaddeuqm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddeuqm(a0: i128x1, a1: i128x1, a2: i128x1) -> i128x1 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nlxvw4x %vs36, 0, {2}\nvaddeuqm %v2, %v2, %v3, %v4\nstxvw4x %vs34, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvaddeuqm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vaddsbs`, which becomes `vaddsbs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddsbs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddsbs", "vaddsbs", "__builtin_altivec_vaddsbs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddsbs(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvaddsbs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvaddsbs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vaddsbs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vaddshs`, which becomes `vaddshs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddshs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddshs", "vaddshs", "__builtin_altivec_vaddshs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddshs(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvaddshs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvaddshs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vaddshs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vaddsws`, which becomes `vaddsws`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddsws`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddsws", "vaddsws", "__builtin_altivec_vaddsws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddsws(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvaddsws %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvaddsws %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vaddsws", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vaddubs`, which becomes `vaddubs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vaddubs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vaddubs", "vaddubs", "__builtin_altivec_vaddubs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vaddubs(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvaddubs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvaddubs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vaddubs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vadduhs`, which becomes `vadduhs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vadduhs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vadduhs", "vadduhs", "__builtin_altivec_vadduhs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vadduhs(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvadduhs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvadduhs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vadduhs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vadduws`, which becomes `vadduws`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vadduws`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vadduws", "vadduws", "__builtin_altivec_vadduws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vadduws(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvadduws %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvadduws %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vadduws", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vavgsb`, which becomes `vavgsb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vavgsb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vavgsb", "vavgsb", "__builtin_altivec_vavgsb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vavgsb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvavgsb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvavgsb %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vavgsb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vavgsh`, which becomes `vavgsh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vavgsh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vavgsh", "vavgsh", "__builtin_altivec_vavgsh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vavgsh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvavgsh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvavgsh %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vavgsh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vavgsw`, which becomes `vavgsw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vavgsw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vavgsw", "vavgsw", "__builtin_altivec_vavgsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vavgsw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvavgsw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvavgsw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vavgsw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vavgub`, which becomes `vavgub`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vavgub`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vavgub", "vavgub", "__builtin_altivec_vavgub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vavgub(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvavgub %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvavgub %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vavgub", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vavguh`, which becomes `vavguh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vavguh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vavguh", "vavguh", "__builtin_altivec_vavguh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vavguh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvavguh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvavguh %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vavguh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vavguw`, which becomes `vavguw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vavguw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vavguw", "vavguw", "__builtin_altivec_vavguw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vavguw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvavguw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvavguw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vavguw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vbpermd`, which becomes `vbpermd`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vbpermd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vbpermd", "vbpermd", "__builtin_altivec_vbpermd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vbpermd(a0: i64x2, a1: i8x16) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvbpermd %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vbpermd", fn(Simd<i64, 2>, Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vbpermq`, which becomes `vbpermq`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vbpermq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vbpermq", "vbpermq", "__builtin_altivec_vbpermq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vbpermq(a0: i8x16, a1: i8x16) -> i64x2 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvbpermq %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvbpermq %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vcfsx`, which becomes `vcfsx`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcfsx`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcfsx", "vcfsx", "__builtin_altivec_vcfsx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcfsx<const IMM1: i32>(a0: i32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::altivec_vcfsx: IMM1 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvcfsx %v2, %v2, {I1}\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvcfsx %v2, %v2, {I1}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcfsx", fn(Simd<i32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.altivec.vcfuged`, which becomes `vcfuged`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcfuged`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcfuged", "vcfuged", "__builtin_altivec_vcfuged"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcfuged(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcfuged %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcfuged", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcfux`, which becomes `vcfux`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcfux`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcfux", "vcfux", "__builtin_altivec_vcfux"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcfux<const IMM1: i32>(a0: i32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::altivec_vcfux: IMM1 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvcfux %v2, %v2, {I1}\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvcfux %v2, %v2, {I1}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcfux", fn(Simd<i32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.altivec.vclrlb`, which becomes `vclrlb`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vclrlb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vclrlb", "vclrlb", "__builtin_altivec_vclrlb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vclrlb(a0: i8x16, a1: i32) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nvclrlb %v2, %v2, {1}\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vclrlb", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.ppc.altivec.vclrrb`, which becomes `vclrrb`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vclrrb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vclrrb", "vclrrb", "__builtin_altivec_vclrrb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vclrrb(a0: i8x16, a1: i32) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nvclrrb %v2, %v2, {1}\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vclrrb", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.ppc.altivec.vclzdm`, which becomes `vclzdm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vclzdm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vclzdm", "vclzdm", "__builtin_altivec_vclzdm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vclzdm(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvclzdm %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vclzdm", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vclzlsbb`, which becomes `vclzlsbb`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vclzlsbb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vclzlsbb", "vclzlsbb", "__builtin_altivec_vclzlsbb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vclzlsbb(a0: i8x16) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvclzlsbb {0}, %v2", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vclzlsbb", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.vcmpbfp`, which becomes `vcmpbfp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpbfp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpbfp", "vcmpbfp", "__builtin_altivec_vcmpbfp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpbfp(a0: f32x4, a1: f32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpbfp %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpbfp %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpbfp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpbfp.p`, which becomes `vcmpbfp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_all_in`
/// - In C: `__builtin_altivec_vcmpbfp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpbfp.p", "vcmpbfp.", "vec_all_in", "__builtin_altivec_vcmpbfp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpbfp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpbfp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpbfp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpbfp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpbfp. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpbfp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpeqfp`, which becomes `vcmpeqfp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpeqfp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpeqfp", "vcmpeqfp", "__builtin_altivec_vcmpeqfp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpeqfp(a0: f32x4, a1: f32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpeqfp %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpeqfp %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpeqfp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpeqfp.p`, which becomes `vcmpeqfp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_all_nan`, `vec_any_nan`, `vec_any_out`
/// - In C: `__builtin_altivec_vcmpeqfp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpeqfp.p", "vcmpeqfp.", "vec_all_nan", "vec_any_nan", "vec_any_out", "__builtin_altivec_vcmpeqfp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpeqfp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpeqfp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpeqfp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpeqfp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpeqfp. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpeqfp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpequb`, which becomes `vcmpequb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequb", "vcmpequb", "__builtin_altivec_vcmpequb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpequb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpequb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpequb.p`, which becomes `vcmpequb.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequb_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequb.p", "vcmpequb.", "__builtin_altivec_vcmpequb_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequb_p<const IMM0: i32>(a1: i8x16, a2: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpequb_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpequb. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpequb. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpequb. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequb.p", fn(i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpequd`, which becomes `vcmpequd`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequd", "vcmpequd", "__builtin_altivec_vcmpequd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvcmpequd %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpequd %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpequd.p`, which becomes `vcmpequw`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequd_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequd.p", "vcmpequw", "__builtin_altivec_vcmpequd_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequd_p<const IMM0: i32>(a1: i64x2, a2: i64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpequd_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs34, 0, {1}\nlxvd2x %vs35, 0, {2}\nvcmpequw %v2, %v2, %v3\nxxlxor %vs35, %vs35, %vs35\nxxsldwi %vs0, %vs34, %vs34, 1\nxxland %vs0, %vs0, %vs34\nxxspltw %vs1, %vs0, 2\nxxspltw %vs0, %vs0, 0\nxxmrghd %vs34, %vs0, %vs1\nvcmpgtub. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpequd. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs34, 0, {1}\nlxvd2x %vs35, 0, {2}\nvcmpequw %v2, %v2, %v3\nxxlxor %vs35, %vs35, %vs35\nxxsldwi %vs0, %vs34, %vs34, 1\nxxland %vs0, %vs0, %vs34\nxxspltw %vs1, %vs0, 2\nxxspltw %vs0, %vs0, 0\nxxmrghd %vs34, %vs0, %vs1\nvcmpgtub. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequd.p", fn(i32, Simd<i64, 2>, Simd<i64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpequh`, which becomes `vcmpequh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequh", "vcmpequh", "__builtin_altivec_vcmpequh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpequh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpequh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpequh.p`, which becomes `vcmpequh.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequh_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequh.p", "vcmpequh.", "__builtin_altivec_vcmpequh_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequh_p<const IMM0: i32>(a1: i16x8, a2: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpequh_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpequh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpequh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpequh. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequh.p", fn(i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpequq`, which becomes `vcmpequq`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequq", "vcmpequq", "__builtin_altivec_vcmpequq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequq(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpequq %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequq", fn(Simd<i128, 1>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpequq.p`, which becomes `vcmpequq.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequq_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequq.p", "vcmpequq.", "__builtin_altivec_vcmpequq_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequq_p<const IMM0: i32>(a1: i128x1, a2: i128x1) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpequq_p: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpequq. %v2, %v2, %v3\n.if {I0} == 0\nsetbc {0}, 4*cr6+eq\n.elseif {I0} == 1\nsetbcr {0}, 4*cr6+eq\n.elseif {I0} == 2\nsetbc {0}, 4*cr6+lt\n.elseif {I0} == 3\nsetbcr {0}, 4*cr6+lt\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.altivec.vcmpequw`, which becomes `vcmpequw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequw", "vcmpequw", "__builtin_altivec_vcmpequw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpequw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpequw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpequw.p`, which becomes `vcmpequw.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpequw_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpequw.p", "vcmpequw.", "__builtin_altivec_vcmpequw_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpequw_p<const IMM0: i32>(a1: i32x4, a2: i32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpequw_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpequw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpequw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpequw. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpequw.p", fn(i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgefp`, which becomes `vcmpgefp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgefp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgefp", "vcmpgefp", "__builtin_altivec_vcmpgefp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgefp(a0: f32x4, a1: f32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgefp %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgefp %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgefp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgefp.p`, which becomes `vcmpgefp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_all_nge`, `vec_all_nle`, `vec_all_numeric`, `vec_any_nge`, `vec_any_nle`, `vec_any_numeric`
/// - In C: `__builtin_altivec_vcmpgefp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgefp.p", "vcmpgefp.", "vec_all_nge", "vec_all_nle", "vec_all_numeric", "vec_any_nge", "vec_any_nle", "vec_any_numeric", "__builtin_altivec_vcmpgefp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgefp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgefp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgefp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgefp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgefp. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgefp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtfp`, which becomes `vcmpgtfp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtfp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtfp", "vcmpgtfp", "__builtin_altivec_vcmpgtfp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtfp(a0: f32x4, a1: f32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgtfp %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtfp %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtfp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtfp.p`, which becomes `vcmpgtfp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_all_ngt`, `vec_all_nlt`, `vec_any_ngt`, `vec_any_nlt`
/// - In C: `__builtin_altivec_vcmpgtfp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtfp.p", "vcmpgtfp.", "vec_all_ngt", "vec_all_nlt", "vec_any_ngt", "vec_any_nlt", "__builtin_altivec_vcmpgtfp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtfp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtfp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtfp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtfp. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtfp. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtfp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtsb`, which becomes `vcmpgtsb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsb", "vcmpgtsb", "__builtin_altivec_vcmpgtsb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgtsb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtsb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtsb.p`, which becomes `vcmpgtsb.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsb_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsb.p", "vcmpgtsb.", "__builtin_altivec_vcmpgtsb_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsb_p<const IMM0: i32>(a1: i8x16, a2: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtsb_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtsb. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtsb. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtsb. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsb.p", fn(i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtsd`, which becomes `vcmpgtsd`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsd", "vcmpgtsd", "__builtin_altivec_vcmpgtsd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvcmpgtsd %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtsd %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtsd.p`, which becomes `vcmpgtsw`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsd_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsd.p", "vcmpgtsw", "__builtin_altivec_vcmpgtsd_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsd_p<const IMM0: i32>(a1: i64x2, a2: i64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtsd_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs34, 0, {1}\nlxvd2x %vs35, 0, {2}\nvcmpgtuw %v4, %v2, %v3\nxxsldwi %vs0, %vs36, %vs36, 1\nvcmpequw %v5, %v2, %v3\nxxland %vs0, %vs0, %vs37\nvcmpgtsw %v2, %v2, %v3\nxxlor %vs0, %vs34, %vs0\nxxspltw %vs1, %vs0, 2\nxxlxor %vs34, %vs34, %vs34\nxxspltw %vs0, %vs0, 0\nxxmrghd %vs35, %vs0, %vs1\nvcmpgtub. %v2, %v3, %v2\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtsd. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs34, 0, {1}\nlxvd2x %vs35, 0, {2}\nvcmpgtuw %v4, %v2, %v3\nvcmpequw %v5, %v2, %v3\nvcmpgtsw %v2, %v2, %v3\nxxlxor %vs35, %vs35, %vs35\nxxsldwi %vs0, %vs36, %vs36, 1\nxxland %vs0, %vs0, %vs37\nxxlor %vs0, %vs34, %vs0\nxxspltw %vs1, %vs0, 2\nxxspltw %vs0, %vs0, 0\nxxmrghd %vs34, %vs0, %vs1\nvcmpgtub. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("v2") _, out("v3") _, out("v4") _, out("v5") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsd.p", fn(i32, Simd<i64, 2>, Simd<i64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtsh`, which becomes `vcmpgtsh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsh", "vcmpgtsh", "__builtin_altivec_vcmpgtsh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgtsh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtsh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtsh.p`, which becomes `vcmpgtsh.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsh_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsh.p", "vcmpgtsh.", "__builtin_altivec_vcmpgtsh_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsh_p<const IMM0: i32>(a1: i16x8, a2: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtsh_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtsh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtsh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtsh. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsh.p", fn(i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtsq`, which becomes `vcmpgtsq`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsq", "vcmpgtsq", "__builtin_altivec_vcmpgtsq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsq(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpgtsq %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsq", fn(Simd<i128, 1>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtsq.p`, which becomes `vcmpgtsq.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsq_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsq.p", "vcmpgtsq.", "__builtin_altivec_vcmpgtsq_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsq_p<const IMM0: i32>(a1: i128x1, a2: i128x1) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtsq_p: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpgtsq. %v2, %v2, %v3\n.if {I0} == 0\nsetbc {0}, 4*cr6+eq\n.elseif {I0} == 1\nsetbcr {0}, 4*cr6+eq\n.elseif {I0} == 2\nsetbc {0}, 4*cr6+lt\n.elseif {I0} == 3\nsetbcr {0}, 4*cr6+lt\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.altivec.vcmpgtsw`, which becomes `vcmpgtsw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsw", "vcmpgtsw", "__builtin_altivec_vcmpgtsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgtsw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtsw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtsw.p`, which becomes `vcmpgtsw.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtsw_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtsw.p", "vcmpgtsw.", "__builtin_altivec_vcmpgtsw_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtsw_p<const IMM0: i32>(a1: i32x4, a2: i32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtsw_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtsw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtsw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtsw. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtsw.p", fn(i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtub`, which becomes `vcmpgtub`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtub`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtub", "vcmpgtub", "__builtin_altivec_vcmpgtub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtub(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgtub %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtub %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtub", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtub.p`, which becomes `vcmpgtub.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtub_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtub.p", "vcmpgtub.", "__builtin_altivec_vcmpgtub_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtub_p<const IMM0: i32>(a1: i8x16, a2: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtub_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtub. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtub. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtub. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtub.p", fn(i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtud`, which becomes `vcmpgtud`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtud", "vcmpgtud", "__builtin_altivec_vcmpgtud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtud(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvcmpgtud %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtud %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtud", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtud.p`, which becomes `vcmpgtuw`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtud_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtud.p", "vcmpgtuw", "__builtin_altivec_vcmpgtud_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtud_p<const IMM0: i32>(a1: i64x2, a2: i64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtud_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs34, 0, {1}\nlxvd2x %vs35, 0, {2}\nvcmpgtuw %v4, %v2, %v3\nxxsldwi %vs0, %vs36, %vs36, 1\nvcmpequw %v2, %v2, %v3\nxxland %vs0, %vs0, %vs34\nxxlor %vs0, %vs36, %vs0\nxxspltw %vs1, %vs0, 2\nxxlxor %vs34, %vs34, %vs34\nxxspltw %vs0, %vs0, 0\nxxmrghd %vs35, %vs0, %vs1\nvcmpgtub. %v2, %v3, %v2\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("v2") _, out("v3") _, out("v4") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtud. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs34, 0, {1}\nlxvd2x %vs35, 0, {2}\nvcmpgtuw %v4, %v2, %v3\nvcmpequw %v2, %v2, %v3\nxxlxor %vs35, %vs35, %vs35\nxxsldwi %vs0, %vs36, %vs36, 1\nxxland %vs0, %vs0, %vs34\nxxlor %vs0, %vs36, %vs0\nxxspltw %vs1, %vs0, 2\nxxspltw %vs0, %vs0, 0\nxxmrghd %vs34, %vs0, %vs1\nvcmpgtub. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("v2") _, out("v3") _, out("v4") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtud.p", fn(i32, Simd<i64, 2>, Simd<i64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtuh`, which becomes `vcmpgtuh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtuh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtuh", "vcmpgtuh", "__builtin_altivec_vcmpgtuh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtuh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgtuh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtuh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtuh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtuh.p`, which becomes `vcmpgtuh.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtuh_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtuh.p", "vcmpgtuh.", "__builtin_altivec_vcmpgtuh_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtuh_p<const IMM0: i32>(a1: i16x8, a2: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtuh_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtuh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtuh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtuh. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtuh.p", fn(i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpgtuq`, which becomes `vcmpgtuq`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtuq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtuq", "vcmpgtuq", "__builtin_altivec_vcmpgtuq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtuq(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpgtuq %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtuq", fn(Simd<i128, 1>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtuq.p`, which becomes `vcmpgtuq.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtuq_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtuq.p", "vcmpgtuq.", "__builtin_altivec_vcmpgtuq_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtuq_p<const IMM0: i32>(a1: i128x1, a2: i128x1) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtuq_p: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpgtuq. %v2, %v2, %v3\n.if {I0} == 0\nsetbc {0}, 4*cr6+eq\n.elseif {I0} == 1\nsetbcr {0}, 4*cr6+eq\n.elseif {I0} == 2\nsetbc {0}, 4*cr6+lt\n.elseif {I0} == 3\nsetbcr {0}, 4*cr6+lt\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.altivec.vcmpgtuw`, which becomes `vcmpgtuw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtuw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtuw", "vcmpgtuw", "__builtin_altivec_vcmpgtuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtuw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvcmpgtuw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvcmpgtuw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpgtuw.p`, which becomes `vcmpgtuw.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpgtuw_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpgtuw.p", "vcmpgtuw.", "__builtin_altivec_vcmpgtuw_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpgtuw_p<const IMM0: i32>(a1: i32x4, a2: i32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpgtuw_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtuw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpgtuw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpgtuw. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpgtuw.p", fn(i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpneb`, which becomes `vcmpneb`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpneb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpneb", "vcmpneb", "__builtin_altivec_vcmpneb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpneb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpneb %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpneb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpneb.p`, which becomes `vcmpneb.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpneb_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpneb.p", "vcmpneb.", "__builtin_altivec_vcmpneb_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpneb_p<const IMM0: i32>(a1: i8x16, a2: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpneb_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpneb. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpneb. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpneb.p", fn(i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpneh`, which becomes `vcmpneh`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpneh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpneh", "vcmpneh", "__builtin_altivec_vcmpneh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpneh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpneh %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpneh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpneh.p`, which becomes `vcmpneh.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpneh_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpneh.p", "vcmpneh.", "__builtin_altivec_vcmpneh_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpneh_p<const IMM0: i32>(a1: i16x8, a2: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpneh_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpneh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpneh. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpneh.p", fn(i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpnew`, which becomes `vcmpnew`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnew`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnew", "vcmpnew", "__builtin_altivec_vcmpnew"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnew(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpnew %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnew", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpnew.p`, which becomes `vcmpnew.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnew_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnew.p", "vcmpnew.", "__builtin_altivec_vcmpnew_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnew_p<const IMM0: i32>(a1: i32x4, a2: i32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpnew_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpnew. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nlxv %vs35, 0({2})\nvcmpnew. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnew.p", fn(i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpnezb`, which becomes `vcmpnezb`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnezb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnezb", "vcmpnezb", "__builtin_altivec_vcmpnezb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnezb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpnezb %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnezb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpnezb.p`, which becomes `vcmpnezb.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power9-altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnezb_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnezb.p", "vcmpnezb.", "__builtin_altivec_vcmpnezb_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnezb_p<const IMM0: i32>(a1: i8x16, a2: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpnezb_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpnezb. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpnezb. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpnezb. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnezb.p", fn(i32, Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpnezh`, which becomes `vcmpnezh`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnezh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnezh", "vcmpnezh", "__builtin_altivec_vcmpnezh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnezh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpnezh %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnezh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpnezh.p`, which becomes `vcmpnezh.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power9-altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnezh_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnezh.p", "vcmpnezh.", "__builtin_altivec_vcmpnezh_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnezh_p<const IMM0: i32>(a1: i16x8, a2: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpnezh_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpnezh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpnezh. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpnezh. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnezh.p", fn(i32, Simd<i16, 8>, Simd<i16, 8>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcmpnezw`, which becomes `vcmpnezw`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnezw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnezw", "vcmpnezw", "__builtin_altivec_vcmpnezw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnezw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvcmpnezw %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnezw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vcmpnezw.p`, which becomes `vcmpnezw.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power9-altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcmpnezw_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcmpnezw.p", "vcmpnezw.", "__builtin_altivec_vcmpnezw_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vcmpnezw_p<const IMM0: i32>(a1: i32x4, a2: i32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vcmpnezw_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpnezw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nvcmpnezw. %v2, %v2, %v3\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec")))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nvcmpnezw. %v2, %v2, %v3\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-altivec"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcmpnezw.p", fn(i32, Simd<i32, 4>, Simd<i32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.altivec.vcntmbb`, which becomes `vcntmbb`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcntmbb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcntmbb", "vcntmbb", "__builtin_altivec_vcntmbb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vcntmbb<const IMM1: i32>(a0: i8x16) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_vcntmbb: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvcntmbb {0}, %v2, {I1}", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), I1 = const IMM1, out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcntmbb", fn(Simd<i8, 16>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.ppc.altivec.vcntmbd`, which becomes `vcntmbd`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcntmbd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcntmbd", "vcntmbd", "__builtin_altivec_vcntmbd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vcntmbd<const IMM1: i32>(a0: i64x2) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_vcntmbd: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvcntmbd {0}, %v2, {I1}", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), I1 = const IMM1, out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcntmbd", fn(Simd<i64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.ppc.altivec.vcntmbh`, which becomes `vcntmbh`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcntmbh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcntmbh", "vcntmbh", "__builtin_altivec_vcntmbh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vcntmbh<const IMM1: i32>(a0: i16x8) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_vcntmbh: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvcntmbh {0}, %v2, {I1}", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), I1 = const IMM1, out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcntmbh", fn(Simd<i16, 8>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.ppc.altivec.vcntmbw`, which becomes `vcntmbw`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vcntmbw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vcntmbw", "vcntmbw", "__builtin_altivec_vcntmbw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vcntmbw<const IMM1: i32>(a0: i32x4) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::altivec_vcntmbw: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvcntmbw {0}, %v2, {I1}", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), I1 = const IMM1, out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vcntmbw", fn(Simd<i32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.ppc.altivec.vctsxs`, which becomes `vctsxs`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_cts`
/// - In C: `__builtin_altivec_vctsxs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vctsxs", "vctsxs", "vec_cts", "__builtin_altivec_vctsxs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vctsxs<const IMM1: i32>(a0: f32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::altivec_vctsxs: IMM1 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvctsxs %v2, %v2, {I1}\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvctsxs %v2, %v2, {I1}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vctsxs", fn(Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.altivec.vctuxs`, which becomes `vctuxs`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_ctu`
/// - In C: `__builtin_altivec_vctuxs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vctuxs", "vctuxs", "vec_ctu", "__builtin_altivec_vctuxs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vctuxs<const IMM1: i32>(a0: f32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::altivec_vctuxs: IMM1 must be 0 to 31") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvctuxs %v2, %v2, {I1}\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvctuxs %v2, %v2, {I1}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vctuxs", fn(Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.altivec.vctzdm`, which becomes `vctzdm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vctzdm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vctzdm", "vctzdm", "__builtin_altivec_vctzdm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vctzdm(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvctzdm %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vctzdm", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vctzlsbb`, which becomes `vctzlsbb`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vctzlsbb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vctzlsbb", "vctzlsbb", "__builtin_altivec_vctzlsbb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vctzlsbb(a0: i8x16) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvctzlsbb {0}, %v2", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vctzlsbb", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.vdivesd`, which becomes `vdivesd`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vdivesd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vdivesd", "vdivesd", "__builtin_altivec_vdivesd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vdivesd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvdivesd %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vdivesd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vdivesq`, which becomes `vdivesq`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vdivesq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vdivesq", "vdivesq", "__builtin_altivec_vdivesq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vdivesq(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvdivesq %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vdivesq", fn(Simd<i128, 1>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vdivesw`, which becomes `vdivesw`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vdivesw`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vdivesw", "vdivesw", "__builtin_altivec_vdivesw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vdivesw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvdivesw %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vdivesw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vdiveud`, which becomes `vdiveud`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vdiveud`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vdiveud", "vdiveud", "__builtin_altivec_vdiveud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vdiveud(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvdiveud %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vdiveud", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vdiveuq`, which becomes `vdiveuq`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vdiveuq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vdiveuq", "vdiveuq", "__builtin_altivec_vdiveuq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vdiveuq(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvdiveuq %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vdiveuq", fn(Simd<i128, 1>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vdiveuw`, which becomes `vdiveuw`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vdiveuw`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vdiveuw", "vdiveuw", "__builtin_altivec_vdiveuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vdiveuw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvdiveuw %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vdiveuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vexpandbm`, which becomes `vexpandbm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vexpandbm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vexpandbm", "vexpandbm", "__builtin_altivec_vexpandbm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vexpandbm(a0: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nvexpandbm %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vexpandbm", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vexpanddm`, which becomes `vexpanddm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vexpanddm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vexpanddm", "vexpanddm", "__builtin_altivec_vexpanddm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vexpanddm(a0: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvexpanddm %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vexpanddm", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vexpandhm`, which becomes `vexpandhm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vexpandhm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vexpandhm", "vexpandhm", "__builtin_altivec_vexpandhm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vexpandhm(a0: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nvexpandhm %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vexpandhm", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vexpandqm`, which becomes `vexpandqm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vexpandqm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vexpandqm", "vexpandqm", "__builtin_altivec_vexpandqm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vexpandqm(a0: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nvexpandqm %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vexpandqm", fn(Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vexpandwm`, which becomes `vexpandwm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vexpandwm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vexpandwm", "vexpandwm", "__builtin_altivec_vexpandwm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vexpandwm(a0: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nvexpandwm %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vexpandwm", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vexptefp`, which becomes `vexptefp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vexptefp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vexptefp", "vexptefp", "__builtin_altivec_vexptefp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vexptefp(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvexptefp %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvexptefp %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vexptefp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vextddvlx`, which becomes `vextddvlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextddvlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextddvlx", "vextddvlx", "__builtin_altivec_vextddvlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextddvlx(a0: i64x2, a1: i64x2, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextddvlx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextddvlx", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextddvrx`, which becomes `vextddvrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextddvrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextddvrx", "vextddvrx", "__builtin_altivec_vextddvrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextddvrx(a0: i64x2, a1: i64x2, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextddvrx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextddvrx", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextdubvlx`, which becomes `vextdubvlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextdubvlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextdubvlx", "vextdubvlx", "__builtin_altivec_vextdubvlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextdubvlx(a0: i8x16, a1: i8x16, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextdubvlx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextdubvlx", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextdubvrx`, which becomes `vextdubvrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextdubvrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextdubvrx", "vextdubvrx", "__builtin_altivec_vextdubvrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextdubvrx(a0: i8x16, a1: i8x16, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextdubvrx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextdubvrx", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextduhvlx`, which becomes `vextduhvlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextduhvlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextduhvlx", "vextduhvlx", "__builtin_altivec_vextduhvlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextduhvlx(a0: i16x8, a1: i16x8, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextduhvlx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextduhvlx", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextduhvrx`, which becomes `vextduhvrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextduhvrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextduhvrx", "vextduhvrx", "__builtin_altivec_vextduhvrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextduhvrx(a0: i16x8, a1: i16x8, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextduhvrx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextduhvrx", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextduwvlx`, which becomes `vextduwvlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextduwvlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextduwvlx", "vextduwvlx", "__builtin_altivec_vextduwvlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextduwvlx(a0: i32x4, a1: i32x4, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextduwvlx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextduwvlx", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextduwvrx`, which becomes `vextduwvrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextduwvrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextduwvrx", "vextduwvrx", "__builtin_altivec_vextduwvrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextduwvrx(a0: i32x4, a1: i32x4, a2: i32) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvextduwvrx %v2, %v2, %v3, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextduwvrx", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.ppc.altivec.vextractbm`, which becomes `vextractbm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextractbm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextractbm", "vextractbm", "__builtin_altivec_vextractbm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextractbm(a0: i8x16) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvextractbm {0}, %v2", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextractbm", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.vextractdm`, which becomes `vextractdm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextractdm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextractdm", "vextractdm", "__builtin_altivec_vextractdm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextractdm(a0: i64x2) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvextractdm {0}, %v2", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextractdm", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.vextracthm`, which becomes `vextracthm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextracthm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextracthm", "vextracthm", "__builtin_altivec_vextracthm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextracthm(a0: i16x8) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvextracthm {0}, %v2", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextracthm", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.vextractqm`, which becomes `vextractqm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextractqm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextractqm", "vextractqm", "__builtin_altivec_vextractqm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextractqm(a0: i128x1) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvextractqm {0}, %v2", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextractqm", fn(Simd<i128, 1>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.vextractwm`, which becomes `vextractwm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextractwm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextractwm", "vextractwm", "__builtin_altivec_vextractwm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextractwm(a0: i32x4) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvextractwm {0}, %v2", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextractwm", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.altivec.vextsb2d`, which becomes `vextsb2d`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextsb2d`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextsb2d", "vextsb2d", "__builtin_altivec_vextsb2d"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextsb2d(a0: i8x16) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvextsb2d %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextsb2d", fn(Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vextsb2w`, which becomes `vextsb2w`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextsb2w`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextsb2w", "vextsb2w", "__builtin_altivec_vextsb2w"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextsb2w(a0: i8x16) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nvextsb2w %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextsb2w", fn(Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vextsd2q`, which becomes `vextsd2q`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextsd2q`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextsd2q", "vextsd2q", "__builtin_altivec_vextsd2q"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextsd2q(a0: i64x2) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nvextsd2q %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextsd2q", fn(Simd<i64, 2>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vextsh2d`, which becomes `vextsh2d`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextsh2d`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextsh2d", "vextsh2d", "__builtin_altivec_vextsh2d"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextsh2d(a0: i16x8) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvextsh2d %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextsh2d", fn(Simd<i16, 8>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vextsh2w`, which becomes `vextsh2w`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextsh2w`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextsh2w", "vextsh2w", "__builtin_altivec_vextsh2w"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextsh2w(a0: i16x8) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nvextsh2w %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextsh2w", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vextsw2d`, which becomes `vextsw2d`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vextsw2d`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vextsw2d", "vextsw2d", "__builtin_altivec_vextsw2d"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vextsw2d(a0: i32x4) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvextsw2d %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vextsw2d", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vgbbd`, which becomes `vgbbd`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vgbbd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vgbbd", "vgbbd", "__builtin_altivec_vgbbd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vgbbd(a0: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nvgbbd %v2, %v2\nstxvw4x %vs34, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvgbbd %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vgbbd", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vgnb`, which becomes `vgnb`.
///
/// - `IMM1`: 2 to 7
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vgnb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vgnb", "vgnb", "__builtin_altivec_vgnb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vgnb<const IMM1: i32>(a0: i128x1) -> i64 {
    const { check(IMM1 >= 2 && IMM1 <= 7, "ppc::altivec_vgnb: IMM1 must be 2 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvgnb {0}, %v2, {I1}", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), I1 = const IMM1, out("v2") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vgnb", fn(Simd<i128, 1>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.ppc.altivec.vinsblx`, which becomes `vinsblx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinsblx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsblx", "vinsblx", "__builtin_altivec_vinsblx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinsblx(a0: i8x16, a1: i32, a2: i32) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinsblx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsblx", fn(Simd<i8, 16>, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinsbrx`, which becomes `vinsbrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinsbrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsbrx", "vinsbrx", "__builtin_altivec_vinsbrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinsbrx(a0: i8x16, a1: i32, a2: i32) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinsbrx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsbrx", fn(Simd<i8, 16>, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinsbvlx`, which becomes `vinsbvlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinsbvlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsbvlx", "vinsbvlx", "__builtin_altivec_vinsbvlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinsbvlx(a0: i8x16, a1: i32, a2: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({2})\nvinsbvlx %v2, {1}, %v3\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsbvlx", fn(Simd<i8, 16>, i32, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vinsbvrx`, which becomes `vinsbvrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinsbvrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsbvrx", "vinsbvrx", "__builtin_altivec_vinsbvrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinsbvrx(a0: i8x16, a1: i32, a2: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({2})\nvinsbvrx %v2, {1}, %v3\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsbvrx", fn(Simd<i8, 16>, i32, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vinsd`, which becomes `vinsd`.
///
/// - `IMM2`: 0 to 15
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsd", "vinsd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vinsd<const IMM2: i32>(a0: i64x2, a1: i64) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::altivec_vinsd: IMM2 must be 0 to 15") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinsd %v2, {1}, {I2}\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsd", fn(Simd<i64, 2>, i64, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.ppc.altivec.vinsdlx`, which becomes `vinsdlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinsdlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsdlx", "vinsdlx", "__builtin_altivec_vinsdlx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vinsdlx(a0: i64x2, a1: i64, a2: i64) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinsdlx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsdlx", fn(Simd<i64, 2>, i64, i64) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinsdrx`, which becomes `vinsdrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinsdrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsdrx", "vinsdrx", "__builtin_altivec_vinsdrx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn altivec_vinsdrx(a0: i64x2, a1: i64, a2: i64) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinsdrx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsdrx", fn(Simd<i64, 2>, i64, i64) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinshlx`, which becomes `vinshlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinshlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinshlx", "vinshlx", "__builtin_altivec_vinshlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinshlx(a0: i16x8, a1: i32, a2: i32) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinshlx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinshlx", fn(Simd<i16, 8>, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinshrx`, which becomes `vinshrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinshrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinshrx", "vinshrx", "__builtin_altivec_vinshrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinshrx(a0: i16x8, a1: i32, a2: i32) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinshrx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinshrx", fn(Simd<i16, 8>, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinshvlx`, which becomes `vinshvlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinshvlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinshvlx", "vinshvlx", "__builtin_altivec_vinshvlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinshvlx(a0: i16x8, a1: i32, a2: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({2})\nvinshvlx %v2, {1}, %v3\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinshvlx", fn(Simd<i16, 8>, i32, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vinshvrx`, which becomes `vinshvrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinshvrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinshvrx", "vinshvrx", "__builtin_altivec_vinshvrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinshvrx(a0: i16x8, a1: i32, a2: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({2})\nvinshvrx %v2, {1}, %v3\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinshvrx", fn(Simd<i16, 8>, i32, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vinsw`, which becomes `vinsw`.
///
/// - `IMM2`: 0 to 15
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinsw", "vinsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinsw<const IMM2: i32>(a0: i32x4, a1: i32) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::altivec_vinsw: IMM2 must be 0 to 15") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinsw %v2, {1}, {I2}\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinsw", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.ppc.altivec.vinswlx`, which becomes `vinswlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinswlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinswlx", "vinswlx", "__builtin_altivec_vinswlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinswlx(a0: i32x4, a1: i32, a2: i32) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinswlx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinswlx", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinswrx`, which becomes `vinswrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinswrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinswrx", "vinswrx", "__builtin_altivec_vinswrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinswrx(a0: i32x4, a1: i32, a2: i32) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nvinswrx %v2, {1}, {2}\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinswrx", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.ppc.altivec.vinswvlx`, which becomes `vinswvlx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinswvlx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinswvlx", "vinswvlx", "__builtin_altivec_vinswvlx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinswvlx(a0: i32x4, a1: i32, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({2})\nvinswvlx %v2, {1}, %v3\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinswvlx", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vinswvrx`, which becomes `vinswvrx`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vinswvrx`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vinswvrx", "vinswvrx", "__builtin_altivec_vinswvrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vinswvrx(a0: i32x4, a1: i32, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({2})\nvinswvrx %v2, {1}, %v3\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vinswvrx", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vlogefp`, which becomes `vlogefp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_loge`
/// - In C: `__builtin_altivec_vlogefp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vlogefp", "vlogefp", "vec_loge", "__builtin_altivec_vlogefp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vlogefp(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvlogefp %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvlogefp %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vlogefp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vmaddfp`, which becomes `vmaddfp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaddfp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaddfp", "vmaddfp", "__builtin_altivec_vmaddfp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaddfp(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmaddfp %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmaddfp %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaddfp", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmaxfp`, which becomes `vmaxfp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxfp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxfp", "vmaxfp", "__builtin_altivec_vmaxfp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxfp(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmaxfp %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxfp %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxfp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxsb`, which becomes `vmaxsb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxsb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxsb", "vmaxsb", "__builtin_altivec_vmaxsb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxsb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmaxsb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxsb %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxsb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxsd`, which becomes `vmaxsd`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxsd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxsd", "vmaxsd", "__builtin_altivec_vmaxsd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxsd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxsd %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmaxsd %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxsd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxsh`, which becomes `vmaxsh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxsh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxsh", "vmaxsh", "__builtin_altivec_vmaxsh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxsh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmaxsh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxsh %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxsh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxsw`, which becomes `vmaxsw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxsw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxsw", "vmaxsw", "__builtin_altivec_vmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxsw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmaxsw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxsw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxsw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxub`, which becomes `vmaxub`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxub`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxub", "vmaxub", "__builtin_altivec_vmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxub(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmaxub %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxub %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxub", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxud`, which becomes `vmaxud`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxud", "vmaxud", "__builtin_altivec_vmaxud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxud(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxud %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmaxud %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxud", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxuh`, which becomes `vmaxuh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxuh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxuh", "vmaxuh", "__builtin_altivec_vmaxuh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxuh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmaxuh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxuh %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxuh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmaxuw`, which becomes `vmaxuw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmaxuw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmaxuw", "vmaxuw", "__builtin_altivec_vmaxuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmaxuw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmaxuw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvmaxuw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmaxuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmhaddshs`, which becomes `vmhaddshs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_madds`
/// - In C: `__builtin_altivec_vmhaddshs`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmhaddshs", "vmhaddshs", "vec_madds", "__builtin_altivec_vmhaddshs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmhaddshs(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmhaddshs %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmhaddshs %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmhaddshs", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmhraddshs`, which becomes `vmhraddshs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_mradds`
/// - In C: `__builtin_altivec_vmhraddshs`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmhraddshs", "vmhraddshs", "vec_mradds", "__builtin_altivec_vmhraddshs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmhraddshs(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmhraddshs %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmhraddshs %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmhraddshs", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vminfp`, which becomes `vminfp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminfp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminfp", "vminfp", "__builtin_altivec_vminfp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminfp(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvminfp %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminfp %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminfp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminsb`, which becomes `vminsb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminsb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminsb", "vminsb", "__builtin_altivec_vminsb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminsb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvminsb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminsb %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminsb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminsd`, which becomes `vminsd`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminsd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminsd", "vminsd", "__builtin_altivec_vminsd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminsd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminsd %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvminsd %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminsd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminsh`, which becomes `vminsh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminsh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminsh", "vminsh", "__builtin_altivec_vminsh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminsh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvminsh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminsh %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminsh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminsw`, which becomes `vminsw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminsw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminsw", "vminsw", "__builtin_altivec_vminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminsw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvminsw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminsw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminsw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminub`, which becomes `vminub`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminub`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminub", "vminub", "__builtin_altivec_vminub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminub(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvminub %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminub %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminub", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminud`, which becomes `vminud`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminud", "vminud", "__builtin_altivec_vminud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminud(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminud %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvminud %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminud", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminuh`, which becomes `vminuh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminuh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminuh", "vminuh", "__builtin_altivec_vminuh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminuh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvminuh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminuh %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminuh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vminuw`, which becomes `vminuw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vminuw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vminuw", "vminuw", "__builtin_altivec_vminuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vminuw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvminuw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvminuw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vminuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmladduhm`, which becomes `vmladduhm`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmladduhm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmladduhm", "vmladduhm", "__builtin_altivec_vmladduhm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmladduhm(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmladduhm %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmladduhm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmladduhm", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmsumcud`, which becomes `vmsumcud`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsumcud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsumcud", "vmsumcud", "__builtin_altivec_vmsumcud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsumcud(a0: i64x2, a1: i64x2, a2: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nlxv %vs36, 0({2})\nvmsumcud %v2, %v2, %v3, %v4\nstxv %vs34, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmsumcud", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmsummbm`, which becomes `vmsummbm`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsummbm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsummbm", "vmsummbm", "__builtin_altivec_vmsummbm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsummbm(a0: i8x16, a1: i8x16, a2: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmsummbm %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmsummbm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmsummbm", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmsumshm`, which becomes `vmsumshm`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsumshm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsumshm", "vmsumshm", "__builtin_altivec_vmsumshm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsumshm(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmsumshm %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmsumshm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmsumshm", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmsumshs`, which becomes `vmsumshs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsumshs`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsumshs", "vmsumshs", "__builtin_altivec_vmsumshs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsumshs(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmsumshs %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmsumshs %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmsumshs", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmsumubm`, which becomes `vmsumubm`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsumubm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsumubm", "vmsumubm", "__builtin_altivec_vmsumubm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsumubm(a0: i8x16, a1: i8x16, a2: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmsumubm %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmsumubm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmsumubm", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmsumudm`, which becomes `vmsumudm`.
///
/// - The CPU must also have: `altivec`, `power9-altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsumudm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsumudm", "vmsumudm", "__builtin_altivec_vmsumudm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsumudm(a0: i64x2, a1: i64x2, a2: i128x1) -> i128x1 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmsumudm %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmsumudm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vmsumuhm`, which becomes `vmsumuhm`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsumuhm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsumuhm", "vmsumuhm", "__builtin_altivec_vmsumuhm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsumuhm(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmsumuhm %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmsumuhm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmsumuhm", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmsumuhs`, which becomes `vmsumuhs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmsumuhs`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmsumuhs", "vmsumuhs", "__builtin_altivec_vmsumuhs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmsumuhs(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvmsumuhs %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvmsumuhs %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmsumuhs", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vmulesb`, which becomes `vmulesb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulesb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulesb", "vmulesb", "__builtin_altivec_vmulesb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulesb(a0: i8x16, a1: i8x16) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmulesb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulesb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulesb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulesd`, which becomes `vmulesd`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulesd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulesd", "vmulesd", "__builtin_altivec_vmulesd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulesd(a0: i64x2, a1: i64x2) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmulesd %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulesd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulesh`, which becomes `vmulesh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulesh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulesh", "vmulesh", "__builtin_altivec_vmulesh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulesh(a0: i16x8, a1: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmulesh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulesh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulesh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulesw`, which becomes `vmulesw`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulesw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulesw", "vmulesw", "__builtin_altivec_vmulesw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulesw(a0: i32x4, a1: i32x4) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvmulesw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulesw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulesw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmuleub`, which becomes `vmuleub`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmuleub`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmuleub", "vmuleub", "__builtin_altivec_vmuleub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmuleub(a0: i8x16, a1: i8x16) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmuleub %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmuleub %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmuleub", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmuleud`, which becomes `vmuleud`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmuleud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmuleud", "vmuleud", "__builtin_altivec_vmuleud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmuleud(a0: i64x2, a1: i64x2) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmuleud %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmuleud", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmuleuh`, which becomes `vmuleuh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmuleuh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmuleuh", "vmuleuh", "__builtin_altivec_vmuleuh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmuleuh(a0: i16x8, a1: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmuleuh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmuleuh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmuleuh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmuleuw`, which becomes `vmuleuw`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmuleuw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmuleuw", "vmuleuw", "__builtin_altivec_vmuleuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmuleuw(a0: i32x4, a1: i32x4) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvmuleuw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmuleuw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmuleuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulhsd`, which becomes `vmulhsd`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulhsd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulhsd", "vmulhsd", "__builtin_altivec_vmulhsd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulhsd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmulhsd %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulhsd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulhsw`, which becomes `vmulhsw`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulhsw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulhsw", "vmulhsw", "__builtin_altivec_vmulhsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulhsw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmulhsw %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulhsw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulhud`, which becomes `vmulhud`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulhud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulhud", "vmulhud", "__builtin_altivec_vmulhud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulhud(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmulhud %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulhud", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulhuw`, which becomes `vmulhuw`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulhuw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulhuw", "vmulhuw", "__builtin_altivec_vmulhuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulhuw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmulhuw %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulhuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulosb`, which becomes `vmulosb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulosb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulosb", "vmulosb", "__builtin_altivec_vmulosb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulosb(a0: i8x16, a1: i8x16) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmulosb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulosb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulosb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulosd`, which becomes `vmulosd`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulosd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulosd", "vmulosd", "__builtin_altivec_vmulosd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulosd(a0: i64x2, a1: i64x2) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmulosd %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulosd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulosh`, which becomes `vmulosh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulosh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulosh", "vmulosh", "__builtin_altivec_vmulosh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulosh(a0: i16x8, a1: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmulosh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulosh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulosh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulosw`, which becomes `vmulosw`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulosw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulosw", "vmulosw", "__builtin_altivec_vmulosw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulosw(a0: i32x4, a1: i32x4) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvmulosw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulosw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulosw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmuloub`, which becomes `vmuloub`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmuloub`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmuloub", "vmuloub", "__builtin_altivec_vmuloub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmuloub(a0: i8x16, a1: i8x16) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmuloub %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmuloub %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmuloub", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmuloud`, which becomes `vmuloud`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmuloud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmuloud", "vmuloud", "__builtin_altivec_vmuloud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmuloud(a0: i64x2, a1: i64x2) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvmuloud %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmuloud", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulouh`, which becomes `vmulouh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulouh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulouh", "vmulouh", "__builtin_altivec_vmulouh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulouh(a0: i16x8, a1: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvmulouh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulouh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulouh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vmulouw`, which becomes `vmulouw`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vmulouw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vmulouw", "vmulouw", "__builtin_altivec_vmulouw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vmulouw(a0: i32x4, a1: i32x4) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvmulouw %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvmulouw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vmulouw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vnmsubfp`, which becomes `vnmsubfp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vnmsubfp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vnmsubfp", "vnmsubfp", "__builtin_altivec_vnmsubfp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vnmsubfp(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvnmsubfp %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvnmsubfp %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vnmsubfp", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vpdepd`, which becomes `vpdepd`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpdepd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpdepd", "vpdepd", "__builtin_altivec_vpdepd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpdepd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvpdepd %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpdepd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vperm`, which becomes `vperm`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vperm_4si`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vperm", "vperm", "__builtin_altivec_vperm_4si"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vperm(a0: i32x4, a1: i32x4, a2: i8x16) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvperm %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvperm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vperm", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vpextd`, which becomes `vpextd`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpextd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpextd", "vpextd", "__builtin_altivec_vpextd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpextd(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvpextd %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpextd", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkpx`, which becomes `vpkpx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkpx`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkpx", "vpkpx", "__builtin_altivec_vpkpx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkpx(a0: i32x4, a1: i32x4) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvpkpx %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkpx %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkpx", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpksdss`, which becomes `vpksdss`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpksdss`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpksdss", "vpksdss", "__builtin_altivec_vpksdss"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpksdss(a0: i64x2, a1: i64x2) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvpksdss %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpksdss %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpksdss", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpksdus`, which becomes `vpksdus`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpksdus`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpksdus", "vpksdus", "__builtin_altivec_vpksdus"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpksdus(a0: i64x2, a1: i64x2) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvpksdus %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpksdus %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpksdus", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkshss`, which becomes `vpkshss`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkshss`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkshss", "vpkshss", "__builtin_altivec_vpkshss"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkshss(a0: i16x8, a1: i16x8) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvpkshss %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkshss %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkshss", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkshus`, which becomes `vpkshus`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkshus`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkshus", "vpkshus", "__builtin_altivec_vpkshus"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkshus(a0: i16x8, a1: i16x8) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvpkshus %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkshus %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkshus", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkswss`, which becomes `vpkswss`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkswss`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkswss", "vpkswss", "__builtin_altivec_vpkswss"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkswss(a0: i32x4, a1: i32x4) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvpkswss %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkswss %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkswss", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkswus`, which becomes `vpkswus`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkswus`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkswus", "vpkswus", "__builtin_altivec_vpkswus"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkswus(a0: i32x4, a1: i32x4) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvpkswus %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkswus %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkswus", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkudus`, which becomes `vpkudus`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkudus`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkudus", "vpkudus", "__builtin_altivec_vpkudus"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkudus(a0: i64x2, a1: i64x2) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvpkudus %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkudus %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkudus", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkuhus`, which becomes `vpkuhus`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkuhus`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkuhus", "vpkuhus", "__builtin_altivec_vpkuhus"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkuhus(a0: i16x8, a1: i16x8) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvpkuhus %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkuhus %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkuhus", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vpkuwus`, which becomes `vpkuwus`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vpkuwus`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vpkuwus", "vpkuwus", "__builtin_altivec_vpkuwus"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vpkuwus(a0: i32x4, a1: i32x4) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvpkuwus %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvpkuwus %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vpkuwus", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vprtybd`, which becomes `vprtybd`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vprtybd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vprtybd", "vprtybd", "__builtin_altivec_vprtybd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vprtybd(a0: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nvprtybd %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vprtybd", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vprtybq`, which becomes `vprtybq`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vprtybq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vprtybq", "vprtybq", "__builtin_altivec_vprtybq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vprtybq(a0: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nvprtybq %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vprtybq", fn(Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vprtybw`, which becomes `vprtybw`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vprtybw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vprtybw", "vprtybw", "__builtin_altivec_vprtybw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vprtybw(a0: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nvprtybw %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vprtybw", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vrefp`, which becomes `vrefp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrefp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrefp", "vrefp", "__builtin_altivec_vrefp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrefp(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvrefp %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvrefp %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrefp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vrfim`, which becomes `vrfim`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrfim`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrfim", "vrfim", "__builtin_altivec_vrfim"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrfim(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvrfim %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvrfim %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrfim", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vrfin`, which becomes `vrfin`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrfin`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrfin", "vrfin", "__builtin_altivec_vrfin"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrfin(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvrfin %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvrfin %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrfin", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vrfip`, which becomes `vrfip`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrfip`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrfip", "vrfip", "__builtin_altivec_vrfip"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrfip(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvrfip %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvrfip %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrfip", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vrfiz`, which becomes `vrfiz`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrfiz`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrfiz", "vrfiz", "__builtin_altivec_vrfiz"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrfiz(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvrfiz %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvrfiz %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrfiz", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vrlb`, which becomes `vrlb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrlb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrlb", "vrlb", "__builtin_altivec_vrlb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrlb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvrlb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvrlb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrlb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vrld`, which becomes `vrld`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrld`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrld", "vrld", "__builtin_altivec_vrld"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrld(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nlxvd2x %vs35, 0, {1}\nvrld %v2, %v2, %v3\nstxvd2x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvrld %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrld", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vrldmi`, which becomes `vrldmi`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrldmi`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrldmi", "vrldmi", "__builtin_altivec_vrldmi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrldmi(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nlxv %vs36, 0({2})\nvrldmi %v4, %v2, %v3\nstxv %vs36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrldmi", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vrldnm`, which becomes `vrldnm`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrldnm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrldnm", "vrldnm", "__builtin_altivec_vrldnm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrldnm(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvrldnm %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrldnm", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vrlh`, which becomes `vrlh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrlh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrlh", "vrlh", "__builtin_altivec_vrlh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrlh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvrlh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvrlh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrlh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vrlqmi`, which becomes `vrlqmi`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrlqmi`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrlqmi", "vrlqmi", "__builtin_altivec_vrlqmi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrlqmi(a0: i128x1, a1: i128x1, a2: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nlxv %vs36, 0({2})\nvrlqmi %v4, %v2, %v3\nstxv %vs36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrlqmi", fn(Simd<i128, 1>, Simd<i128, 1>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vrlqnm`, which becomes `vrlqnm`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrlqnm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrlqnm", "vrlqnm", "__builtin_altivec_vrlqnm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrlqnm(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvrlqnm %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrlqnm", fn(Simd<i128, 1>, Simd<i128, 1>) -> Simd<i128, 1>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vrlw`, which becomes `vrlw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrlw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrlw", "vrlw", "__builtin_altivec_vrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrlw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvrlw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvrlw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrlw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vrlwmi`, which becomes `vrlwmi`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrlwmi`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrlwmi", "vrlwmi", "__builtin_altivec_vrlwmi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrlwmi(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nlxv %vs36, 0({2})\nvrlwmi %v4, %v2, %v3\nstxv %vs36, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrlwmi", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vrlwnm`, which becomes `vrlwnm`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrlwnm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrlwnm", "vrlwnm", "__builtin_altivec_vrlwnm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrlwnm(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvrlwnm %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrlwnm", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vrsqrtefp`, which becomes `vrsqrtefp`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vrsqrtefp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vrsqrtefp", "vrsqrtefp", "__builtin_altivec_vrsqrtefp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vrsqrtefp(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvrsqrtefp %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvrsqrtefp %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vrsqrtefp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vsel`, which becomes `vsel`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsel_4si`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsel", "vsel", "__builtin_altivec_vsel_4si"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsel(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nlvx %v4, 0, {2}\nvsel %v2, %v2, %v3, %v4\nstvx %v2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvsel %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsel", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.altivec.vsl`, which becomes `vsl`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsl", "vsl", "__builtin_altivec_vsl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsl(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsl %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsl %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsl", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vslb`, which becomes `vslb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vslb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vslb", "vslb", "__builtin_altivec_vslb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vslb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvslb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvslb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vslb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsldbi`, which becomes `vsldbi`.
///
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsldbi`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsldbi", "vsldbi", "__builtin_altivec_vsldbi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsldbi<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "ppc::altivec_vsldbi: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvsldbi %v2, %v2, %v3, {I2}\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsldbi", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.ppc.altivec.vslh`, which becomes `vslh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vslh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vslh", "vslh", "__builtin_altivec_vslh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vslh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvslh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvslh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vslh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vslo`, which becomes `vslo`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vslo`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vslo", "vslo", "__builtin_altivec_vslo"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vslo(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvslo %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvslo %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vslo", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vslv`, which becomes `vslv`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_slv`
/// - In C: `__builtin_altivec_vslv`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vslv", "vslv", "vec_slv", "__builtin_altivec_vslv"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vslv(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvslv %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vslv", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vslw`, which becomes `vslw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vslw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vslw", "vslw", "__builtin_altivec_vslw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vslw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvslw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvslw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vslw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsr`, which becomes `vsr`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsr`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsr", "vsr", "__builtin_altivec_vsr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsr(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsr %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsr %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsr", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsrab`, which becomes `vsrab`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsrab`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsrab", "vsrab", "__builtin_altivec_vsrab"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsrab(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsrab %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsrab %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsrab", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsrah`, which becomes `vsrah`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsrah`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsrah", "vsrah", "__builtin_altivec_vsrah"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsrah(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsrah %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsrah %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsrah", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsraw`, which becomes `vsraw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsraw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsraw", "vsraw", "__builtin_altivec_vsraw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsraw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsraw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsraw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsraw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsrb`, which becomes `vsrb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsrb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsrb", "vsrb", "__builtin_altivec_vsrb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsrb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsrb %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsrb %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsrb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsrdbi`, which becomes `vsrdbi`.
///
/// - `IMM2`: 0 to 7
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsrdbi`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsrdbi", "vsrdbi", "__builtin_altivec_vsrdbi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsrdbi<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "ppc::altivec_vsrdbi: IMM2 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvsrdbi %v2, %v2, %v3, {I2}\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsrdbi", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.ppc.altivec.vsrh`, which becomes `vsrh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsrh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsrh", "vsrh", "__builtin_altivec_vsrh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsrh(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsrh %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsrh %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsrh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsro`, which becomes `vsro`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsro`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsro", "vsro", "__builtin_altivec_vsro"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsro(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsro %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsro %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsro", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsrv`, which becomes `vsrv`.
///
/// - The CPU must also have: `altivec`, `power9-vector`
/// - Stable from Rust: 1.95
/// - In `core::arch`: `vec_srv`
/// - In C: `__builtin_altivec_vsrv`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsrv", "vsrv", "vec_srv", "__builtin_altivec_vsrv"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsrv(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nvsrv %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power9-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsrv", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsrw`, which becomes `vsrw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsrw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsrw", "vsrw", "__builtin_altivec_vsrw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsrw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsrw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsrw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsrw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vstribl`, which becomes `vstribl`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstribl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstribl", "vstribl", "__builtin_altivec_vstribl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstribl(a0: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nvstribl %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vstribl", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vstribl.p`, which becomes `vstribl.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstribl_p`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstribl.p", "vstribl.", "__builtin_altivec_vstribl_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstribl_p<const IMM0: i32>(a1: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vstribl_p: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvstribl. %v2, %v2\nsetbc {0}, 4*cr6+eq", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), out("v2") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.altivec.vstribr`, which becomes `vstribr`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstribr`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstribr", "vstribr", "__builtin_altivec_vstribr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstribr(a0: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nvstribr %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vstribr", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vstribr.p`, which becomes `vstribr.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstribr_p`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstribr.p", "vstribr.", "__builtin_altivec_vstribr_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstribr_p<const IMM0: i32>(a1: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vstribr_p: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvstribr. %v2, %v2\nsetbc {0}, 4*cr6+eq", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), out("v2") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.altivec.vstrihl`, which becomes `vstrihl`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstrihl`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstrihl", "vstrihl", "__builtin_altivec_vstrihl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstrihl(a0: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nvstrihl %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vstrihl", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vstrihl.p`, which becomes `vstrihl.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstrihl_p`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstrihl.p", "vstrihl.", "__builtin_altivec_vstrihl_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstrihl_p<const IMM0: i32>(a1: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vstrihl_p: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvstrihl. %v2, %v2\nsetbc {0}, 4*cr6+eq", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), out("v2") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.altivec.vstrihr`, which becomes `vstrihr`.
///
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstrihr`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstrihr", "vstrihr", "__builtin_altivec_vstrihr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstrihr(a0: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\nvstrihr %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power10-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vstrihr", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vstrihr.p`, which becomes `vstrihr.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `altivec`, `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vstrihr_p`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vstrihr.p", "vstrihr.", "__builtin_altivec_vstrihr_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vstrihr_p<const IMM0: i32>(a1: i16x8) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::altivec_vstrihr_p: IMM0 must be 0 to 3") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs34, 0({1})\nvstrihr. %v2, %v2\nsetbc {0}, 4*cr6+eq", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), out("v2") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.altivec.vsubcuq`, which becomes `vsubcuq`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubcuq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubcuq", "vsubcuq", "__builtin_altivec_vsubcuq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubcuq(a0: i128x1, a1: i128x1) -> i128x1 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nvsubcuq %v2, %v2, %v3\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsubcuq %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vsubcuw`, which becomes `vsubcuw`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubcuw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubcuw", "vsubcuw", "__builtin_altivec_vsubcuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubcuw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsubcuw %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsubcuw %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsubcuw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsubecuq`, which becomes `vsubecuq`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubecuq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubecuq", "vsubecuq", "__builtin_altivec_vsubecuq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubecuq(a0: i128x1, a1: i128x1, a2: i128x1) -> i128x1 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nlxvw4x %vs36, 0, {2}\nvsubecuq %v2, %v2, %v3, %v4\nstxvw4x %vs34, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvsubecuq %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vsubeuqm`, which becomes `vsubeuqm`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubeuqm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubeuqm", "vsubeuqm", "__builtin_altivec_vsubeuqm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubeuqm(a0: i128x1, a1: i128x1, a2: i128x1) -> i128x1 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nlxvw4x %vs35, 0, {1}\nlxvw4x %vs36, 0, {2}\nvsubeuqm %v2, %v2, %v3, %v4\nstxvw4x %vs34, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i128x1>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs36, %vs0\nvsubeuqm %v2, %v2, %v3, %v4\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.altivec.vsubsbs`, which becomes `vsubsbs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubsbs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubsbs", "vsubsbs", "__builtin_altivec_vsubsbs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubsbs(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsubsbs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsubsbs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsubsbs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsubshs`, which becomes `vsubshs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubshs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubshs", "vsubshs", "__builtin_altivec_vsubshs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubshs(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsubshs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsubshs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsubshs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsubsws`, which becomes `vsubsws`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubsws`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubsws", "vsubsws", "__builtin_altivec_vsubsws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubsws(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsubsws %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsubsws %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsubsws", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsububs`, which becomes `vsububs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsububs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsububs", "vsububs", "__builtin_altivec_vsububs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsububs(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsububs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsububs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsububs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsubuhs`, which becomes `vsubuhs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubuhs`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubuhs", "vsubuhs", "__builtin_altivec_vsubuhs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubuhs(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsubuhs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsubuhs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsubuhs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsubuws`, which becomes `vsubuws`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsubuws`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsubuws", "vsubuws", "__builtin_altivec_vsubuws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsubuws(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsubuws %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsubuws %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsubuws", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsum2sws`, which becomes `vsum2sws`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsum2sws`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsum2sws", "vsum2sws", "__builtin_altivec_vsum2sws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsum2sws(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsum2sws %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsum2sws %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsum2sws", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsum4sbs`, which becomes `vsum4sbs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsum4sbs`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsum4sbs", "vsum4sbs", "__builtin_altivec_vsum4sbs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsum4sbs(a0: i8x16, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsum4sbs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsum4sbs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsum4sbs", fn(Simd<i8, 16>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsum4shs`, which becomes `vsum4shs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsum4shs`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsum4shs", "vsum4shs", "__builtin_altivec_vsum4shs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsum4shs(a0: i16x8, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsum4shs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsum4shs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsum4shs", fn(Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsum4ubs`, which becomes `vsum4ubs`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsum4ubs`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsum4ubs", "vsum4ubs", "__builtin_altivec_vsum4ubs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsum4ubs(a0: i8x16, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsum4ubs %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsum4ubs %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsum4ubs", fn(Simd<i8, 16>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vsumsws`, which becomes `vsumsws`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vsumsws`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vsumsws", "vsumsws", "__builtin_altivec_vsumsws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vsumsws(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nvsumsws %v2, %v2, %v3\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nvsumsws %v2, %v2, %v3\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vsumsws", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.altivec.vupkhpx`, which becomes `vupkhpx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupkhpx`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupkhpx", "vupkhpx", "__builtin_altivec_vupkhpx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupkhpx(a0: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvupkhpx %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupkhpx %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupkhpx", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vupkhsb`, which becomes `vupkhsb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupkhsb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupkhsb", "vupkhsb", "__builtin_altivec_vupkhsb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupkhsb(a0: i8x16) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nvupkhsb %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupkhsb %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupkhsb", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vupkhsh`, which becomes `vupkhsh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupkhsh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupkhsh", "vupkhsh", "__builtin_altivec_vupkhsh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupkhsh(a0: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvupkhsh %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupkhsh %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupkhsh", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vupkhsw`, which becomes `vupkhsw`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupkhsw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupkhsw", "vupkhsw", "__builtin_altivec_vupkhsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupkhsw(a0: i32x4) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nvupkhsw %v2, %v2\nstxvd2x %vs34, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupkhsw %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupkhsw", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vupklpx`, which becomes `vupklpx`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupklpx`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupklpx", "vupklpx", "__builtin_altivec_vupklpx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupklpx(a0: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvupklpx %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupklpx %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupklpx", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vupklsb`, which becomes `vupklsb`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupklsb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupklsb", "vupklsb", "__builtin_altivec_vupklsb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupklsb(a0: i8x16) -> i16x8 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lvx %v2, 0, {0}\nvupklsb %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupklsb %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupklsb", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vupklsh`, which becomes `vupklsh`.
///
/// - The CPU must also have: `altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupklsh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupklsh", "vupklsh", "__builtin_altivec_vupklsh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupklsh(a0: i16x8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lvx %v2, 0, {0}\nvupklsh %v2, %v2\nstvx %v2, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupklsh %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupklsh", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.altivec.vupklsw`, which becomes `vupklsw`.
///
/// - The CPU must also have: `altivec`, `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_altivec_vupklsw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.altivec.vupklsw", "vupklsw", "__builtin_altivec_vupklsw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn altivec_vupklsw(a0: i32x4) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs34, 0, {0}\nvupklsw %v2, %v2\nstxvd2x %vs34, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nvupklsw %v2, %v2\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "altivec", target_feature = "power8-vector"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.altivec.vupklsw", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}
