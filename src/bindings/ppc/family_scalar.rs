// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.addex`, which becomes `addex`.
///
/// - `IMM2`: 0 to 3
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_addex`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.addex", "__builtin_ppc_addex"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn addex<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "ppc::addex: IMM2 must be 0 to 3") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("addex {0}, {1}, {2}, {I2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, I2 = const IMM2, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.addex", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.addf128.round.to.odd`, which becomes `xsaddqpo`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_addf128_round_to_odd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.addf128.round.to.odd", "xsaddqpo", "__builtin_addf128_round_to_odd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn addf128_round_to_odd(a0: f128, a1: f128) -> f128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.addf128.round.to.odd", fn(f128, f128) -> f128);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.addg6s`, which becomes `addg6s`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_addg6s`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.addg6s", "__builtin_addg6s"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn addg6s(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("addg6s {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.addg6s", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.addg6sd`, which becomes `addg6s`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_addg6s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.addg6sd", "addg6s", "__builtin_ppc_addg6s"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn addg6sd(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("addg6s {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.addg6sd", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.amo.ldat`, which becomes `ldat`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_amo_ldat`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.amo.ldat", "ldat", "__builtin_amo_ldat"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "isa-v30-instructions")))]
#[inline]
pub unsafe fn amo_ldat<const IMM2: i32>(a0: *mut u8, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "ppc::amo_ldat: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.amo.ldat", fn(*mut u8, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.amo.lwat`, which becomes `lwat`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `isa-v30-instructions`
/// - In C: `__builtin_amo_lwat`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.amo.lwat", "lwat", "__builtin_amo_lwat"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "isa-v30-instructions")))]
#[inline]
pub unsafe fn amo_lwat<const IMM2: i32>(a0: *mut u8, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "ppc::amo_lwat: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.amo.lwat", fn(*mut u8, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.atomic.load.i128`, which becomes `std`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomic.load.i128", "std"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomic_load_i128(a0: *const u8) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomic.load.i128", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.ppc.atomic.store.i128`, which becomes `stq`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomic.store.i128", "stq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomic_store_i128(a0: i64, a1: i64, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.atomic.store.i128", fn(i64, i64, *mut u8) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.atomicrmw.add.i128`, which becomes `addc`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomicrmw.add.i128", "addc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomicrmw_add_i128(a0: *mut u8, a1: i64, a2: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomicrmw.add.i128", fn(*mut u8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.ppc.atomicrmw.and.i128`, which becomes `and`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomicrmw.and.i128", "and"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomicrmw_and_i128(a0: *mut u8, a1: i64, a2: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomicrmw.and.i128", fn(*mut u8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.ppc.atomicrmw.nand.i128`, which becomes `nand`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomicrmw.nand.i128", "nand"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomicrmw_nand_i128(a0: *mut u8, a1: i64, a2: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomicrmw.nand.i128", fn(*mut u8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.ppc.atomicrmw.or.i128`, which becomes `or`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomicrmw.or.i128", "or"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomicrmw_or_i128(a0: *mut u8, a1: i64, a2: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomicrmw.or.i128", fn(*mut u8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.ppc.atomicrmw.sub.i128`, which becomes `subc`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomicrmw.sub.i128", "subc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomicrmw_sub_i128(a0: *mut u8, a1: i64, a2: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomicrmw.sub.i128", fn(*mut u8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.ppc.atomicrmw.xchg.i128`, which becomes `lqarx`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomicrmw.xchg.i128", "lqarx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomicrmw_xchg_i128(a0: *mut u8, a1: i64, a2: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomicrmw.xchg.i128", fn(*mut u8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.ppc.atomicrmw.xor.i128`, which becomes `xor`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.atomicrmw.xor.i128", "xor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn atomicrmw_xor_i128(a0: *mut u8, a1: i64, a2: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.atomicrmw.xor.i128", fn(*mut u8, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2);
        (r.0, r.1)
    }
}

/// `llvm.ppc.bcdadd`, which becomes `bcdadd.`.
///
/// - `IMM2`: 0 to 1
/// - The CPU must also have: `isa-v207-instructions`, `power8-altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_bcdadd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.bcdadd", "bcdadd.", "__builtin_ppc_bcdadd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn bcdadd<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "ppc::bcdadd: IMM2 must be 0 to 1") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nbcdadd. %v2, %v2, %v3, {I2}\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, out("v3") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nbcdadd. %v2, %v2, %v3, {I2}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.bcdadd.p`, which becomes `bcdadd.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `isa-v207-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_bcdadd_p`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.bcdadd.p", "bcdadd.", "__builtin_ppc_bcdadd_p"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn bcdadd_p<const IMM0: i32>(a1: i8x16, a2: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::bcdadd_p: IMM0 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nbcdadd. %v2, %v2, %v3, 0\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nrlwinm {0}, {0}, 27, 31, 31\nxori {0}, {0}, 1\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nrlwinm {0}, {0}, 25, 31, 31\nxori {0}, {0}, 1\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nbcdadd. %v2, %v2, %v3, 0\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nrlwinm {0}, {0}, 27, 31, 31\nxori {0}, {0}, 1\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nrlwinm {0}, {0}, 25, 31, 31\nxori {0}, {0}, 1\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.bcdcopysign`, which becomes `bcdcpsgn.`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_bcdcopysign`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.bcdcopysign", "bcdcpsgn.", "__builtin_ppc_bcdcopysign"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn bcdcopysign(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nbcdcpsgn. %v2, %v2, %v3\nstxv %vs34, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.bcdcopysign", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.bcdsetsign`, which becomes `bcdsetsgn.`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_bcdsetsign`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.bcdsetsign", "bcdsetsgn.", "__builtin_ppc_bcdsetsign"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn bcdsetsign<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::bcdsetsign: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nbcdsetsgn. %v2, %v2, {I1}\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.bcdsetsign", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.bcdsub`, which becomes `bcdsub.`.
///
/// - `IMM2`: 0 to 1
/// - The CPU must also have: `isa-v207-instructions`, `power8-altivec`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_bcdsub`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.bcdsub", "bcdsub.", "__builtin_ppc_bcdsub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn bcdsub<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "ppc::bcdsub: IMM2 must be 0 to 1") };
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lvx %v2, 0, {0}\nlvx %v3, 0, {1}\nbcdsub. %v2, %v2, %v3, {I2}\nstvx %v2, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("v2") _, out("v3") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nbcdsub. %v2, %v2, %v3, {I2}\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.bcdsub.p`, which becomes `bcdsub.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `isa-v207-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_bcdsub_p`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.bcdsub.p", "bcdsub.", "__builtin_ppc_bcdsub_p"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn bcdsub_p<const IMM0: i32>(a1: i8x16, a2: i8x16) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::bcdsub_p: IMM0 must be 0 to 3") };
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lvx %v2, 0, {1}\nlvx %v3, 0, {2}\nbcdsub. %v2, %v2, %v3, 0\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nrlwinm {0}, {0}, 27, 31, 31\nxori {0}, {0}, 1\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nrlwinm {0}, {0}, 25, 31, 31\nxori {0}, {0}, 1\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nbcdsub. %v2, %v2, %v3, 0\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nrlwinm {0}, {0}, 27, 31, 31\nxori {0}, {0}, 1\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nrlwinm {0}, {0}, 25, 31, 31\nxori {0}, {0}, 1\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
}

/// `llvm.ppc.bpermd`, which becomes `bpermd`.
///
/// - The CPU must also have: `bpermd`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_bpermd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.bpermd", "__builtin_bpermd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn bpermd(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "bpermd"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("bpermd {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "bpermd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.bpermd", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.cbcdtd`, which becomes `cbcdtd`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_cbcdtd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cbcdtd", "__builtin_cbcdtd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn cbcdtd(a0: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cbcdtd {0}, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cbcdtd", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.cbcdtdd`, which becomes `cbcdtd`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_cbcdtd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cbcdtdd", "cbcdtd", "__builtin_ppc_cbcdtd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn cbcdtdd(a0: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cbcdtd {0}, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cbcdtdd", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.cdtbcd`, which becomes `cdtbcd`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_cdtbcd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cdtbcd", "__builtin_cdtbcd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn cdtbcd(a0: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cdtbcd {0}, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cdtbcd", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.cdtbcdd`, which becomes `cdtbcd`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_cdtbcd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cdtbcdd", "cdtbcd", "__builtin_ppc_cdtbcd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn cdtbcdd(a0: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cdtbcd {0}, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cdtbcdd", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.cfuged`, which becomes `cfuged`.
///
/// - The CPU must also have: `isa-v31-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_cfuged`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cfuged", "__builtin_cfuged"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn cfuged(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cfuged {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cfuged", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.cmpb.i32.i32.i32`, which becomes `cmpb`.
///
/// - The CPU must also have: `cmpb`
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cmpb.i32.i32.i32", "llvm.ppc.cmpb", "cmpb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn cmpb_i32_i32_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpb"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cmpb {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpb")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cmpb.i32.i32.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.cmpb.i64.i64.i64`, which becomes `cmpb`.
///
/// - The CPU must also have: `cmpb`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cmpb.i64.i64.i64", "llvm.ppc.cmpb", "cmpb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn cmpb_i64_i64_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpb"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cmpb {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "cmpb")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cmpb.i64.i64.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.cmpeqb`, which becomes `cmpeqb`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_cmpeqb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cmpeqb", "__builtin_ppc_cmpeqb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn cmpeqb(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cmpeqb %cr0, {1}, {2}\nsetb {0}, %cr0", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cmpeqb", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.cmprb`, which becomes `cmprb`.
///
/// - `IMM0`: 0 to 1
/// - The CPU must also have: `isa-v30-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_cmprb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cmprb", "__builtin_ppc_cmprb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn cmprb<const IMM0: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "ppc::cmprb: IMM0 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cmprb %cr0, {I0}, {1}, {2}\nsetb {0}, %cr0", out(reg_nonzero) r0, in(reg_nonzero) a1, in(reg_nonzero) a2, I0 = const IMM0, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cmprb", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2)
    }
}

/// `llvm.ppc.cmpxchg.i128`, which becomes `stqcx.`. Needs `nightly`.
///
/// - Features: `quadword-atomics`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.cmpxchg.i128", "stqcx."))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "quadword-atomics")]
pub unsafe fn cmpxchg_i128(a0: *mut u8, a1: i64, a2: i64, a3: i64, a4: i64) -> (i64, i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i64, i64);
        link!("llvm.ppc.cmpxchg.i128", fn(*mut u8, i64, i64, i64, i64) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4);
        (r.0, r.1)
    }
}

/// `llvm.ppc.cntlzdm`, which becomes `cntlzdm`.
///
/// - The CPU must also have: `isa-v31-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_cntlzdm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cntlzdm", "__builtin_cntlzdm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn cntlzdm(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cntlzdm {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cntlzdm", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.cnttzdm`, which becomes `cnttzdm`.
///
/// - The CPU must also have: `isa-v31-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_cnttzdm`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.cnttzdm", "__builtin_cnttzdm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn cnttzdm(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cnttzdm {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.cnttzdm", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.compare.exp.eq`, which becomes `xscmpexpdp`.
///
/// - The CPU must also have: `isa-v30-instructions`, `vsx`
/// - Only on: ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_compare_exp_eq`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.compare.exp.eq", "xscmpexpdp", "__builtin_ppc_compare_exp_eq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn compare_exp_eq(a0: f64, a1: f64) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("li {0}, 0\nli {3}, 1\nxscmpexpdp %cr0, {1}, {2}\niseleq {0}, {3}, {0}", out(reg_nonzero) r0, in(freg) a0, in(freg) a1, out(reg_nonzero) _, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.compare.exp.eq", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.compare.exp.gt`, which becomes `xscmpexpdp`.
///
/// - The CPU must also have: `isa-v30-instructions`, `vsx`
/// - Only on: ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_compare_exp_gt`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.compare.exp.gt", "xscmpexpdp", "__builtin_ppc_compare_exp_gt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn compare_exp_gt(a0: f64, a1: f64) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("li {0}, 0\nli {3}, 1\nxscmpexpdp %cr0, {1}, {2}\niselgt {0}, {3}, {0}", out(reg_nonzero) r0, in(freg) a0, in(freg) a1, out(reg_nonzero) _, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.compare.exp.gt", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.compare.exp.lt`, which becomes `xscmpexpdp`.
///
/// - The CPU must also have: `isa-v30-instructions`, `vsx`
/// - Only on: ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_compare_exp_lt`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.compare.exp.lt", "xscmpexpdp", "__builtin_ppc_compare_exp_lt"))]
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn compare_exp_lt(a0: f64, a1: f64) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("li {0}, 0\nli {3}, 1\nxscmpexpdp %cr0, {1}, {2}\nisellt {0}, {3}, {0}", out(reg_nonzero) r0, in(freg) a0, in(freg) a1, out(reg_nonzero) _, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.compare.exp.lt", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.compare.exp.uo`, which becomes `xscmpexpdp`.
///
/// - The CPU must also have: `isa-v30-instructions`, `vsx`
/// - Only on: ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_compare_exp_uo`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.compare.exp.uo", "xscmpexpdp", "__builtin_ppc_compare_exp_uo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn compare_exp_uo(a0: f64, a1: f64) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("li {0}, 0\nli {3}, 1\nxscmpexpdp %cr0, {1}, {2}\nisel {0}, {3}, {0}, un", out(reg_nonzero) r0, in(freg) a0, in(freg) a1, out(reg_nonzero) _, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-v30-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.compare.exp.uo", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.darn`, which becomes `darn`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_darn`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.darn", "__builtin_darn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn darn() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("darn {0}, 1", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.darn", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.ppc.darn32`, which becomes `darn`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_darn_32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.darn32", "darn", "__builtin_darn_32"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn darn32() -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("darn {0}, 0", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.darn32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.darnraw`, which becomes `darn`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_darn_raw`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.darnraw", "darn", "__builtin_darn_raw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn darnraw() -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("darn {0}, 2", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.darnraw", fn() -> i64);
        intrinsic()
    }
}

/// `llvm.ppc.dcba`, which becomes `dcba`.
///
/// - Stable from Rust: 1.95
/// - Note: Only the G4 and embedded CPUs have it.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.dcba"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcba(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcba 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcba", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbf`, which becomes `dcbf`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_dcbf`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbf", "__builtin_dcbf"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbf(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbf 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbf", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbfl`, which becomes `dcbfl`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbfl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.dcbfl", "__builtin_ppc_dcbfl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbfl(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbfl 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbfl", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbflp`, which becomes `dcbflp`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbflp`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.dcbflp", "__builtin_ppc_dcbflp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbflp(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbflp 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbflp", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbfps`, which becomes `dcbfps`.
///
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.dcbfps"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbfps(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbfps 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbfps", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbi`, which becomes `dcbi`.
///
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbi(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbi 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbi", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbst`, which becomes `dcbst`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbst`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbst", "__builtin_ppc_dcbst"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbst(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbst 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbst", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbstps`, which becomes `dcbstps`.
///
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.dcbstps"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbstps(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbstps 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbstps", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbt`, which becomes `dcbt`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbt", "__builtin_ppc_dcbt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbt(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbt 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbt", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbt.with.hint`, which becomes `dcbt`.
///
/// - `IMM1`: 0 to 31
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbt.with.hint", "dcbt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbt_with_hint<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::dcbt_with_hint: IMM1 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbt 0, {0}, {I1}", in(reg_nonzero) a0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbt.with.hint", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ppc.dcbtst`, which becomes `dcbtst`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbtst`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbtst", "__builtin_ppc_dcbtst"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbtst(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbtst 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbtst", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbtst.with.hint`, which becomes `dcbtst`.
///
/// - `IMM1`: 0 to 31
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbtst.with.hint", "dcbtst"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbtst_with_hint<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::dcbtst_with_hint: IMM1 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbtst 0, {0}, {I1}", in(reg_nonzero) a0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbtst.with.hint", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ppc.dcbtstt`, which becomes `dcbtstt`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbtstt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.dcbtstt", "__builtin_ppc_dcbtstt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbtstt(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbtstt 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbtstt", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbtt`, which becomes `dcbtt`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbtt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.dcbtt", "__builtin_ppc_dcbtt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbtt(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbtt 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbtt", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbz`, which becomes `dcbz`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_dcbz`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbz", "__builtin_ppc_dcbz"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbz(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbz 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbz", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.dcbzl`, which becomes `dcbzl`.
///
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.dcbzl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn dcbzl(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("dcbzl 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.dcbzl", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.divde`, which becomes `divde`.
///
/// - The CPU must also have: `extdiv`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_divde`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.divde", "__builtin_divde"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn divde(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("divde {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.divde", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.divdeu`, which becomes `divdeu`.
///
/// - The CPU must also have: `extdiv`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_divdeu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.divdeu", "__builtin_divdeu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn divdeu(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("divdeu {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.divdeu", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.divf128.round.to.odd`, which becomes `xsdivqpo`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_divf128_round_to_odd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.divf128.round.to.odd", "xsdivqpo", "__builtin_divf128_round_to_odd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn divf128_round_to_odd(a0: f128, a1: f128) -> f128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.divf128.round.to.odd", fn(f128, f128) -> f128);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.divwe`, which becomes `divwe`.
///
/// - The CPU must also have: `extdiv`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_divwe`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.divwe", "__builtin_divwe"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn divwe(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("divwe {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.divwe", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.divweu`, which becomes `divweu`.
///
/// - The CPU must also have: `extdiv`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_divweu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.divweu", "__builtin_divweu"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn divweu(a0: i32, a1: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("divweu {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "extdiv")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.divweu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.eieio`, which becomes `eieio`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_eieio`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.eieio", "__builtin_ppc_eieio"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn eieio() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ori %r2, %r2, 0\nori %r2, %r2, 0\neieio", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.eieio", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.extract.exp`, which becomes `xsxexpdp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_extract_exp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.extract.exp", "xsxexpdp", "__builtin_ppc_extract_exp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn extract_exp(a0: f64) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsxexpdp {0}, {1}", lateout(reg_nonzero) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.extract.exp", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.extract.sig`, which becomes `xsxsigdp`.
///
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_extract_sig`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.extract.sig", "xsxsigdp", "__builtin_ppc_extract_sig"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn extract_sig(a0: f64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsxsigdp {0}, {1}", lateout(reg_nonzero) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.extract.sig", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fcfid`, which becomes `fcfid`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fcfid`
#[doc(alias("llvm.ppc.fcfid", "__builtin_ppc_fcfid"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub fn fcfid(a0: f64) -> f64 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::fcfid(a0) }
}

/// `llvm.ppc.fcfud`, which becomes `xscvuxddp`.
///
/// - The CPU must also have: `fpcvt`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fcfud`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.fcfud", "xscvuxddp", "__builtin_ppc_fcfud"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fcfud(a0: f64) -> f64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fpcvt"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xscvuxddp {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fpcvt")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fcfud", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fctid`, which becomes `fctid`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fctid`
#[doc(alias("llvm.ppc.fctid", "__builtin_ppc_fctid"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub fn fctid(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fctid {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fctid", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fctidz`, which becomes `fctidz`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fctidz`
#[doc(alias("llvm.ppc.fctidz", "__builtin_ppc_fctidz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub fn fctidz(a0: f64) -> f64 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::fctidz(a0) }
}

/// `llvm.ppc.fctiw`, which becomes `fctiw`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fctiw`
/// - Note: The integer is in the low 32 bits of the result, and the others are zero.
#[doc(alias("llvm.ppc.fctiw", "__builtin_ppc_fctiw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fctiw(a0: f64) -> f64 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::fctiw(a0) }
}

/// `llvm.ppc.fctiwz`, which becomes `fctiwz`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fctiwz`
/// - Note: The integer is in the low 32 bits of the result, and the others are zero.
#[doc(alias("llvm.ppc.fctiwz", "__builtin_ppc_fctiwz"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fctiwz(a0: f64) -> f64 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::fctiwz(a0) }
}

/// `llvm.ppc.fctudz`, which becomes `xscvdpuxds`.
///
/// - The CPU must also have: `fpcvt`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fctudz`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.fctudz", "xscvdpuxds", "__builtin_ppc_fctudz"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fctudz(a0: f64) -> f64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fpcvt"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xscvdpuxds {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fpcvt")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fctudz", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fctuwz`, which becomes `xscvdpuxws`.
///
/// - The CPU must also have: `fpcvt`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fctuwz`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.fctuwz", "xscvdpuxws", "__builtin_ppc_fctuwz"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fctuwz(a0: f64) -> f64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fpcvt"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xscvdpuxws {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fpcvt")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fctuwz", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fence`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_ppc_fence`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.fence", "__builtin_ppc_fence"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn fence() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fence", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.fixed.addr.ld`, which becomes `lwz`. Needs `nightly`.
///
/// - `IMM0`: 0 to 32764 in steps of 4
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.fixed.addr.ld", "lwz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn fixed_addr_ld<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 32764 && IMM0.rem_euclid(4) == 0, "ppc::fixed_addr_ld: IMM0 must be 0 to 32764 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fixed.addr.ld", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.fmaf128.round.to.odd`, which becomes `xsmaddqpo`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_fmaf128_round_to_odd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.fmaf128.round.to.odd", "xsmaddqpo", "__builtin_fmaf128_round_to_odd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn fmaf128_round_to_odd(a0: f128, a1: f128, a2: f128) -> f128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fmaf128.round.to.odd", fn(f128, f128, f128) -> f128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fmsub`, which becomes `fmsub`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fmsub`
#[doc(alias("llvm.ppc.fmsub", "__builtin_ppc_fmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fmsub(a0: f64, a1: f64, a2: f64) -> f64 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmsub {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmr {0}, {1}\nxsmsubmdp {0}, {2}, {3}", out(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fmsub", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fmsubs`, which becomes `fmsubs`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fmsubs`
#[doc(alias("llvm.ppc.fmsubs", "__builtin_ppc_fmsubs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fmsubs(a0: f32, a1: f32, a2: f32) -> f32 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmsubs {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmr {0}, {1}\nxsmsubmsp {0}, {2}, {3}", out(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fmsubs", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fnabs`, which becomes `fnabs`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fnabs`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.fnabs", "__builtin_ppc_fnabs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fnabs(a0: f64) -> f64 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("fnabs {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsnabsdp {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fnabs", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fnabss`, which becomes `fnabs`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fnabss`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.fnabss", "fnabs", "__builtin_ppc_fnabss"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fnabss(a0: f32) -> f32 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("fnabs {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsnabsdp {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fnabss", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fnmadd`, which becomes `fnmadd`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fnmadd`
#[doc(alias("llvm.ppc.fnmadd", "__builtin_ppc_fnmadd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fnmadd(a0: f64, a1: f64, a2: f64) -> f64 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fnmadd {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmr {0}, {1}\nxsnmaddmdp {0}, {2}, {3}", out(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fnmadd", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fnmadds`, which becomes `fnmadds`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fnmadds`
#[doc(alias("llvm.ppc.fnmadds", "__builtin_ppc_fnmadds"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fnmadds(a0: f32, a1: f32, a2: f32) -> f32 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fnmadds {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmr {0}, {1}\nxsnmaddmsp {0}, {2}, {3}", out(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fnmadds", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fnmsub.f32`, which becomes `fnmsubs`.
///
/// - Stable from Rust: 1.95
#[doc(alias("llvm.ppc.fnmsub.f32", "llvm.ppc.fnmsub", "fnmsubs"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fnmsub_f32(a0: f32, a1: f32, a2: f32) -> f32 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fnmsubs {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmr {0}, {3}\nxsnmsubasp {0}, {1}, {2}", out(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fnmsub.f32", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fnmsub.f64`, which becomes `fnmsub`.
///
/// - Stable from Rust: 1.95
#[doc(alias("llvm.ppc.fnmsub.f64", "llvm.ppc.fnmsub", "fnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fnmsub_f64(a0: f64, a1: f64, a2: f64) -> f64 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fnmsub {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fmr {0}, {3}\nxsnmsubadp {0}, {1}, {2}", out(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fnmsub.f64", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fnmsub.v2f64`, which becomes `fnmsub`.
///
/// - Stable from Rust: 1.95
#[doc(alias("llvm.ppc.fnmsub.v2f64", "llvm.ppc.fnmsub", "fnmsub"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fnmsub_v2f64(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lfd {4}, 8({0})\nlfd {5}, 8({1})\nlfd {6}, 8({2})\nlfd {7}, 0({0})\nfnmsub {4}, {4}, {5}, {6}\nlfd {8}, 0({1})\nlfd {9}, 0({2})\nstfd {4}, 8({3})\nfnmsub {4}, {7}, {8}, {9}\nstfd {4}, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(freg) _, out(freg) _, out(freg) _, out(freg) _, out(freg) _, out(freg) _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nlxvd2x %vs2, 0, {2}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxvnmsubadp %vs2, %vs0, %vs1\nxxswapd %vs0, %vs2\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("f2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lfd {4}, 8({0})\nlfd {5}, 8({1})\nlfd {6}, 8({2})\nlfd {7}, 0({0})\nlfd {8}, 0({1})\nfnmsub {4}, {4}, {5}, {6}\nlfd {9}, 0({2})\nstfd {4}, 8({3})\nfnmsub {4}, {7}, {8}, {9}\nstfd {4}, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out(freg) _, out(freg) _, out(freg) _, out(freg) _, out(freg) _, out(freg) _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fnmsub.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.fnmsub.v4f32`, which becomes `xvnmsubasp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.fnmsub.v4f32", "llvm.ppc.fnmsub", "xvnmsubasp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fnmsub_v4f32(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nlxvw4x %vs2, 0, {2}\nxvnmsubasp %vs2, %vs0, %vs1\nstxvw4x %vs2, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("f2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs0, %vs0\nxvnmsubasp %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {3}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fnmsub.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.fre`, which becomes `fre`.
///
/// - The CPU must also have: `fre`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fre`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.fre", "__builtin_ppc_fre"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fre(a0: f64) -> f64 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fre"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("fre {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fre"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsredp {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "fre")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fre", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fres`, which becomes `fres`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fres`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.fres", "__builtin_ppc_fres"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn fres(a0: f32) -> f32 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("fres {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsresp {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.fres", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.frsqrte`, which becomes `frsqrte`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_frsqrte`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.frsqrte", "__builtin_ppc_frsqrte"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn frsqrte(a0: f64) -> f64 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("frsqrte {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsrsqrtedp {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.frsqrte", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.frsqrtes`, which becomes `frsqrtes`.
///
/// - The CPU must also have: `frsqrtes`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_frsqrtes`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.frsqrtes", "__builtin_ppc_frsqrtes"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn frsqrtes(a0: f32) -> f32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "frsqrtes"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("frsqrtes {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "frsqrtes"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsrsqrtesp {0}, {1}", lateout(freg) r0, in(freg) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "frsqrtes")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.frsqrtes", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.fsel`, which becomes `fsel`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fsel`
#[doc(alias("llvm.ppc.fsel", "__builtin_ppc_fsel"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fsel(a0: f64, a1: f64, a2: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fsel {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fsel", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.fsels`, which becomes `fsel`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_fsels`
#[doc(alias("llvm.ppc.fsels", "fsel", "__builtin_ppc_fsels"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn fsels(a0: f32, a1: f32, a2: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("fsel {0}, {1}, {2}, {3}", lateout(freg) r0, in(freg) a0, in(freg) a1, in(freg) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.fsels", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.icbt`, which becomes `icbt`.
///
/// - The CPU must also have: `isa-v207-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_icbt`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.icbt", "__builtin_ppc_icbt"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn icbt(a0: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("icbt 0, 0, {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.icbt", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.insert.exp`, which becomes `xsiexpdp`.
///
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_insert_exp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.insert.exp", "xsiexpdp", "__builtin_ppc_insert_exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn insert_exp(a0: f64, a1: i64) -> f64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mffprd {2}, {0}\nxsiexpdp %vs1, {2}, {1}", in(freg) a0, in(reg_nonzero) a1, out(reg_nonzero) _, out("f1") r0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.insert.exp", fn(f64, i64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.iospace.eieio`, which becomes `eieio`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_iospace_eieio`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.iospace.eieio", "eieio", "__builtin_ppc_iospace_eieio"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn iospace_eieio() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ori %r2, %r2, 0\nori %r2, %r2, 0\neieio", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.iospace.eieio", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.iospace.lwsync`, which becomes `lwsync`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_iospace_lwsync`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.iospace.lwsync", "lwsync", "__builtin_ppc_iospace_lwsync"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn iospace_lwsync() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lwsync", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.iospace.lwsync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.iospace.sync`, which becomes `sync`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_iospace_sync`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.iospace.sync", "sync", "__builtin_ppc_iospace_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn iospace_sync() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("sync", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.iospace.sync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.isync`, which becomes `isync`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_isync`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.isync", "__builtin_ppc_isync"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn isync() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("isync", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.isync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.lbarx`, which becomes `lbarx`.
///
/// - The CPU must also have: `isa-v207-instructions`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.lbarx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn lbarx(a0: *const u8) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lbarx {0}, 0, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.lbarx", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.ldarx`, which becomes `ldarx`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.ldarx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn ldarx(a0: *const u8) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldarx {0}, 0, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.ldarx", fn(*const u8) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.lharx`, which becomes `lharx`.
///
/// - The CPU must also have: `isa-v207-instructions`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.lharx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn lharx(a0: *const u8) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lharx {0}, 0, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.lharx", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.load2r`, which becomes `lhbrx`.
///
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.load2r", "lhbrx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn load2r(a0: *const u8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lhbrx {0}, 0, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.load2r", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.load4r`, which becomes `lwbrx`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_load4r`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.load4r", "lwbrx", "__builtin_ppc_load4r"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn load4r(a0: *const u8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lwbrx {0}, 0, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.load4r", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.load8r`, which becomes `ldbrx`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_load8r`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.load8r", "ldbrx", "__builtin_ppc_load8r"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn load8r(a0: *const u8) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("ldbrx {0}, 0, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.load8r", fn(*const u8) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.lwarx`, which becomes `lwarx`.
///
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.lwarx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn lwarx(a0: *const u8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lwarx {0}, 0, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, readonly, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.lwarx", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.lwsync`, which becomes `lwsync`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_lwsync`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.lwsync", "__builtin_ppc_lwsync"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn lwsync() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lwsync", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.lwsync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.maddhd`, which becomes `maddhd`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_maddhd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.maddhd", "__builtin_ppc_maddhd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn maddhd(a0: i64, a1: i64, a2: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("maddhd {0}, {1}, {2}, {3}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.maddhd", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.maddhdu`, which becomes `maddhdu`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_maddhdu`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.maddhdu", "__builtin_ppc_maddhdu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn maddhdu(a0: i64, a1: i64, a2: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("maddhdu {0}, {1}, {2}, {3}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.maddhdu", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.maddld`, which becomes `maddld`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_maddld`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.maddld", "__builtin_ppc_maddld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn maddld(a0: i64, a1: i64, a2: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("maddld {0}, {1}, {2}, {3}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) a2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.maddld", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.ppc.mffsl`, which becomes `mffsl`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mffsl`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mffsl", "__builtin_ppc_mffsl"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mffsl() -> f64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mffsl {0}", lateout(freg) r0, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mffsl", fn() -> f64);
        intrinsic()
    }
}

/// `llvm.ppc.mfmsr`, which becomes `mfmsr`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mfmsr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.mfmsr", "__builtin_ppc_mfmsr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mfmsr() -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mfmsr {0}", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mfmsr", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.mfspr.i32`, which becomes `mfspr`.
///
/// - `IMM0`: 0 to 1023
/// - Stable from Rust: 1.95
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.mfspr.i32", "llvm.ppc.mfspr", "mfspr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mfspr_i32<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "ppc::mfspr_i32: IMM0 must be 0 to 1023") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mfspr {0}, {I0}", lateout(reg_nonzero) r0, I0 = const IMM0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mfspr.i32", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.mfspr.i64`, which becomes `mfspr`.
///
/// - `IMM0`: 0 to 1023
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.mfspr.i64", "llvm.ppc.mfspr", "mfspr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn mfspr_i64<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "ppc::mfspr_i64: IMM0 must be 0 to 1023") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mfspr {0}, {I0}", lateout(reg_nonzero) r0, I0 = const IMM0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mfspr.i64", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.mftbu`, which becomes `mfspr`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mftbu`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.mftbu", "mfspr", "__builtin_ppc_mftbu"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mftbu() -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mftbu {0}", lateout(reg_nonzero) r0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mftbu", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.ppc.mtfsb0`, which becomes `mtfsb0`.
///
/// - `IMM0`: 0 to 31
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mtfsb0`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.mtfsb0", "__builtin_ppc_mtfsb0"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mtfsb0<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 31, "ppc::mtfsb0: IMM0 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtfsb0 {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mtfsb0", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.mtfsb1`, which becomes `mtfsb1`.
///
/// - `IMM0`: 0 to 31
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mtfsb1`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.mtfsb1", "__builtin_ppc_mtfsb1"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mtfsb1<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 31, "ppc::mtfsb1: IMM0 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtfsb1 {I0}", I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mtfsb1", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.ppc.mtfsf`, which becomes `mtfsf`.
///
/// - `IMM0`: 0 to 255
/// - Stable from Rust: 1.95
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.mtfsf"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mtfsf<const IMM0: i32>(a1: f64) {
    const { check(IMM0 >= 0 && IMM0 <= 255, "ppc::mtfsf: IMM0 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtfsf {I0}, {0}", in(freg) a1, I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mtfsf", fn(i32, f64) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.ppc.mtfsfi`, which becomes `mtfsfi`.
///
/// - `IMM0`: 0 to 7
/// - `IMM1`: 0 to 15
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mtfsfi`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.mtfsfi", "__builtin_ppc_mtfsfi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mtfsfi<const IMM0: i32, const IMM1: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "ppc::mtfsfi: IMM0 must be 0 to 7") };
    const { check(IMM1 >= 0 && IMM1 <= 15, "ppc::mtfsfi: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtfsfi {I0}, {I1}", I0 = const IMM0, I1 = const IMM1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mtfsfi", fn(i32, i32) -> ());
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.ppc.mtmsr`, which becomes `mtmsr`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mtmsr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.mtmsr", "__builtin_ppc_mtmsr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mtmsr(a0: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtmsr {0}", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mtmsr", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.mtspr.i32`, which becomes `mtspr`.
///
/// - `IMM0`: 0 to 1023
/// - Stable from Rust: 1.95
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.mtspr.i32", "llvm.ppc.mtspr", "mtspr"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mtspr_i32<const IMM0: i32>(a1: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "ppc::mtspr_i32: IMM0 must be 0 to 1023") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtspr {I0}, {0}", in(reg_nonzero) a1, I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mtspr.i32", fn(i32, i32) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.ppc.mtspr.i64`, which becomes `mtspr`.
///
/// - `IMM0`: 0 to 1023
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.mtspr.i64", "llvm.ppc.mtspr", "mtspr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn mtspr_i64<const IMM0: i32>(a1: i64) {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "ppc::mtspr_i64: IMM0 must be 0 to 1023") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("mtspr {I0}, {0}", in(reg_nonzero) a1, I0 = const IMM0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mtspr.i64", fn(i32, i64) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.ppc.mulf128.round.to.odd`, which becomes `xsmulqpo`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_mulf128_round_to_odd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.mulf128.round.to.odd", "xsmulqpo", "__builtin_mulf128_round_to_odd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn mulf128_round_to_odd(a0: f128, a1: f128) -> f128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.mulf128.round.to.odd", fn(f128, f128) -> f128);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.mulhd`, which becomes `mulhd`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mulhd`
#[doc(alias("llvm.ppc.mulhd", "__builtin_ppc_mulhd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub fn mulhd(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("mulhd {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.mulhd", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.mulhdu`, which becomes `mulhdu`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mulhdu`
#[doc(alias("llvm.ppc.mulhdu", "__builtin_ppc_mulhdu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub fn mulhdu(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("mulhdu {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.mulhdu", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.mulhw`, which becomes `mulhw`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mulhw`
#[doc(alias("llvm.ppc.mulhw", "__builtin_ppc_mulhw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn mulhw(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("mulhw {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.mulhw", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.mulhwu`, which becomes `mulhwu`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_mulhwu`
#[doc(alias("llvm.ppc.mulhwu", "__builtin_ppc_mulhwu"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub fn mulhwu(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("mulhwu {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.mulhwu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.national2packed`, which becomes `bcdcfn.`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_national2packed`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.national2packed", "bcdcfn.", "__builtin_ppc_national2packed"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn national2packed<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::national2packed: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nbcdcfn. %v2, %v2, {I1}\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.national2packed", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.packed2national`, which becomes `bcdctn.`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_packed2national`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.packed2national", "bcdctn.", "__builtin_ppc_packed2national"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn packed2national(a0: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nbcdctn. %v2, %v2\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.packed2national", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.packed2zoned`, which becomes `bcdctz.`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_packed2zoned`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.packed2zoned", "bcdctz.", "__builtin_ppc_packed2zoned"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn packed2zoned<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::packed2zoned: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nbcdctz. %v2, %v2, {I1}\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.packed2zoned", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.pdepd`, which becomes `pdepd`.
///
/// - The CPU must also have: `isa-v31-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_pdepd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.pdepd", "__builtin_pdepd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn pdepd(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("pdepd {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.pdepd", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.pextd`, which becomes `pextd`.
///
/// - The CPU must also have: `isa-v31-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_pextd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.pextd", "__builtin_pextd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn pextd(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("pextd {0}, {1}, {2}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v31-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.pextd", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.popcntb.i32.i32`, which becomes `popcntb`.
///
/// - The CPU must also have: `popcntd`
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.popcntb.i32.i32", "llvm.ppc.popcntb", "popcntb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn popcntb_i32_i32(a0: i32) -> i32 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "popcntd"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("popcntb {0}, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "popcntd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.popcntb.i32.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ppc.popcntb.i64.i64`, which becomes `popcntb`.
///
/// - The CPU must also have: `popcntd`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.popcntb.i64.i64", "llvm.ppc.popcntb", "popcntb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn popcntb_i64_i64(a0: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "popcntd"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("popcntb {0}, {1}", lateout(reg_nonzero) r0, in(reg_nonzero) a0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "popcntd")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.popcntb.i64.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.readflm`, which becomes `mffs`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_readflm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.readflm", "mffs", "__builtin_readflm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn readflm() -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mffs {0}", lateout(freg) r0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.readflm", fn() -> f64);
        intrinsic()
    }
}

/// `llvm.ppc.rldimi`, which becomes `rldimi`.
///
/// - `IMM2`: 0 to 63
/// - `IMM3`: -9223372036854775808 to 9223372036854775807
/// - Only on: ppc64, ppc64le
/// - Note: The mask must be one run of ones, which may wrap around the ends.
#[doc(alias("llvm.ppc.rldimi"))]
#[cfg(any(llvm_intrinsics_all_docs, any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
#[inline]
pub fn rldimi<const IMM2: i32, const IMM3: i64>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "ppc::rldimi: IMM2 must be 0 to 63") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::rldimi::<IMM2, IMM3>(a0, a1) }
}

/// `llvm.ppc.rlwimi`, which becomes `rlwimi`.
///
/// - `IMM2`: 0 to 31
/// - `IMM3`: -2147483648 to 2147483647
/// - In C: `__builtin_ppc_rlwimi`
/// - Note: The mask must be one run of ones, which may wrap around the ends.
#[doc(alias("llvm.ppc.rlwimi", "__builtin_ppc_rlwimi"))]
#[inline]
pub fn rlwimi<const IMM2: i32, const IMM3: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "ppc::rlwimi: IMM2 must be 0 to 31") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::rlwimi::<IMM2, IMM3>(a0, a1) }
}

/// `llvm.ppc.rlwnm`, which becomes `rlwnm`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_ppc_rlwnm`
/// - Note: The mask must be one run of ones, which may wrap around the ends.
#[doc(alias("llvm.ppc.rlwnm", "__builtin_ppc_rlwnm"))]
#[inline]
pub fn rlwnm<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::rlwnm::<IMM2>(a0, a1) }
}

/// `llvm.ppc.scalar.extract.expq`, which becomes `xsxexpqp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_vsx_scalar_extract_expq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.scalar.extract.expq", "xsxexpqp", "__builtin_vsx_scalar_extract_expq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn scalar_extract_expq(a0: f128) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.scalar.extract.expq", fn(f128) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.scalar.insert.exp.qp`, which becomes `xsiexpqp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_vsx_scalar_insert_exp_qp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.scalar.insert.exp.qp", "xsiexpqp", "__builtin_vsx_scalar_insert_exp_qp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn scalar_insert_exp_qp(a0: f128, a1: i64) -> f128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.scalar.insert.exp.qp", fn(f128, i64) -> f128);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.setb`, which becomes `setb`.
///
/// - The CPU must also have: `isa-v30-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_setb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.setb", "__builtin_ppc_setb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn setb(a0: i64, a1: i64) -> i64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("cmpd {1}, {2}\nsetb {0}, %cr0", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v30-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.setb", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.setflm`, which becomes `mtfsf`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_setflm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.setflm", "mtfsf", "__builtin_setflm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn setflm(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mffs {0}\nmtfsf 255, {1}", out(freg) r0, in(freg) a0, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.setflm", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.setrnd`, which becomes `mtfsf`.
///
/// - Needs `nightly` on: ppc64, ppc32
/// - Stable from Rust: 1.95
/// - In C: `__builtin_setrnd`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.setrnd", "mtfsf", "__builtin_setrnd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(llvm_intrinsics_rust = "1.95", any(feature = "nightly", all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
pub unsafe fn setrnd(a0: i32) -> f64 {
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mffs {0}\nmffprd {2}, {0}\nrldimi {2}, {1}, 0, 62\nmtfprd {3}, {2}\nmtfsf 255, {3}", out(freg) r0, in(reg_nonzero) a0, out(reg_nonzero) _, out(freg) _, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.setrnd", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.sqrtf128.round.to.odd`, which becomes `xssqrtqpo`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_sqrtf128_round_to_odd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.sqrtf128.round.to.odd", "xssqrtqpo", "__builtin_sqrtf128_round_to_odd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn sqrtf128_round_to_odd(a0: f128) -> f128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.sqrtf128.round.to.odd", fn(f128) -> f128);
        intrinsic(a0)
    }
}

/// `llvm.ppc.stbcx`, which becomes `stbcx.`.
///
/// - The CPU must also have: `isa-v207-instructions`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_stbcx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.stbcx", "stbcx.", "__builtin_ppc_stbcx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn stbcx(a0: *mut u8, a1: i32) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stbcx. {2}, 0, {1}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28\nrlwinm {0}, {0}, 31, 31, 31", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stbcx. {2}, 0, {1}\nmfcr {0}\nsrwi {0}, {0}, 28\nrlwinm {0}, {0}, 31, 31, 31", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v207-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.stbcx", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.stdcx`, which becomes `stdcx.`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_stdcx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.stdcx", "stdcx.", "__builtin_ppc_stdcx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn stdcx(a0: *mut u8, a1: i64) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stdcx. {2}, 0, {1}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28\nrlwinm {0}, {0}, 31, 31, 31", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.stdcx", fn(*mut u8, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.stfiw`, which becomes `stfiwx`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_stfiw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.stfiw", "stfiwx", "__builtin_ppc_stfiw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn stfiw(a0: *mut u8, a1: f64) {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stfiwx {1}, 0, {0}", in(reg_nonzero) a0, in(freg) a1, options(nostack)); }
    #[cfg(all(not(feature = "nightly"), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stxsiwx {1}, 0, {0}", in(reg_nonzero) a0, in(freg) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.stfiw", fn(*mut u8, f64) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.sthcx`, which becomes `sthcx.`.
///
/// - The CPU must also have: `power9-altivec`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.sthcx", "sthcx."))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn sthcx(a0: *mut u8, a1: i32) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-altivec"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("sthcx. {2}, 0, {1}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28\nrlwinm {0}, {0}, 31, 31, 31", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-altivec"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("sthcx. {2}, 0, {1}\nmfcr {0}\nsrwi {0}, {0}, 28\nrlwinm {0}, {0}, 31, 31, 31", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-altivec")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.sthcx", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.store2r`, which becomes `sthbrx`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_store2r`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.store2r", "sthbrx", "__builtin_ppc_store2r"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn store2r(a0: i32, a1: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("sthbrx {0}, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.store2r", fn(i32, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.store4r`, which becomes `stwbrx`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_store4r`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.store4r", "stwbrx", "__builtin_ppc_store4r"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn store4r(a0: i32, a1: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stwbrx {0}, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) a1, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.store4r", fn(i32, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.store8r`, which becomes `stdbrx`.
///
/// - The CPU must also have: `isa-v206-instructions`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_store8r`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.store8r", "stdbrx", "__builtin_ppc_store8r"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn store8r(a0: i64, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stdbrx {0}, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) a1, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "isa-v206-instructions")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.store8r", fn(i64, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.stwcx`, which becomes `stwcx.`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_stwcx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.stwcx", "stwcx.", "__builtin_ppc_stwcx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn stwcx(a0: *mut u8, a1: i32) -> i32 {
    #[cfg(all(not(feature = "nightly"), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stwcx. {2}, 0, {1}\nmfocrf {0}, 128\nsrwi {0}, {0}, 28\nrlwinm {0}, {0}, 31, 31, 31", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("stwcx. {2}, 0, {1}\nmfcr {0}\nsrwi {0}, {0}, 28\nrlwinm {0}, {0}, 31, 31, 31", out(reg_nonzero) r0, in(reg_nonzero) a0, in(reg_nonzero) a1, out("cr") _, options(nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.stwcx", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.subf128.round.to.odd`, which becomes `xssubqpo`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_subf128_round_to_odd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.subf128.round.to.odd", "xssubqpo", "__builtin_subf128_round_to_odd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn subf128_round_to_odd(a0: f128, a1: f128) -> f128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.subf128.round.to.odd", fn(f128, f128) -> f128);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.sync`, which becomes `sync`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_sync`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.ppc.sync", "__builtin_ppc_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn sync() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("sync", options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.sync", fn() -> ());
        intrinsic()
    }
}

/// `llvm.ppc.tdw`, which becomes `tdlgt`.
///
/// - `IMM2`: 0 to 31
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_tdw`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.tdw", "tdlgt", "__builtin_ppc_tdw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn tdw<const IMM2: i32>(a0: i64, a1: i64) {
    const { check(IMM2 >= 0 && IMM2 <= 31, "ppc::tdw: IMM2 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I2} == 0\ntd 0, {0}, {1}\n.elseif {I2} == 1\ntdlgt {0}, {1}\n.elseif {I2} == 2\ntdllt {0}, {1}\n.elseif {I2} == 3\ntd 3, {0}, {1}\n.elseif {I2} == 4\ntdeq {0}, {1}\n.elseif {I2} == 5\ntd 5, {0}, {1}\n.elseif {I2} == 6\ntd 6, {0}, {1}\n.elseif {I2} == 7\ntd 7, {0}, {1}\n.elseif {I2} == 8\ntdgt {0}, {1}\n.elseif {I2} == 9\ntd 9, {0}, {1}\n.elseif {I2} == 10\ntd 10, {0}, {1}\n.elseif {I2} == 11\ntd 11, {0}, {1}\n.elseif {I2} == 12\ntd 12, {0}, {1}\n.elseif {I2} == 13\ntd 13, {0}, {1}\n.elseif {I2} == 14\ntd 14, {0}, {1}\n.elseif {I2} == 15\ntd 15, {0}, {1}\n.elseif {I2} == 16\ntdlt {0}, {1}\n.elseif {I2} == 17\ntd 17, {0}, {1}\n.elseif {I2} == 18\ntd 18, {0}, {1}\n.elseif {I2} == 19\ntd 19, {0}, {1}\n.elseif {I2} == 20\ntd 20, {0}, {1}\n.elseif {I2} == 21\ntd 21, {0}, {1}\n.elseif {I2} == 22\ntd 22, {0}, {1}\n.elseif {I2} == 23\ntd 23, {0}, {1}\n.elseif {I2} == 24\ntdne {0}, {1}\n.elseif {I2} == 25\ntd 25, {0}, {1}\n.elseif {I2} == 26\ntd 26, {0}, {1}\n.elseif {I2} == 27\ntd 27, {0}, {1}\n.elseif {I2} == 28\ntd 28, {0}, {1}\n.elseif {I2} == 29\ntd 29, {0}, {1}\n.elseif {I2} == 30\ntd 30, {0}, {1}\n.elseif {I2} == 31\ntdu {0}, {1}\n.endif", in(reg_nonzero) a0, in(reg_nonzero) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tdw", fn(i64, i64, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.test.data.class.f128`, which becomes `xststdcqp`. Needs `nightly`.
///
/// - `IMM1`: 0 to 127
/// - Features: `power9-vector`
/// - Only on: ppc64, ppc64le
#[doc(alias("llvm.ppc.test.data.class.f128", "llvm.ppc.test.data.class", "xststdcqp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn test_data_class_f128<const IMM1: i32>(a0: f128) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "ppc::test_data_class_f128: IMM1 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.test.data.class.f128", fn(f128, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ppc.test.data.class.f32`, which becomes `xststdcsp`.
///
/// - `IMM1`: 0 to 127
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.test.data.class.f32", "llvm.ppc.test.data.class", "xststdcsp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn test_data_class_f32<const IMM1: i32>(a0: f32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "ppc::test_data_class_f32: IMM1 must be 0 to 127") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("li {0}, 0\nli {2}, 1\nxststdcsp %cr0, {1}, {I1}\niseleq {0}, {2}, {0}", out(reg_nonzero) r0, in(freg) a0, out(reg_nonzero) _, I1 = const IMM1, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.test.data.class.f32", fn(f32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ppc.test.data.class.f64`, which becomes `xststdcdp`.
///
/// - `IMM1`: 0 to 127
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.test.data.class.f64", "llvm.ppc.test.data.class", "xststdcdp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn test_data_class_f64<const IMM1: i32>(a0: f64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "ppc::test_data_class_f64: IMM1 must be 0 to 127") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("li {0}, 0\nli {2}, 1\nxststdcdp %cr0, {1}, {I1}\niseleq {0}, {2}, {0}", out(reg_nonzero) r0, in(freg) a0, out(reg_nonzero) _, I1 = const IMM1, out("cr") _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.test.data.class.f64", fn(f64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ppc.trap`, which becomes `twnei`.
///
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_trap`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.trap", "twnei", "__builtin_ppc_trap"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn trap(a0: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("twnei {0}, 0", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.trap", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.trapd`, which becomes `tdnei`.
///
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_trapd`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.trapd", "tdnei", "__builtin_ppc_trapd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn trapd(a0: i64) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("tdnei {0}, 0", in(reg_nonzero) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.trapd", fn(i64) -> ());
        intrinsic(a0)
    }
}

/// `llvm.ppc.truncf128.round.to.odd`, which becomes `xscvqpdpo`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - The build must be for: `float128`
/// - Only on: ppc64, ppc64le
/// - In C: `__builtin_truncf128_round_to_odd`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.truncf128.round.to.odd", "xscvqpdpo", "__builtin_truncf128_round_to_odd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn truncf128_round_to_odd(a0: f128) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.truncf128.round.to.odd", fn(f128) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ppc.tw`, which becomes `twlgt`.
///
/// - `IMM2`: 0 to 31
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_tw`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.ppc.tw", "twlgt", "__builtin_ppc_tw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn tw<const IMM2: i32>(a0: i32, a1: i32) {
    const { check(IMM2 >= 0 && IMM2 <= 31, "ppc::tw: IMM2 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!(".if {I2} == 0\ntw 0, {0}, {1}\n.elseif {I2} == 1\ntwlgt {0}, {1}\n.elseif {I2} == 2\ntwllt {0}, {1}\n.elseif {I2} == 3\ntw 3, {0}, {1}\n.elseif {I2} == 4\ntweq {0}, {1}\n.elseif {I2} == 5\ntw 5, {0}, {1}\n.elseif {I2} == 6\ntw 6, {0}, {1}\n.elseif {I2} == 7\ntw 7, {0}, {1}\n.elseif {I2} == 8\ntwgt {0}, {1}\n.elseif {I2} == 9\ntw 9, {0}, {1}\n.elseif {I2} == 10\ntw 10, {0}, {1}\n.elseif {I2} == 11\ntw 11, {0}, {1}\n.elseif {I2} == 12\ntw 12, {0}, {1}\n.elseif {I2} == 13\ntw 13, {0}, {1}\n.elseif {I2} == 14\ntw 14, {0}, {1}\n.elseif {I2} == 15\ntw 15, {0}, {1}\n.elseif {I2} == 16\ntwlt {0}, {1}\n.elseif {I2} == 17\ntw 17, {0}, {1}\n.elseif {I2} == 18\ntw 18, {0}, {1}\n.elseif {I2} == 19\ntw 19, {0}, {1}\n.elseif {I2} == 20\ntw 20, {0}, {1}\n.elseif {I2} == 21\ntw 21, {0}, {1}\n.elseif {I2} == 22\ntw 22, {0}, {1}\n.elseif {I2} == 23\ntw 23, {0}, {1}\n.elseif {I2} == 24\ntwne {0}, {1}\n.elseif {I2} == 25\ntw 25, {0}, {1}\n.elseif {I2} == 26\ntw 26, {0}, {1}\n.elseif {I2} == 27\ntw 27, {0}, {1}\n.elseif {I2} == 28\ntw 28, {0}, {1}\n.elseif {I2} == 29\ntw 29, {0}, {1}\n.elseif {I2} == 30\ntw 30, {0}, {1}\n.elseif {I2} == 31\ntwu {0}, {1}\n.endif", in(reg_nonzero) a0, in(reg_nonzero) a1, I2 = const IMM2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.tw", fn(i32, i32, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.ppc.zoned2packed`, which becomes `bcdcfz.`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_ppc_zoned2packed`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.zoned2packed", "bcdcfz.", "__builtin_ppc_zoned2packed"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn zoned2packed<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::zoned2packed: IMM1 must be 0 to 1") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\nbcdcfz. %v2, %v2, {I1}\nstxv %vs34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("v2") _, out("cr") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.zoned2packed", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}
