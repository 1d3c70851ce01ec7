// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.vsx.assemble.pair`, which becomes `stxvw4x`.
///
/// - The CPU must also have: `paired-vector-memops`, `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.assemble.pair", "stxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_assemble_pair(a0: i8x16, a1: i8x16) -> i1x256 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nli {3}, 16\nlxvw4x %vs1, 0, {1}\nstxvw4x %vs1, {2}, {3}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {3}, 16\nstxvd2x %vs0, {2}, {3}\nstxvd2x %vs1, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvw4x %vs0, 0, {1}\nli {3}, 16\nlxvw4x %vs1, 0, {0}\nstxvw4x %vs0, {2}, {3}\nstxvw4x %vs1, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.vsx.disassemble.pair`, which becomes `lxvw4x`.
///
/// - The CPU must also have: `paired-vector-memops`, `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.disassemble.pair", "lxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_disassemble_pair(a0: i1x256) -> (i8x16, i8x16) {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r1 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("li {3}, 16\nlxvw4x %vs1, 0, {0}\nlxvw4x %vs0, {0}, {3}\nstxvw4x %vs1, 0, {1}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), in(reg_nonzero) r1.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, options(nostack));
        (r0.assume_init().0, r1.assume_init().0)
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r1 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("li {3}, 16\nlxvd2x %vs1, 0, {0}\nlxvd2x %vs0, {0}, {3}\nstxvd2x %vs1, 0, {1}\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), in(reg_nonzero) r1.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, options(nostack));
        (r0.assume_init().0, r1.assume_init().0)
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r1 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("li {3}, 16\nlxvw4x %vs0, 0, {0}\nlxvw4x %vs1, {0}, {3}\nstxvw4x %vs0, 0, {1}\nstxvw4x %vs1, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), in(reg_nonzero) r1.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, options(nostack));
        (r0.assume_init().0, r1.assume_init().0)
    }
}

/// `llvm.ppc.vsx.lxvd2x`, which becomes `lxvd2x`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvd2x", "lxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_lxvd2x(a0: *const u8) -> f64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvd2x", fn(*const u8) -> Simd<f64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.lxvd2x.be`, which becomes `lxvd2x`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvd2x.be", "lxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_lxvd2x_be(a0: *const u8) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvd2x.be", fn(*const u8) -> Simd<f64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.lxvl`, which becomes `lxvl`.
///
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvl", "lxvl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_lxvl(a0: *const u8, a1: i64) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvl %vs0, {0}, {1}\nstxv %vs0, 0({2})", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvl", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvll`, which becomes `lxvll`.
///
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvll", "lxvll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_lxvll(a0: *const u8, a1: i64) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvll %vs0, {0}, {1}\nstxv %vs0, 0({2})", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvll", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvp`, which becomes `lxvp`.
///
/// - The CPU must also have: `paired-vector-memops`, `power10-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvp", "lxvp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_lxvp(a0: *const u8) -> i1x256 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvp 34, 0({0})\nstxv %vs35, 16({1})\nstxv %vs34, 0({1})", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvp 34, 0({0})\nstxv %vs34, 16({1})\nstxv %vs35, 0({1})", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.vsx.lxvprl`, which becomes `lxvprl`.
///
/// - The CPU must also have: `isa-future-instructions`, `paired-vector-memops`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvprl", "lxvprl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_lxvprl(a0: *const u8, a1: i64) -> i1x256 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvprl 34, {0}, {1}\nli {3}, 16\nstxvw4x %vs35, {2}, {3}\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvprl 34, {0}, {1}\nli {3}, 16\nxxswapd %vs0, %vs34\nxxswapd %vs1, %vs35\nstxvd2x %vs0, {2}, {3}\nstxvd2x %vs1, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.vsx.lxvprll`, which becomes `lxvprll`.
///
/// - The CPU must also have: `isa-future-instructions`, `paired-vector-memops`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvprll", "lxvprll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_lxvprll(a0: *const u8, a1: i64) -> i1x256 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvprll 34, {0}, {1}\nli {3}, 16\nstxvw4x %vs35, {2}, {3}\nstxvw4x %vs34, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x256>>::uninit();
        asm!("lxvprll 34, {0}, {1}\nli {3}, 16\nxxswapd %vs0, %vs34\nxxswapd %vs1, %vs35\nstxvd2x %vs0, {2}, {3}\nstxvd2x %vs1, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.vsx.lxvrl`, which becomes `lxvrl`.
///
/// - The CPU must also have: `isa-future-instructions`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvrl", "lxvrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_lxvrl(a0: *const u8, a1: i64) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvrl %vs0, {0}, {1}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvrl %vs0, {0}, {1}\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvrl", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvrll`, which becomes `lxvrll`.
///
/// - The CPU must also have: `isa-future-instructions`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvrll", "lxvrll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_lxvrll(a0: *const u8, a1: i64) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvrll %vs0, {0}, {1}\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvrll %vs0, {0}, {1}\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) a0, in(reg_nonzero) a1, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvrll", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvw4x`, which becomes no instruction of its own.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_lxvw4x(a0: *const u8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvw4x", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.lxvw4x.be`, which becomes `lxvw4x`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.lxvw4x.be", "lxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_lxvw4x_be(a0: *const u8) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) a0, in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvw4x.be", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.stxvd2x`, which becomes `stxvd2x`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvd2x", "stxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_stxvd2x(a0: f64x2, a1: *mut u8) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvd2x", fn(Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.stxvd2x.be`, which becomes `stxvd2x`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvd2x.be", "stxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_stxvd2x_be(a0: f64x2, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvd2x.be", fn(Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.stxvl`, which becomes `stxvl`.
///
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvl", "stxvl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_stxvl(a0: i32x4, a1: *mut u8, a2: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxv %vs0, 0({0})\nstxvl %vs0, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvl", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvll`, which becomes `stxvll`.
///
/// - The CPU must also have: `power9-vector`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvll", "stxvll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_stxvll(a0: i32x4, a1: *mut u8, a2: i64) {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxv %vs0, 0({0})\nstxvll %vs0, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvll", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvp`, which becomes `stxvp`.
///
/// - The CPU must also have: `paired-vector-memops`, `power10-vector`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvp", "stxvp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_stxvp(a0: i1x256, a1: *mut u8) {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxv %vs34, 0({0})\nlxv %vs35, 16({0})\nstxvp 34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("v2") _, out("v3") _, options(nostack)); }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxv %vs34, 16({0})\nlxv %vs35, 0({0})\nstxvp 34, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("v2") _, out("v3") _, options(nostack)); }
}

/// `llvm.ppc.vsx.stxvprl`, which becomes `stxvprl`.
///
/// - The CPU must also have: `isa-future-instructions`, `paired-vector-memops`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvprl", "stxvprl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_stxvprl(a0: i1x256, a1: *mut u8, a2: i64) {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("li {3}, 16\nlxvw4x %vs34, 0, {0}\nlxvw4x %vs35, {0}, {3}\nstxvprl 34, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out(reg_nonzero) _, out("v2") _, out("v3") _, options(nostack)); }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("li {3}, 16\nlxvd2x %vs0, {0}, {3}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {0}\nxxswapd %vs35, %vs0\nstxvprl 34, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out(reg_nonzero) _, out("f0") _, out("v2") _, out("v3") _, options(nostack)); }
}

/// `llvm.ppc.vsx.stxvprll`, which becomes `stxvprll`.
///
/// - The CPU must also have: `isa-future-instructions`, `paired-vector-memops`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvprll", "stxvprll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_stxvprll(a0: i1x256, a1: *mut u8, a2: i64) {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("li {3}, 16\nlxvw4x %vs34, 0, {0}\nlxvw4x %vs35, {0}, {3}\nstxvprll 34, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out(reg_nonzero) _, out("v2") _, out("v3") _, options(nostack)); }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("li {3}, 16\nlxvd2x %vs0, {0}, {3}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {0}\nxxswapd %vs35, %vs0\nstxvprll 34, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out(reg_nonzero) _, out("f0") _, out("v2") _, out("v3") _, options(nostack)); }
}

/// `llvm.ppc.vsx.stxvrl`, which becomes `stxvrl`.
///
/// - The CPU must also have: `isa-future-instructions`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvrl", "stxvrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_stxvrl(a0: i32x4, a1: *mut u8, a2: i64) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvw4x %vs0, 0, {0}\nstxvrl %vs0, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out("f0") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nstxvrl %vs0, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvrl", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvrll`, which becomes `stxvrll`.
///
/// - The CPU must also have: `isa-future-instructions`, `vsx`
/// - Only on: ppc64, ppc64le
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvrll", "stxvrll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[inline]
pub unsafe fn vsx_stxvrll(a0: i32x4, a1: *mut u8, a2: i64) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvw4x %vs0, 0, {0}\nstxvrll %vs0, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out("f0") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nstxvrll %vs0, {1}, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, in(reg_nonzero) a2, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvrll", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvw4x`, which becomes `stxvw4x`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvw4x", "stxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_stxvw4x(a0: i32x4, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvw4x %vs0, 0, {0}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvw4x", fn(Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.stxvw4x.be`, which becomes `stxvw4x`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.stxvw4x.be", "stxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_stxvw4x_be(a0: i32x4, a1: *mut u8) {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvw4x %vs0, 0, {0}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, options(nostack)); }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) a1, out("f0") _, options(nostack)); }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvw4x.be", fn(Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.xsmaxdp`, which becomes `xsmaxdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xsmaxdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xsmaxdp", "xsmaxdp", "__builtin_vsx_xsmaxdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xsmaxdp(a0: f64, a1: f64) -> f64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsmaxdp {0}, {1}, {2}", lateout(freg) r0, in(freg) a0, in(freg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xsmaxdp", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.vsx.xsmindp`, which becomes `xsmindp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xsmindp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xsmindp", "xsmindp", "__builtin_vsx_xsmindp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xsmindp(a0: f64, a1: f64) -> f64 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("xsmindp {0}, {1}, {2}", lateout(freg) r0, in(freg) a0, in(freg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xsmindp", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.vsx.xvcmpeqdp`, which becomes `xvcmpeqdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpeqdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpeqdp", "xvcmpeqdp", "__builtin_vsx_xvcmpeqdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpeqdp(a0: f64x2, a1: f64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxvcmpeqdp %vs0, %vs0, %vs1\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvcmpeqdp %vs34, %vs0, %vs1\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpeqdp.p`, which becomes `xvcmpeqdp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpeqdp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpeqdp.p", "xvcmpeqdp.", "__builtin_vsx_xvcmpeqdp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpeqdp_p<const IMM0: i32>(a1: f64x2, a2: f64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpeqdp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvcmpeqdp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvcmpeqdp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvcmpeqdp. %vs0, %vs0, %vs1\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqdp.p", fn(i32, Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpeqsp`, which becomes `xvcmpeqsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpeqsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpeqsp", "xvcmpeqsp", "__builtin_vsx_xvcmpeqsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpeqsp(a0: f32x4, a1: f32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxvcmpeqsp %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxvcmpeqsp %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpeqsp.p`, which becomes `xvcmpeqsp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpeqsp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpeqsp.p", "xvcmpeqsp.", "__builtin_vsx_xvcmpeqsp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpeqsp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpeqsp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvcmpeqsp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nxvcmpeqsp. %vs0, %vs34, %vs35\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvcmpeqsp. %vs0, %vs0, %vs1\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqsp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgedp`, which becomes `xvcmpgedp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgedp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgedp", "xvcmpgedp", "__builtin_vsx_xvcmpgedp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgedp(a0: f64x2, a1: f64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxvcmpgedp %vs0, %vs0, %vs1\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvcmpgedp %vs34, %vs0, %vs1\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgedp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgedp.p`, which becomes `xvcmpgedp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgedp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgedp.p", "xvcmpgedp.", "__builtin_vsx_xvcmpgedp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgedp_p<const IMM0: i32>(a1: f64x2, a2: f64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgedp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvcmpgedp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvcmpgedp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvcmpgedp. %vs0, %vs0, %vs1\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgedp.p", fn(i32, Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgesp`, which becomes `xvcmpgesp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgesp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgesp", "xvcmpgesp", "__builtin_vsx_xvcmpgesp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgesp(a0: f32x4, a1: f32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxvcmpgesp %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxvcmpgesp %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgesp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgesp.p`, which becomes `xvcmpgesp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgesp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgesp.p", "xvcmpgesp.", "__builtin_vsx_xvcmpgesp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgesp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgesp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvcmpgesp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nxvcmpgesp. %vs0, %vs34, %vs35\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvcmpgesp. %vs0, %vs0, %vs1\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgesp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgtdp`, which becomes `xvcmpgtdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgtdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgtdp", "xvcmpgtdp", "__builtin_vsx_xvcmpgtdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgtdp(a0: f64x2, a1: f64x2) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxvcmpgtdp %vs0, %vs0, %vs1\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvcmpgtdp %vs34, %vs0, %vs1\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgtdp.p`, which becomes `xvcmpgtdp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgtdp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgtdp.p", "xvcmpgtdp.", "__builtin_vsx_xvcmpgtdp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgtdp_p<const IMM0: i32>(a1: f64x2, a2: f64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgtdp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvcmpgtdp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvcmpgtdp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvcmpgtdp. %vs0, %vs0, %vs1\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtdp.p", fn(i32, Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgtsp`, which becomes `xvcmpgtsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgtsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgtsp", "xvcmpgtsp", "__builtin_vsx_xvcmpgtsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgtsp(a0: f32x4, a1: f32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxvcmpgtsp %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxvcmpgtsp %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgtsp.p`, which becomes `xvcmpgtsp.`.
///
/// - `IMM0`: 0 to 3
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcmpgtsp_p`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcmpgtsp.p", "xvcmpgtsp.", "__builtin_vsx_xvcmpgtsp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcmpgtsp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgtsp_p: IMM0 must be 0 to 3") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvcmpgtsp. %vs0, %vs0, %vs1\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nxvcmpgtsp. %vs0, %vs34, %vs35\nmfocrf {0}, 2\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvcmpgtsp. %vs0, %vs0, %vs1\nmfcr {0}\n.if {I0} == 0\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 1\nnot {0}, {0}\nrlwinm {0}, {0}, 27, 31, 31\n.elseif {I0} == 2\nrlwinm {0}, {0}, 25, 31, 31\n.elseif {I0} == 3\nnot {0}, {0}\nrlwinm {0}, {0}, 25, 31, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), I0 = const IMM0, out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtsp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcvbf16spn`, which becomes `xvcvbf16spn`.
///
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvbf16spn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvbf16spn", "xvcvbf16spn", "__builtin_vsx_xvcvbf16spn"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvbf16spn(a0: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvcvbf16spn %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvbf16spn", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvdpsp`, which becomes `xvcvdpsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvdpsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvdpsp", "xvcvdpsp", "__builtin_vsx_xvcvdpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvdpsp(a0: f64x2) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxvcvdpsp %vs0, %vs0\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nxvcvdpsp %vs0, %vs0\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvdpsp", fn(Simd<f64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvdpsxws`, which becomes `xvcvdpsxws`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvdpsxws`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvdpsxws", "xvcvdpsxws", "__builtin_vsx_xvcvdpsxws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvdpsxws(a0: f64x2) -> i32x4 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxvcvdpsxws %vs0, %vs0\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nxvcvdpsxws %vs0, %vs0\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.vsx.xvcvdpuxws`, which becomes `xvcvdpuxws`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvdpuxws`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvdpuxws", "xvcvdpuxws", "__builtin_vsx_xvcvdpuxws"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvdpuxws(a0: f64x2) -> i32x4 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxvcvdpuxws %vs0, %vs0\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nxvcvdpuxws %vs0, %vs0\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.vsx.xvcvhpsp`, which becomes `xvcvhpsp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvhpsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvhpsp", "xvcvhpsp", "__builtin_vsx_xvcvhpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvhpsp(a0: i16x8) -> f32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvcvhpsp %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvhpsp", fn(Simd<i16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspbf16`, which becomes `xvcvspbf16`.
///
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvspbf16`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvspbf16", "xvcvspbf16", "__builtin_vsx_xvcvspbf16"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvspbf16(a0: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvcvspbf16 %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvspbf16", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspdp`, which becomes `xvcvspdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvspdp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvspdp", "xvcvspdp", "__builtin_vsx_xvcvspdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvspdp(a0: f32x4) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxvcvspdp %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvcvspdp %vs0, %vs34\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvspdp", fn(Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvsphp`, which becomes `xvcvsphp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvsphp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvsphp", "xvcvsphp", "__builtin_vsx_xvcvsphp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvsphp(a0: f32x4) -> f32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvcvsphp %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvsphp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspsxds`, which becomes `xvcvspsxds`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvspsxds`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvspsxds", "xvcvspsxds", "__builtin_vsx_xvcvspsxds"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvspsxds(a0: f32x4) -> i64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxvcvspsxds %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvcvspsxds %vs34, %vs34\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvspsxds", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspuxds`, which becomes `xvcvspuxds`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvspuxds`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvspuxds", "xvcvspuxds", "__builtin_vsx_xvcvspuxds"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvspuxds(a0: f32x4) -> i64x2 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxvcvspuxds %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvcvspuxds %vs34, %vs34\nxxswapd %vs0, %vs34\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.vsx.xvcvsxdsp`, which becomes `xvcvsxdsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvsxdsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvsxdsp", "xvcvsxdsp", "__builtin_vsx_xvcvsxdsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvsxdsp(a0: i64x2) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nxvcvsxdsp %vs0, %vs34\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvcvsxdsp %vs0, %vs34\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvsxdsp", fn(Simd<i64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvsxwdp`, which becomes `xvcvsxwdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvsxwdp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvsxwdp", "xvcvsxwdp", "__builtin_vsx_xvcvsxwdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvsxwdp(a0: i32x4) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxvcvsxwdp %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvcvsxwdp %vs0, %vs34\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvsxwdp", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvuxdsp`, which becomes `xvcvuxdsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvuxdsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvuxdsp", "xvcvuxdsp", "__builtin_vsx_xvcvuxdsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvuxdsp(a0: i64x2) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs34, 0, {0}\nxvcvuxdsp %vs0, %vs34\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvcvuxdsp %vs0, %vs34\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvuxdsp", fn(Simd<i64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvuxwdp`, which becomes `xvcvuxwdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvcvuxwdp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvcvuxwdp", "xvcvuxwdp", "__builtin_vsx_xvcvuxwdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvcvuxwdp(a0: i32x4) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxvcvuxwdp %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvcvuxwdp %vs0, %vs34\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvuxwdp", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvdivdp`, which becomes `xvdivdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvdivdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvdivdp", "xvdivdp", "__builtin_vsx_xvdivdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvdivdp(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxvdivdp %vs0, %vs0, %vs1\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvdivdp %vs0, %vs0, %vs1\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvdivdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvdivsp`, which becomes `xvdivsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvdivsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvdivsp", "xvdivsp", "__builtin_vsx_xvdivsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvdivsp(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxvdivsp %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxvdivsp %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvdivsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xviexpdp`, which becomes `xviexpdp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xviexpdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xviexpdp", "xviexpdp", "__builtin_vsx_xviexpdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xviexpdp(a0: i64x2, a1: i64x2) -> f64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nxviexpdp %vs0, %vs34, %vs35\nstxv %vs0, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xviexpdp", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xviexpsp`, which becomes `xviexpsp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xviexpsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xviexpsp", "xviexpsp", "__builtin_vsx_xviexpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xviexpsp(a0: i32x4, a1: i32x4) -> f32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nlxv %vs1, 0({1})\nxviexpsp %vs0, %vs0, %vs1\nstxv %vs0, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xviexpsp", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvmaxdp`, which becomes `xvmaxdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvmaxdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvmaxdp", "xvmaxdp", "__builtin_vsx_xvmaxdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvmaxdp(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxvmaxdp %vs0, %vs0, %vs1\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvmaxdp %vs0, %vs0, %vs1\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvmaxdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvmaxsp`, which becomes `xvmaxsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvmaxsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvmaxsp", "xvmaxsp", "__builtin_vsx_xvmaxsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvmaxsp(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxvmaxsp %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxvmaxsp %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvmaxsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvmindp`, which becomes `xvmindp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvmindp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvmindp", "xvmindp", "__builtin_vsx_xvmindp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvmindp(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxvmindp %vs0, %vs0, %vs1\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvmindp %vs0, %vs0, %vs1\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvmindp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvminsp`, which becomes `xvminsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvminsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvminsp", "xvminsp", "__builtin_vsx_xvminsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvminsp(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxvminsp %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxvminsp %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvminsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvredp`, which becomes `xvredp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvredp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvredp", "xvredp", "__builtin_vsx_xvredp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvredp(a0: f64x2) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxvredp %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nxvredp %vs0, %vs0\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvredp", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvresp`, which becomes `xvresp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvresp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvresp", "xvresp", "__builtin_vsx_xvresp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvresp(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxvresp %vs0, %vs0\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvresp %vs0, %vs34\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvresp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvrlw`, which becomes `xvrlw`.
///
/// - The CPU must also have: `isa-future-instructions`, `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvrlw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvrlw", "xvrlw", "__builtin_vsx_xvrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvrlw(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxvrlw %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx")))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxvrlw %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "isa-future-instructions", target_feature = "vsx"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvrlw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvrsqrtedp`, which becomes `xvrsqrtedp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvrsqrtedp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvrsqrtedp", "xvrsqrtedp", "__builtin_vsx_xvrsqrtedp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvrsqrtedp(a0: f64x2) -> f64x2 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxvrsqrtedp %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f64x2>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs0, %vs0\nxvrsqrtedp %vs0, %vs0\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvrsqrtedp", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvrsqrtesp`, which becomes `xvrsqrtesp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvrsqrtesp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvrsqrtesp", "xvrsqrtesp", "__builtin_vsx_xvrsqrtesp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvrsqrtesp(a0: f32x4) -> f32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nxvrsqrtesp %vs0, %vs0\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<f32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nxvrsqrtesp %vs0, %vs34\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvrsqrtesp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvtdivdp`, which becomes `xvtdivdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvtdivdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvtdivdp", "xvtdivdp", "__builtin_vsx_xvtdivdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvtdivdp(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvtdivdp %cr0, %vs0, %vs1\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxvtdivdp %cr0, %vs0, %vs1\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nlxvd2x %vs1, 0, {2}\nxvtdivdp %cr0, %vs0, %vs1\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvtdivdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.ppc.vsx.xvtdivsp`, which becomes `xvtdivsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvtdivsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvtdivsp", "xvtdivsp", "__builtin_vsx_xvtdivsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvtdivsp(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvtdivsp %cr0, %vs0, %vs1\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {2}\nxxswapd %vs35, %vs0\nxvtdivsp %cr0, %vs34, %vs35\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), out("f0") _, out("v2") _, out("v3") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nlxvw4x %vs1, 0, {2}\nxvtdivsp %cr0, %vs0, %vs1\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), out("f0") _, out("f1") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvtdivsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.ppc.vsx.xvtlsbb`, which becomes `xvtlsbb`.
///
/// - `IMM1`: 0 to 1
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvtlsbb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvtlsbb", "xvtlsbb", "__builtin_vsx_xvtlsbb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvtlsbb<const IMM1: i32>(a0: i8x16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::vsx_xvtlsbb: IMM1 must be 0 to 1") };
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))), any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs0, 0({1})\nxvtlsbb %cr0, %vs0\nmfocrf {0}, 128\n.if {I1} == 0\nrlwinm {0}, {0}, 3, 31, 31\n.elseif {I1} == 1\nsrwi {0}, {0}, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), I1 = const IMM1, out("f0") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxv %vs0, 0({1})\nxvtlsbb %cr0, %vs0\nmfcr {0}\n.if {I1} == 0\nrlwinm {0}, {0}, 3, 31, 31\n.elseif {I1} == 1\nsrwi {0}, {0}, 31\n.endif", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), I1 = const IMM1, out("f0") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvtlsbb", fn(Simd<i8, 16>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.ppc.vsx.xvtsqrtdp`, which becomes `xvtsqrtdp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvtsqrtdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvtsqrtdp", "xvtsqrtdp", "__builtin_vsx_xvtsqrtdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvtsqrtdp(a0: f64x2) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxvtsqrtdp %cr0, %vs0\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("f0") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs0, %vs0\nxvtsqrtdp %cr0, %vs0\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("f0") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxvtsqrtdp %cr0, %vs0\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("f0") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvtsqrtdp", fn(Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.vsx.xvtsqrtsp`, which becomes `xvtsqrtsp`.
///
/// - The CPU must also have: `vsx`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvtsqrtsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvtsqrtsp", "xvtsqrtsp", "__builtin_vsx_xvtsqrtsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvtsqrtsp(a0: f32x4) -> i32 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "big")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nxvtsqrtsp %cr0, %vs0\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("f0") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvd2x %vs0, 0, {1}\nxxswapd %vs34, %vs0\nxvtsqrtsp %cr0, %vs34\nmfocrf {0}, 128\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("f0") _, out("v2") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx"))), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("lxvw4x %vs0, 0, {1}\nxvtsqrtsp %cr0, %vs0\nmfcr {0}\nsrwi {0}, {0}, 28", out(reg_nonzero) r0, in(reg_nonzero) &support::Aligned(a0), out("f0") _, out("cr") _, options(pure, readonly, nostack));
        r0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "vsx")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvtsqrtsp", fn(Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.vsx.xvtstdcdp`, which becomes `xvtstdcdp`.
///
/// - `IMM1`: 0 to 127
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvtstdcdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvtstdcdp", "xvtstdcdp", "__builtin_vsx_xvtstdcdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvtstdcdp<const IMM1: i32>(a0: f64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "ppc::vsx_xvtstdcdp: IMM1 must be 0 to 127") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvtstdcdp %vs0, %vs0, {I1}\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvtstdcdp", fn(Simd<f64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xvtstdcsp`, which becomes `xvtstdcsp`.
///
/// - `IMM1`: 0 to 127
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvtstdcsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvtstdcsp", "xvtstdcsp", "__builtin_vsx_xvtstdcsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvtstdcsp<const IMM1: i32>(a0: f32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "ppc::vsx_xvtstdcsp: IMM1 must be 0 to 127") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvtstdcsp %vs0, %vs0, {I1}\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvtstdcsp", fn(Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xvxexpdp`, which becomes `xvxexpdp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvxexpdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvxexpdp", "xvxexpdp", "__builtin_vsx_xvxexpdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvxexpdp(a0: f64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvxexpdp %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvxexpdp", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvxexpsp`, which becomes `xvxexpsp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvxexpsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvxexpsp", "xvxexpsp", "__builtin_vsx_xvxexpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvxexpsp(a0: f32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvxexpsp %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvxexpsp", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvxsigdp`, which becomes `xvxsigdp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvxsigdp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvxsigdp", "xvxsigdp", "__builtin_vsx_xvxsigdp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvxsigdp(a0: f64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvxsigdp %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvxsigdp", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvxsigsp`, which becomes `xvxsigsp`.
///
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xvxsigsp`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xvxsigsp", "xvxsigsp", "__builtin_vsx_xvxsigsp"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xvxsigsp(a0: f32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nxvxsigsp %vs0, %vs0\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvxsigsp", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xxblendvb`, which becomes `xxblendvb`.
///
/// - The CPU must also have: `power10-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxblendvb`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxblendvb", "xxblendvb", "__builtin_vsx_xxblendvb"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxblendvb(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs0, 0({0})\nlxv %vs1, 0({1})\nlxv %vs2, 0({2})\nxxblendvb %vs0, %vs0, %vs1, %vs2\nstxv %vs0, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("f2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxblendvb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.vsx.xxblendvd`, which becomes `xxblendvd`.
///
/// - The CPU must also have: `power10-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxblendvd`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxblendvd", "xxblendvd", "__builtin_vsx_xxblendvd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxblendvd(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nlxv %vs36, 0({2})\nxxblendvd %vs0, %vs34, %vs35, %vs36\nstxv %vs0, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxblendvd", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.vsx.xxblendvh`, which becomes `xxblendvh`.
///
/// - The CPU must also have: `power10-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxblendvh`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxblendvh", "xxblendvh", "__builtin_vsx_xxblendvh"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxblendvh(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs0, 0({0})\nlxv %vs1, 0({1})\nlxv %vs2, 0({2})\nxxblendvh %vs0, %vs0, %vs1, %vs2\nstxv %vs0, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("f2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxblendvh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.vsx.xxblendvw`, which becomes `xxblendvw`.
///
/// - The CPU must also have: `power10-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxblendvw`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxblendvw", "xxblendvw", "__builtin_vsx_xxblendvw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxblendvw(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nlxv %vs1, 0({1})\nlxv %vs2, 0({2})\nxxblendvw %vs0, %vs0, %vs1, %vs2\nstxv %vs0, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, out("f2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxblendvw", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.ppc.vsx.xxeval`, which becomes `xxeval`.
///
/// - `IMM3`: 0 to 255
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxeval`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxeval", "xxeval", "__builtin_vsx_xxeval"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxeval<const IMM3: i32>(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "ppc::vsx_xxeval: IMM3 must be 0 to 255") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\nlxv %vs35, 0({1})\nlxv %vs36, 0({2})\nxxeval %vs0, %vs34, %vs35, %vs36, {I3}\nstxv %vs0, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, out("f0") _, out("v2") _, out("v3") _, out("v4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxeval", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.ppc.vsx.xxextractuw`, which becomes `xxextractuw`.
///
/// - `IMM1`: 0 to 15
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxextractuw`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxextractuw", "xxextractuw", "__builtin_vsx_xxextractuw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxextractuw<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "ppc::vsx_xxextractuw: IMM1 must be 0 to 15") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs0, 0({0})\nxxextractuw %f0, %vs0, {I1}\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxextractuw", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvbm`, which becomes `xxgenpcvbm`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxgenpcvbm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxgenpcvbm", "xxgenpcvbm", "__builtin_vsx_xxgenpcvbm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxgenpcvbm<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvbm: IMM1 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs34, 0({0})\n.if {I1} == 0\nxxgenpcvbm %vs0, %v2, 0\n.elseif {I1} == 1\nxxgenpcvbm %vs0, %v2, 1\n.elseif {I1} == 2\nxxgenpcvbm %vs0, %v2, 2\n.elseif {I1} == 3\nxxgenpcvbm %vs0, %v2, 3\n.elseif {I1} == 4\nxxgenpcvbm %vs0, %v2, 4\n.elseif {I1} == 5\nxxgenpcvbm %vs0, %v2, 5\n.elseif {I1} == 6\nxxgenpcvbm %vs0, %v2, 6\n.elseif {I1} == 7\nxxgenpcvbm %vs0, %v2, 7\n.elseif {I1} == 8\nxxgenpcvbm %vs0, %v2, 8\n.elseif {I1} == 9\nxxgenpcvbm %vs0, %v2, 9\n.elseif {I1} == 10\nxxgenpcvbm %vs0, %v2, 10\n.elseif {I1} == 11\nxxgenpcvbm %vs0, %v2, 11\n.elseif {I1} == 12\nxxgenpcvbm %vs0, %v2, 12\n.elseif {I1} == 13\nxxgenpcvbm %vs0, %v2, 13\n.elseif {I1} == 14\nxxgenpcvbm %vs0, %v2, 14\n.elseif {I1} == 15\nxxgenpcvbm %vs0, %v2, 15\n.elseif {I1} == 16\nxxgenpcvbm %vs0, %v2, -16\n.elseif {I1} == 17\nxxgenpcvbm %vs0, %v2, -15\n.elseif {I1} == 18\nxxgenpcvbm %vs0, %v2, -14\n.elseif {I1} == 19\nxxgenpcvbm %vs0, %v2, -13\n.elseif {I1} == 20\nxxgenpcvbm %vs0, %v2, -12\n.elseif {I1} == 21\nxxgenpcvbm %vs0, %v2, -11\n.elseif {I1} == 22\nxxgenpcvbm %vs0, %v2, -10\n.elseif {I1} == 23\nxxgenpcvbm %vs0, %v2, -9\n.elseif {I1} == 24\nxxgenpcvbm %vs0, %v2, -8\n.elseif {I1} == 25\nxxgenpcvbm %vs0, %v2, -7\n.elseif {I1} == 26\nxxgenpcvbm %vs0, %v2, -6\n.elseif {I1} == 27\nxxgenpcvbm %vs0, %v2, -5\n.elseif {I1} == 28\nxxgenpcvbm %vs0, %v2, -4\n.elseif {I1} == 29\nxxgenpcvbm %vs0, %v2, -3\n.elseif {I1} == 30\nxxgenpcvbm %vs0, %v2, -2\n.elseif {I1} == 31\nxxgenpcvbm %vs0, %v2, -1\n.endif\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvbm", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvdm`, which becomes `xxgenpcvdm`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxgenpcvdm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxgenpcvdm", "xxgenpcvdm", "__builtin_vsx_xxgenpcvdm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxgenpcvdm<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvdm: IMM1 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i64x2>>::uninit();
        asm!("lxv %vs34, 0({0})\n.if {I1} == 0\nxxgenpcvdm %vs0, %v2, 0\n.elseif {I1} == 1\nxxgenpcvdm %vs0, %v2, 1\n.elseif {I1} == 2\nxxgenpcvdm %vs0, %v2, 2\n.elseif {I1} == 3\nxxgenpcvdm %vs0, %v2, 3\n.elseif {I1} == 4\nxxgenpcvdm %vs0, %v2, 4\n.elseif {I1} == 5\nxxgenpcvdm %vs0, %v2, 5\n.elseif {I1} == 6\nxxgenpcvdm %vs0, %v2, 6\n.elseif {I1} == 7\nxxgenpcvdm %vs0, %v2, 7\n.elseif {I1} == 8\nxxgenpcvdm %vs0, %v2, 8\n.elseif {I1} == 9\nxxgenpcvdm %vs0, %v2, 9\n.elseif {I1} == 10\nxxgenpcvdm %vs0, %v2, 10\n.elseif {I1} == 11\nxxgenpcvdm %vs0, %v2, 11\n.elseif {I1} == 12\nxxgenpcvdm %vs0, %v2, 12\n.elseif {I1} == 13\nxxgenpcvdm %vs0, %v2, 13\n.elseif {I1} == 14\nxxgenpcvdm %vs0, %v2, 14\n.elseif {I1} == 15\nxxgenpcvdm %vs0, %v2, 15\n.elseif {I1} == 16\nxxgenpcvdm %vs0, %v2, -16\n.elseif {I1} == 17\nxxgenpcvdm %vs0, %v2, -15\n.elseif {I1} == 18\nxxgenpcvdm %vs0, %v2, -14\n.elseif {I1} == 19\nxxgenpcvdm %vs0, %v2, -13\n.elseif {I1} == 20\nxxgenpcvdm %vs0, %v2, -12\n.elseif {I1} == 21\nxxgenpcvdm %vs0, %v2, -11\n.elseif {I1} == 22\nxxgenpcvdm %vs0, %v2, -10\n.elseif {I1} == 23\nxxgenpcvdm %vs0, %v2, -9\n.elseif {I1} == 24\nxxgenpcvdm %vs0, %v2, -8\n.elseif {I1} == 25\nxxgenpcvdm %vs0, %v2, -7\n.elseif {I1} == 26\nxxgenpcvdm %vs0, %v2, -6\n.elseif {I1} == 27\nxxgenpcvdm %vs0, %v2, -5\n.elseif {I1} == 28\nxxgenpcvdm %vs0, %v2, -4\n.elseif {I1} == 29\nxxgenpcvdm %vs0, %v2, -3\n.elseif {I1} == 30\nxxgenpcvdm %vs0, %v2, -2\n.elseif {I1} == 31\nxxgenpcvdm %vs0, %v2, -1\n.endif\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvdm", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvhm`, which becomes `xxgenpcvhm`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxgenpcvhm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxgenpcvhm", "xxgenpcvhm", "__builtin_vsx_xxgenpcvhm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxgenpcvhm<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvhm: IMM1 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i16x8>>::uninit();
        asm!("lxv %vs34, 0({0})\n.if {I1} == 0\nxxgenpcvhm %vs0, %v2, 0\n.elseif {I1} == 1\nxxgenpcvhm %vs0, %v2, 1\n.elseif {I1} == 2\nxxgenpcvhm %vs0, %v2, 2\n.elseif {I1} == 3\nxxgenpcvhm %vs0, %v2, 3\n.elseif {I1} == 4\nxxgenpcvhm %vs0, %v2, 4\n.elseif {I1} == 5\nxxgenpcvhm %vs0, %v2, 5\n.elseif {I1} == 6\nxxgenpcvhm %vs0, %v2, 6\n.elseif {I1} == 7\nxxgenpcvhm %vs0, %v2, 7\n.elseif {I1} == 8\nxxgenpcvhm %vs0, %v2, 8\n.elseif {I1} == 9\nxxgenpcvhm %vs0, %v2, 9\n.elseif {I1} == 10\nxxgenpcvhm %vs0, %v2, 10\n.elseif {I1} == 11\nxxgenpcvhm %vs0, %v2, 11\n.elseif {I1} == 12\nxxgenpcvhm %vs0, %v2, 12\n.elseif {I1} == 13\nxxgenpcvhm %vs0, %v2, 13\n.elseif {I1} == 14\nxxgenpcvhm %vs0, %v2, 14\n.elseif {I1} == 15\nxxgenpcvhm %vs0, %v2, 15\n.elseif {I1} == 16\nxxgenpcvhm %vs0, %v2, -16\n.elseif {I1} == 17\nxxgenpcvhm %vs0, %v2, -15\n.elseif {I1} == 18\nxxgenpcvhm %vs0, %v2, -14\n.elseif {I1} == 19\nxxgenpcvhm %vs0, %v2, -13\n.elseif {I1} == 20\nxxgenpcvhm %vs0, %v2, -12\n.elseif {I1} == 21\nxxgenpcvhm %vs0, %v2, -11\n.elseif {I1} == 22\nxxgenpcvhm %vs0, %v2, -10\n.elseif {I1} == 23\nxxgenpcvhm %vs0, %v2, -9\n.elseif {I1} == 24\nxxgenpcvhm %vs0, %v2, -8\n.elseif {I1} == 25\nxxgenpcvhm %vs0, %v2, -7\n.elseif {I1} == 26\nxxgenpcvhm %vs0, %v2, -6\n.elseif {I1} == 27\nxxgenpcvhm %vs0, %v2, -5\n.elseif {I1} == 28\nxxgenpcvhm %vs0, %v2, -4\n.elseif {I1} == 29\nxxgenpcvhm %vs0, %v2, -3\n.elseif {I1} == 30\nxxgenpcvhm %vs0, %v2, -2\n.elseif {I1} == 31\nxxgenpcvhm %vs0, %v2, -1\n.endif\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvhm", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvwm`, which becomes `xxgenpcvwm`.
///
/// - `IMM1`: 0 to 31
/// - The CPU must also have: `power10-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxgenpcvwm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxgenpcvwm", "xxgenpcvwm", "__builtin_vsx_xxgenpcvwm"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxgenpcvwm<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvwm: IMM1 must be 0 to 31") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs34, 0({0})\n.if {I1} == 0\nxxgenpcvwm %vs0, %v2, 0\n.elseif {I1} == 1\nxxgenpcvwm %vs0, %v2, 1\n.elseif {I1} == 2\nxxgenpcvwm %vs0, %v2, 2\n.elseif {I1} == 3\nxxgenpcvwm %vs0, %v2, 3\n.elseif {I1} == 4\nxxgenpcvwm %vs0, %v2, 4\n.elseif {I1} == 5\nxxgenpcvwm %vs0, %v2, 5\n.elseif {I1} == 6\nxxgenpcvwm %vs0, %v2, 6\n.elseif {I1} == 7\nxxgenpcvwm %vs0, %v2, 7\n.elseif {I1} == 8\nxxgenpcvwm %vs0, %v2, 8\n.elseif {I1} == 9\nxxgenpcvwm %vs0, %v2, 9\n.elseif {I1} == 10\nxxgenpcvwm %vs0, %v2, 10\n.elseif {I1} == 11\nxxgenpcvwm %vs0, %v2, 11\n.elseif {I1} == 12\nxxgenpcvwm %vs0, %v2, 12\n.elseif {I1} == 13\nxxgenpcvwm %vs0, %v2, 13\n.elseif {I1} == 14\nxxgenpcvwm %vs0, %v2, 14\n.elseif {I1} == 15\nxxgenpcvwm %vs0, %v2, 15\n.elseif {I1} == 16\nxxgenpcvwm %vs0, %v2, -16\n.elseif {I1} == 17\nxxgenpcvwm %vs0, %v2, -15\n.elseif {I1} == 18\nxxgenpcvwm %vs0, %v2, -14\n.elseif {I1} == 19\nxxgenpcvwm %vs0, %v2, -13\n.elseif {I1} == 20\nxxgenpcvwm %vs0, %v2, -12\n.elseif {I1} == 21\nxxgenpcvwm %vs0, %v2, -11\n.elseif {I1} == 22\nxxgenpcvwm %vs0, %v2, -10\n.elseif {I1} == 23\nxxgenpcvwm %vs0, %v2, -9\n.elseif {I1} == 24\nxxgenpcvwm %vs0, %v2, -8\n.elseif {I1} == 25\nxxgenpcvwm %vs0, %v2, -7\n.elseif {I1} == 26\nxxgenpcvwm %vs0, %v2, -6\n.elseif {I1} == 27\nxxgenpcvwm %vs0, %v2, -5\n.elseif {I1} == 28\nxxgenpcvwm %vs0, %v2, -4\n.elseif {I1} == 29\nxxgenpcvwm %vs0, %v2, -3\n.elseif {I1} == 30\nxxgenpcvwm %vs0, %v2, -2\n.elseif {I1} == 31\nxxgenpcvwm %vs0, %v2, -1\n.endif\nstxv %vs0, 0({1})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), I1 = const IMM1, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power10-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvwm", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxinsertw`, which becomes `xxinsertw`.
///
/// - `IMM2`: 0 to 15
/// - The CPU must also have: `power9-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxinsertw`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxinsertw", "xxinsertw", "__builtin_vsx_xxinsertw"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxinsertw<const IMM2: i32>(a0: i32x4, a1: i64x2) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::vsx_xxinsertw: IMM2 must be 0 to 15") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector"))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxv %vs0, 0({0})\nlxv %vs34, 0({1})\nxxinsertw %vs0, %vs34, {I2}\nstxv %vs0, 0({2})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), I2 = const IMM2, out("f0") _, out("v2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power9-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxinsertw", fn(Simd<i32, 4>, Simd<i64, 2>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.ppc.vsx.xxleqv`, which becomes `xxleqv`.
///
/// - The CPU must also have: `power8-vector`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxleqv`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxleqv", "xxleqv", "__builtin_vsx_xxleqv"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxleqv(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power8-vector"))), any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nlxvw4x %vs1, 0, {1}\nxxleqv %vs0, %vs0, %vs1\nstxvw4x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("f1") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(not(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power8-vector"))), all(target_arch = "powerpc64", target_endian = "little")))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i32x4>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nxxswapd %vs34, %vs0\nlxvd2x %vs0, 0, {1}\nxxswapd %vs35, %vs0\nxxleqv %vs0, %vs34, %vs35\nxxswapd %vs0, %vs0\nstxvd2x %vs0, 0, {2}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) r0.as_mut_ptr(), out("f0") _, out("v2") _, out("v3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, target_feature = "power8-vector")))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxleqv", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xxpermx`, which becomes `xxpermx`.
///
/// - `IMM3`: 0 to 7
/// - The CPU must also have: `power10-vector`, `prefix-instrs`
/// - Stable from Rust: 1.95
/// - In C: `__builtin_vsx_xxpermx`
///
/// # Safety
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.vsx.xxpermx", "xxpermx", "__builtin_vsx_xxpermx"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn vsx_xxpermx<const IMM3: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "ppc::vsx_xxpermx: IMM3 must be 0 to 7") };
    #[cfg(not(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs")))))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxv %vs0, 0({0})\nlxv %vs1, 0({1})\nlxv %vs2, 0({2})\nxxpermx %vs0, %vs0, %vs1, %vs2, {I3}\nstxv %vs0, 0({3})", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) r0.as_mut_ptr(), I3 = const IMM3, out("f0") _, out("f1") _, out("f2") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(feature = "nightly", any(llvm_intrinsics_force_link, all(target_feature = "power10-vector", target_feature = "prefix-instrs"))))]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxpermx", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}
