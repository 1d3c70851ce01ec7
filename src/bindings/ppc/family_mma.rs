// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.mma.assemble.acc`, which becomes `ld`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.assemble.acc", "ld"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_assemble_acc(a0: i8x16, a1: i8x16, a2: i8x16, a3: i8x16) -> i1x512 {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvw4x %vs0, 0, {0}\nli {5}, 16\nlxvw4x %vs1, 0, {1}\nlxvw4x %vs2, 0, {2}\nlxvw4x %vs3, 0, {3}\nstxvw4x %vs1, {4}, {5}\nli {5}, 48\nstxvw4x %vs3, {4}, {5}\nli {5}, 32\nstxvw4x %vs2, {4}, {5}\nstxvw4x %vs0, 0, {4}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) &support::Aligned(a3), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nlxvd2x %vs1, 0, {1}\nli {5}, 48\nlxvd2x %vs2, 0, {2}\nlxvd2x %vs3, 0, {3}\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {4}, {5}\nli {5}, 32\nstxvd2x %vs3, 0, {4}\nstxvd2x %vs1, {4}, {5}\nli {5}, 16\nstxvd2x %vs2, {4}, {5}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) &support::Aligned(a1), in(reg_nonzero) &support::Aligned(a2), in(reg_nonzero) &support::Aligned(a3), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
}

/// `llvm.ppc.mma.disassemble.acc`, which becomes `lxvw4x`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.disassemble.acc", "lxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_disassemble_acc(a0: i1x512) -> (i8x16, i8x16, i8x16, i8x16) {
    #[cfg(any(all(target_arch = "powerpc64", target_endian = "big"), target_arch = "powerpc"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r1 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r2 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r3 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("li {5}, 32\nlxvw4x %vs2, {0}, {5}\nli {5}, 48\nlxvw4x %vs3, {0}, {5}\nli {5}, 16\nlxvw4x %vs1, {0}, {5}\nlxvw4x %vs0, 0, {0}\nstxvw4x %vs0, 0, {1}\nstxvw4x %vs1, 0, {2}\nstxvw4x %vs2, 0, {3}\nstxvw4x %vs3, 0, {4}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), in(reg_nonzero) r1.as_mut_ptr(), in(reg_nonzero) r2.as_mut_ptr(), in(reg_nonzero) r3.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        (r0.assume_init().0, r1.assume_init().0, r2.assume_init().0, r3.assume_init().0)
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r1 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r2 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        let mut r3 = core::mem::MaybeUninit::<support::Aligned<i8x16>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {5}, 16\nlxvd2x %vs1, {0}, {5}\nli {5}, 32\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {5}\nli {5}, 48\nlxvd2x %vs4, {0}, {5}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nxxswapd %vs3, %vs3\nxxswapd %vs2, %vs2\nxxswapd %vs1, %vs1\nxxswapd %vs0, %vs0\nstxvd2x %vs3, 0, {1}\nstxvd2x %vs2, 0, {2}\nstxvd2x %vs1, 0, {3}\nstxvd2x %vs0, 0, {4}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), in(reg_nonzero) r1.as_mut_ptr(), in(reg_nonzero) r2.as_mut_ptr(), in(reg_nonzero) r3.as_mut_ptr(), out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, options(nostack));
        (r0.assume_init().0, r1.assume_init().0, r2.assume_init().0, r3.assume_init().0)
    }
}

/// `llvm.ppc.mma.xxmfacc`, which becomes `lxvw4x`.
///
/// - The CPU must also have: `mma`
/// - Stable from Rust: 1.95
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// rustc cannot check one of its features. The CPU must have it, and the system must have enabled it.
#[doc(alias("llvm.ppc.mma.xxmfacc", "lxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[inline]
pub unsafe fn mma_xxmfacc(a0: i1x512) -> i1x512 {
    #[cfg(all(target_arch = "powerpc64", target_endian = "big"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {2}, 32\nli {3}, 48\nlxvw4x %vs2, {0}, {2}\nli {4}, 16\nlxvw4x %vs3, {0}, {3}\nlxvw4x %vs1, {0}, {4}\nlxvw4x %vs0, 0, {0}\nstxvw4x %vs1, {1}, {4}\nstxvw4x %vs3, {1}, {3}\nstxvw4x %vs2, {1}, {2}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(all(target_arch = "powerpc64", target_endian = "little"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("lxvd2x %vs0, 0, {0}\nli {2}, 16\nli {3}, 32\nli {4}, 48\nlxvd2x %vs1, {0}, {2}\nlxvd2x %vs4, {0}, {4}\nxxswapd %vs3, %vs0\nlxvd2x %vs0, {0}, {3}\nxxswapd %vs2, %vs1\nxxswapd %vs1, %vs0\nxxswapd %vs0, %vs4\nxxswapd %vs0, %vs0\nxxswapd %vs1, %vs1\nxxswapd %vs2, %vs2\nxxswapd %vs3, %vs3\nstxvd2x %vs0, {1}, {4}\nstxvd2x %vs1, {1}, {3}\nstxvd2x %vs2, {1}, {2}\nstxvd2x %vs3, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, out("f4") _, options(nostack));
        r0.assume_init().0
    }
    #[cfg(target_arch = "powerpc")]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let mut r0 = core::mem::MaybeUninit::<support::Aligned<i1x512>>::uninit();
        asm!("li {2}, 32\nli {3}, 48\nli {4}, 16\nlxvw4x %vs2, {0}, {2}\nlxvw4x %vs3, {0}, {3}\nlxvw4x %vs1, {0}, {4}\nlxvw4x %vs0, 0, {0}\nstxvw4x %vs1, {1}, {4}\nstxvw4x %vs3, {1}, {3}\nstxvw4x %vs2, {1}, {2}\nstxvw4x %vs0, 0, {1}", in(reg_nonzero) &support::Aligned(a0), in(reg_nonzero) r0.as_mut_ptr(), out(reg_nonzero) _, out(reg_nonzero) _, out(reg_nonzero) _, out("f0") _, out("f1") _, out("f2") _, out("f3") _, options(nostack));
        r0.assume_init().0
    }
}
